/** Death and retirement, and what follows them: the gear goes to the stash, and a successor takes the place. */

import { type Context, Stale } from "../../engine/context.js";
import { requireSeen } from "../../engine/lookup.js";
import { dropPromptsOf } from "../../engine/prompts.js";
import type { Character } from "../../model/character.js";
import { hasPlayer, type PlayerCharacter, whoIs } from "../../model/character.js";
import { refuse } from "../../rules/refusal.js";
import { requireNoDiceInTheAir } from "../combat/encounters/leaving.js";
import { emptyIntoStash } from "../items/loot.js";
import { createCharacter, ensureOwn, requireOwn } from "./play.js";

export const farewells = ["retired", "dead"] as const;

export function retireCharacter(
  ctx: Context,
  { name, fate }: { name?: string; fate?: (typeof farewells)[number] },
): void {
  const character = ensureOwn(ctx, name);
  if (character.dead) refuse(`${character.name} is already dead.`);
  if (character.retired && fate !== "dead") refuse(`${character.name} has already retired.`);
  requireNoDiceInTheAir(ctx, character);
  depart(ctx, character, fate === "dead");
}

export function depart(ctx: Context, character: Character, dies: boolean): void {
  const wasActive = hasPlayer(character) && ctx.records.activeCharacter(character.playerId) === character;
  const dead = dies || undefined;
  Object.assign(character, { retired: true, dead });
  dropPromptsOf(ctx, character);
  ctx.emit({ type: "character-retired", who: whoIs(character), dead, wasActive, hasGear: character.items.length > 0 });
}

/** The character that a farewell's button names. */
export function requireDeparted(ctx: Context, id: string): PlayerCharacter {
  const character = requireOwn(ctx, requireSeen(ctx, id));
  if (!character.retired) throw new Stale(`${character.name} is back in play, so this changed nothing.`);
  return character;
}

/** It adds nothing to what the party has, so locked sheets allow it. */
export function leaveGear(ctx: Context, id: string): void {
  const character = requireDeparted(ctx, id);
  if (character.items.length === 0) refuse(`${character.name} has no gear left.`);
  const had = character.items.map(({ name, quantity }) => ({ name, quantity }));
  ctx.emit({ type: "gear-left", who: whoIs(character), had, items: emptyIntoStash(ctx, character) });
}

export function makeSuccessor(ctx: Context, id: string, name: string): Character {
  const former = requireDeparted(ctx, id);
  return createCharacter(ctx, { name, player: former.playerId }, whoIs(former));
}
