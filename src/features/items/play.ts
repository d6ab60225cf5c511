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
import { countAsCoin, sumOfCoins, trackForCoin } from "./coin.js";
import { commonDetails, isCoin } from "./common-gear.js";
import { unlessNone } from "./describing.js";
import { type ItemList, parseItems } from "./item-lines.js";
import { type ItemDetails, withQuantity } from "./one-item.js";
import { meansStash, stashOf } from "./stash.js";
import { amend, carrierOf, findItem, type Holder, move, type Portion, stow, take } from "./stowing.js";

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
export function ensureHolder(ctx: Context, as: string | undefined): Holder {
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

const textIn = (details: ItemDetails | undefined): string | undefined => details?.text && unlessNone(details.text);

/** A sum of money, with nothing said of it that only an item could keep. */
function sumIn({ name, quantity, ...details }: ItemDetails, holder: Holder): Required<Portion> | undefined {
  const isBare = Object.values(details).every((detail) => detail === undefined);
  return quantity && isBare && isCoin(name) && !exactly(name, holder.items) ? { name, quantity } : undefined;
}

/** The one way that new gear comes in. */
export function fill(ctx: Context, holder: Holder, { items: all, ...read }: ItemList): void {
  if (all.length === 0) refuse("There were no items in that. Write one item a line.");
  const coins = all.flatMap((details) => sumIn(details, holder) ?? []);
  const track = coins.length > 0 && trackForCoin(ctx, holder, sumOfCoins(coins));
  const gear = track ? all.filter((details) => !sumIn(details, holder)) : all;
  const stacks = gear.filter(
    ({ name, weight, quantity = 1 }) =>
      quantity > 1 && weight === undefined && !exactly(name, holder.items) && !commonDetails(name),
  );
  const isWeighed = ctx.rules.encumbrance === "on" && !carrierOf(holder)?.npc;
  const reading = { ...read, unweighed: isWeighed ? stacks.map(({ name }) => name) : [] };
  const items = gear.map((details) => stow(ctx, holder, details));
  const note = items.length === 1 ? textIn(gear[0]) : undefined;
  if (items.length > 0) {
    if ("isStash" in holder) ctx.emit({ type: "stash-filled", items, reading, note });
    else emitChange(ctx, holder, { type: "items-taken", who: whoIs(holder), items, reading, note });
  }
  if (track) countAsCoin(ctx, holder, track, coins);
}

/** “20 arrows” is twenty of them, unless a typed quantity or weight, or an item of that very name, says that it is one thing. */
function counted(typed: ItemDetails, { items }: Holder): ItemDetails {
  const read = withQuantity(typed.name);
  const isOneThing = (typed.quantity ?? typed.weight ?? exactly(typed.name, items)) !== undefined;
  return !isOneThing && read.quantity && commonDetails(read.name) ? { ...typed, ...read } : typed;
}

/** Naming an NPC that has copies in a fight gives one to each. */
export function addItem(ctx: Context, { as, ...typed }: ItemDetails & Which): void {
  const isKind = ctx.isGm && as !== undefined && npcsInPlay(ctx).some((npc) => isCopyOf(npc, as));
  for (const holder of isKind ? findMany(ctx, as) : [ensureHolder(ctx, as)])
    fill(ctx, holder, { items: [counted(typed, holder)], skipped: [], inNames: [] });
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
  if ("isStash" in holder) ctx.emit({ type: "stash-edited", item, former, note: textIn(details) });
  else {
    renameSavedGear(holder, former.name, item.name);
    emitChange(ctx, holder, { type: "item-edited", who: whoIs(holder), item, former, note: textIn(details) });
  }
}

export function dropItem(ctx: Context, options: Which): void {
  const holder = ensureHolder(ctx, options.as);
  const { name, quantity } = take(holder, options, "first");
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
  const [from, to] = [carrierOf(giver), carrierOf(receiver)];
  const { name, bundle, quantity, text, does, uses } = findItem(giver, portion.name);
  const isMoney = bundle && isCoin(name) && (text ?? does ?? uses) === undefined;
  const track = !from && isMoney && trackForCoin(ctx, receiver, portion.quantity ?? quantity);
  if (track) {
    const coins = { name, quantity: take(giver, portion).quantity };
    ctx.emit({ type: "stash-dropped", ...coins });
    countAsCoin(ctx, receiver, track, [coins]);
    return;
  }
  const moved = move(giver, receiver, portion);
  if (from && to) {
    emitChange(ctx, from, { type: "item-given", who: whoIs(from), to: whoIs(to), ...moved }, ctx.audience);
    weigh(ctx, to);
  } else if (from) emitChange(ctx, from, { type: "item-stashed", who: whoIs(from), ...moved }, ctx.audience);
  else if (to) emitChange(ctx, to, { type: "item-unstashed", who: whoIs(to), ...moved }, ctx.audience);
}
