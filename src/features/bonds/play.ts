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
