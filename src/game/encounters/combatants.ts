/** Who is in an encounter. */
import type { Character } from "../../rules/character.js";
import { type Encounter, placeOf } from "../../rules/encounter.js";
import { isDown } from "../../rules/health.js";
import { type Fighter, turnOrder } from "../../rules/initiative.js";
import type { Ruleset } from "../../rules/settings.js";
import type { Records } from "../../store/records.js";

/** Enough to read a fight, with nobody acting. The board is drawn from this. */
export interface Scene {
  records: Records;
  rules: Ruleset;
}

/** In the order of joining. */
export function combatantsOf(records: Records, encounter: Encounter): Character[] {
  const present = encounter.places.filter(({ left }) => !left).flatMap(({ id }) => records.characters.get(id) ?? []);
  return present.filter(({ retired }) => !retired);
}

export function inTurn(records: Records, encounter: Encounter): Character[] {
  return combatantsOf(records, encounter).filter(({ id }) => encounter.turn.includes(id));
}

/** The members who play or have borrowed a combatant. */
export function membersIn(records: Records, encounter: Encounter): string[] {
  return combatantsOf(records, encounter)
    .flatMap(({ playerId, lentTo }) => [playerId, lentTo])
    .filter((id) => id !== undefined);
}

/** Nobody waits for someone who is away, unless they are lent. */
export const isAttended = ({ away, lentTo }: Character): boolean => !away || lentTo !== undefined;

export function standingIn({ records, rules }: Scene, encounter: Encounter): Character[] {
  return combatantsOf(records, encounter).filter((character) => !isDown(character, rules));
}

export function orderOf({ records, rules }: Scene, encounter: Encounter): (Fighter & { character: Character })[][] {
  const fighters = combatantsOf(records, encounter).map((character) => ({
    character,
    id: character.id,
    initiative: placeOf(encounter, character.id)?.initiative ?? 0,
    npc: character.npc !== undefined,
    down: isDown(character, rules),
  }));
  return turnOrder(fighters);
}
