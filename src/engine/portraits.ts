/** Whose face goes on a card. A hidden NPC's never does. */

import type { Character } from "../model/character.js";
import type { GameEvent } from "../model/events.js";
import { peopleIn } from "./audience.js";
import type { Context } from "./context.js";
import type { Passage, Portrait } from "./passages.js";

export function portraitOf(ctx: Context, { name, portrait: key, npc }: Character): Portrait | undefined {
  if (!key || npc?.hidden || !ctx.request.canAttach) return undefined;
  const data = ctx.records.pictures.get(key);
  return data && { name, key, data };
}

/**
 * An event names first whoever acted. They are already in hand, so one with no portrait costs no query.
 * The event must have been through `see`.
 */
export function withPortrait(ctx: Context, event: GameEvent, passage: Passage): Passage {
  const [who] = passage.pictured || passage.dice?.length ? peopleIn(event) : [];
  const character = (who?.is === "character" || who?.is === "npc") && ctx.records.characters.get(who.id);
  const portrait = character && portraitOf(ctx, character);
  return portrait ? { ...passage, portrait } : passage;
}
