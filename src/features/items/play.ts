/** The inventory, and the stash. Each change shows the load. */

import { type Acting, ensureActor, ensureNamed, previewActor } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { findEvenRetired, findMany, findOne, isCopyOf, npcsInPlay } from "../../engine/lookup.js";
import { requireControl, requireGm, requireSheetEdits } from "../../engine/rights.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Fact } from "../../model/events.js";
import { exactly, sameName } from "../../model/names.js";
import type { Audience } from "../../model/shapes.js";
import { refuse } from "../../rules/refusal.js";
import { weigh } from "../load/play.js";
import { renameSavedGear } from "../saved-rolls/rule.js";
import { type ItemDetails, type ItemList, parseItems } from "./item-lines.js";
import { meansStash, stashOf } from "./stash.js";
import { amend, findItem, type Holder, move, type Portion, stow, take } from "./stowing.js";

type Which = Acting & Portion;

/** What an NPC carries is a secret until it changes hands. */
function emitChange(
  ctx: Context,
  character: Character,
  fact: Fact,
  audience: Audience = ctx.audienceForNumbers(character),
): void {
  character.starter = false;
  ctx.emit(fact, audience);
  weigh(ctx, character);
}

function requireCarrier(ctx: Context, character: Character): Character {
  if (character.npc) requireGm(ctx, "change what an NPC carries");
  return character;
}

/** Someone who has retired still has their gear, to hand on. */
export function findOwner(ctx: Context, as: string): Character {
  const character = findEvenRetired(ctx, as);
  requireControl(ctx, character);
  return character;
}

/** What the member is about to change. */
function ensureHolder(ctx: Context, as: string | undefined): Holder {
  requireSheetEdits(ctx);
  return meansStash(ctx, as)
    ? stashOf(ctx)
    : requireCarrier(ctx, as === undefined ? ensureActor(ctx, as) : findOwner(ctx, as));
}

/** Whom the form for many items is for. */
export function findCarrier(ctx: Context, as: string | undefined): Holder {
  requireSheetEdits(ctx);
  return meansStash(ctx, as) ? stashOf(ctx) : requireCarrier(ctx, previewActor(ctx, as));
}

export const NO_WEAPON = "none";

/** Gives the weapon's name, which is absent once the choice is cleared. */
export function setUsualWeapon(character: Character, typed: string): { name?: string } {
  const clears = sameName(typed, NO_WEAPON) && !exactly(typed, character.items);
  const weapon = clears ? undefined : findItem(character, typed);
  for (const item of character.items) item.usual = item === weapon || undefined;
  return { name: weapon?.name };
}

function fill(ctx: Context, holder: Holder, { items: all, ...read }: ItemList): void {
  if (all.length === 0) refuse("There were no items in that. Write one item a line.");
  const stacks = all.filter(
    ({ name, weight, quantity = 1 }) => quantity > 1 && weight === undefined && !exactly(name, holder.items),
  );
  const reading = {
    ...read,
    unweighed: ctx.rules.encumbrance === "on" && !("npc" in holder && holder.npc) ? stacks.map(({ name }) => name) : [],
  };
  const items = all.map((details) => stow(ctx, holder, details));
  if ("isStash" in holder) ctx.emit({ type: "stash-filled", items, reading });
  else emitChange(ctx, holder, { type: "items-taken", who: whoIs(holder), items, reading });
}

/** Naming an NPC that has copies in a fight gives one to each. */
export function addItem(ctx: Context, { as, ...details }: ItemDetails & Which): void {
  const isKind = ctx.isGm && as !== undefined && npcsInPlay(ctx).some((npc) => isCopyOf(npc, as));
  for (const holder of isKind ? findMany(ctx, as) : [ensureHolder(ctx, as)])
    fill(ctx, holder, { items: [details], skipped: [], inNames: [] });
}

export function addItems(ctx: Context, characterId: string | undefined, text: string): void {
  requireSheetEdits(ctx);
  fill(ctx, requireCarrier(ctx, ensureNamed(ctx, characterId)), parseItems(text));
}

export function addToStash(ctx: Context, text: string): void {
  requireSheetEdits(ctx);
  fill(ctx, stashOf(ctx), parseItems(text));
}

export function editItem(ctx: Context, { as, ...details }: ItemDetails & Which & { rename?: string }): void {
  const holder = ensureHolder(ctx, as);
  const { item, former } = amend(ctx, holder, details);
  if ("isStash" in holder) ctx.emit({ type: "stash-edited", item, former });
  else {
    renameSavedGear(holder, former.name, item.name);
    emitChange(ctx, holder, { type: "item-edited", who: whoIs(holder), item, former });
  }
}

export function dropItem(ctx: Context, options: Which): void {
  const holder = ensureHolder(ctx, options.as);
  const { name, quantity } = take(holder, options);
  if ("isStash" in holder) ctx.emit({ type: "stash-dropped", name, quantity });
  else emitChange(ctx, holder, { type: "item-dropped", who: whoIs(holder), name, quantity });
}

export function giveItem(ctx: Context, options: Which & { target: string }): void {
  const giver = ensureHolder(ctx, options.as);
  const receiver = meansStash(ctx, options.target) ? stashOf(ctx) : requireCarrier(ctx, findOne(ctx, options.target));
  if (receiver.items === giver.items) refuse(`${giver.name} already has it. Name someone else to give it to.`);
  changeHands(ctx, giver, receiver, options);
}

/** Whatever is in the stash was allowed there, so locked sheets do not keep it from anyone. */
export function takeItem(ctx: Context, options: Which): void {
  changeHands(ctx, stashOf(ctx), requireCarrier(ctx, ensureActor(ctx, options.as)), options);
}

function changeHands(ctx: Context, giver: Holder, receiver: Holder, portion: Portion): void {
  const moved = move(ctx, giver, receiver, portion);
  const [from, to] = [giver, receiver].map((holder) => ("isStash" in holder ? undefined : holder));
  if (from && to) {
    emitChange(ctx, from, { type: "item-given", who: whoIs(from), to: whoIs(to), ...moved }, ctx.audience);
    weigh(ctx, to);
  } else if (from) emitChange(ctx, from, { type: "item-stashed", who: whoIs(from), ...moved }, ctx.audience);
  else if (to) emitChange(ctx, to, { type: "item-unstashed", who: whoIs(to), ...moved }, ctx.audience);
}
