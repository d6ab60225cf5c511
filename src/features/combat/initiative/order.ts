/** An encounter's turn order, as it stands. */
import type { Character } from "../../../model/character.js";
import { type Encounter, type InitiativeEncounter, placeOf, turnOf } from "../../../model/encounter.js";
import { isDown } from "../../../rules/health.js";
import { presentIn, type ReadFight } from "../encounters/combatants.js";
import { type Fighter, turnOrder } from "./rule.js";

const bandOf = (encounter: Encounter, { npc }: Character): string | undefined =>
  encounter.combat === "initiative" && encounter.together ? npc?.copyOf?.id : undefined;

/** The copies that go together with an NPC. */
export function bandWith(ctx: ReadFight, character: Character): Character[] {
  const band = bandOf(ctx.encounter, character);
  return band === undefined ? [] : presentIn(ctx).filter((other) => bandOf(ctx.encounter, other) === band);
}

export function orderOf(ctx: ReadFight<InitiativeEncounter>): (Fighter & { character: Character })[][] {
  const fighters = presentIn(ctx).map((character) => ({
    character,
    id: character.id,
    initiative: placeOf(ctx.encounter, character.id)?.initiative ?? 0,
    npc: character.npc !== undefined,
    band: bandOf(ctx.encounter, character),
    hasTurns: !isDown(character, ctx.rules) && !character.npc?.hidden,
  }));
  return turnOrder(fighters);
}

export const inTurn = (ctx: ReadFight): Character[] =>
  presentIn(ctx).filter(({ id }) => turnOf(ctx.encounter).includes(id));
