/** A character holds one Bond at a time. */
import { type Acting, ensureActor } from "../../engine/actors.js";
import { ONLOOKER } from "../../engine/audience.js";
import type { Context, ReadContext } from "../../engine/context.js";
import { castInPlay, findOne, isCopyOf, npcsInPlay, requireCharacter } from "../../engine/lookup.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Who } from "../../model/facts.js";
import { exactly } from "../../model/names.js";
import { match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { requireOn } from "../../rules/ruleset.js";
import type { Fight } from "../combat/encounters/finding.js";
import { involve } from "../combat/encounters/joining.js";
import { requireAble } from "../combat/strikes.js";
import { setAid } from "./rule.js";

/** A bond to a character follows it through a change of name. */
export function bondOf({ records }: ReadContext, { bond }: Character): (Who & { name: string }) | undefined {
  const other = bond?.id === undefined ? undefined : records.characters.get(bond.id);
  if (other?.playerId) return { is: "character", id: other.id, name: other.name, playerId: other.playerId };
  return bond && { is: "named", name: bond.name };
}

/** Only those whom the whole table can see are looked up. Anyone else is just a name, as a bond may be. */
function findBond(ctx: Context, typed: string): Character | undefined {
  if (typed.startsWith("<@")) return findOne(ctx, typed);
  const npcs = npcsInPlay(ctx, ONLOOKER);
  const known = [...castInPlay(ctx), ...npcs];
  const isFamily = npcs.some((npc) => isCopyOf(npc, typed));
  const found = exactly(typed, known) ?? (isFamily ? undefined : match(typed, known, "start"));
  return found && requireCharacter(ctx, found.id);
}

export function setBond(ctx: Context, { name, as }: Acting & { name: string }): void {
  requireOn(ctx.rules, "bonds");
  const character = ensureActor(ctx, as);
  const other = findBond(ctx, name);
  if (other === character) refuse(`${character.name} needs a Bond with someone else.`);
  character.bond = { name: other?.name ?? name, id: other?.playerId && other.id };
  character.starter = false;
  const bond: Who = other ? whoIs(other) : { is: "named", name };
  ctx.emit({ type: "bond-set", who: whoIs(character), bond }, ctx.audienceAbout(character));
}

export function clearBond(ctx: Context, { as }: Acting): void {
  requireOn(ctx.rules, "bonds");
  const character = ensureActor(ctx, as);
  if (!character.bond) refuse(`${character.name} has no Bond.`);
  character.bond = undefined;
  character.starter = false;
  ctx.emit({ type: "bond-cleared", who: whoIs(character) }, ctx.audienceAbout(character));
}

/** Brings the character into the encounter, spends the aid, and leaves one extra action open until the round ends. */
export function aidBond(fight: Fight, { note, as }: Acting & { note?: string | undefined }): Character {
  const { encounter } = fight;
  requireOn(fight.rules, "bonds");
  const character = ensureActor(fight, as);
  const bond = bondOf(fight, character) ?? refuse(`${character.name} has no Bond. /bond set makes one.`);
  if (encounter.places.some(({ id, aid }) => id === character.id && aid !== "unspent"))
    refuse(`${character.name} has already aided their Bond in this encounter.`);
  requireAble(fight, character);
  involve(fight, character);
  setAid(encounter, character.id, "open");
  fight.emit({ type: "bond-aided", who: whoIs(character), bond, combat: encounter.combat, note });
  return character;
}
