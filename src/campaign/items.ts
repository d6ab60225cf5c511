/** The inventory, and the stash. Each change shows the load. */
import { type Acting, ensureActor, ensureNamed, previewActor, requireControlled, storedId } from "../engine/actors.js";
import { findEvenRetired, findOne } from "../engine/lookup.js";
import { requireControl, requireSheetEdits } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import { weigh } from "../mechanics/load/play.js";
import { loadOf } from "../mechanics/load/rule.js";
import type { Load } from "../mechanics/load/stored.js";
import { renameSavedGear } from "../mechanics/saved/index.js";
import type { Character } from "../rules/character.js";
import { whoIs } from "../rules/facts.js";
import { exactly, sameName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import type { Fact } from "../store/event.js";
import { type ItemDetails, type ItemList, parseItems } from "./item-lines.js";
import { meansStash, stashOf } from "./stash.js";
import { amend, findItem, type Holder, move, type Portion, stow, take } from "./stowing.js";

type Which = Acting & Portion;

function emitChange(table: Table, character: Character, fact: Fact): void {
  character.starter = false;
  table.emit(fact);
  weigh(table, character);
}

function requireCarrier(character: Character): Character {
  return character.npc ? refuse(`${character.name} is an NPC, and NPCs carry nothing.`) : character;
}

/** Someone who has retired still has their gear, to hand on. */
export function findOwner(table: Table, as: string): Character {
  const character = findEvenRetired(table, as);
  requireControl(table, character);
  return character;
}

/** What the member is about to change. */
function ensureHolder(table: Table, as: string | undefined): Holder {
  requireSheetEdits(table);
  return meansStash(table, as)
    ? stashOf(table)
    : requireCarrier(as === undefined ? ensureActor(table, as) : findOwner(table, as));
}

/** Whom the form for many items is for. */
export interface Carrier {
  id?: string | undefined;
  name: string;
  isStash?: true;
}

export function findCarrier(table: Table, as: string | undefined): Carrier {
  requireSheetEdits(table);
  if (meansStash(table, as)) return stashOf(table);
  const character = requireCarrier(previewActor(table, as));
  return { id: storedId(table, character), name: character.name };
}

export const NO_WEAPON = "none";

/** Gives the weapon's name, which is absent once the choice is cleared. */
export function setUsualWeapon(character: Character, typed: string): { name?: string | undefined } {
  const clears = sameName(typed, NO_WEAPON) && !exactly(typed, character.items);
  const weapon = clears ? undefined : findItem(character, typed);
  for (const item of character.items) item.usual = item === weapon || undefined;
  return { name: weapon?.name };
}

function fill(table: Table, holder: Holder, { items: all, ...read }: ItemList): void {
  if (all.length === 0) refuse("There were no items in that. Write one item a line.");
  const stacks = all.filter(
    ({ name, weight, quantity = 1 }) => quantity > 1 && weight === undefined && !exactly(name, holder.items),
  );
  const reading = { ...read, unweighed: table.rules.encumbrance === "on" ? stacks.map(({ name }) => name) : [] };
  const items = all.map((details) => stow(table, holder, details));
  if ("isStash" in holder) table.emit({ type: "stash-filled", items, reading });
  else emitChange(table, holder, { type: "items-taken", who: whoIs(holder), items, reading });
}

export function addItem(table: Table, { as, ...details }: ItemDetails & Which): void {
  fill(table, ensureHolder(table, as), { items: [details], skipped: [], inNames: [] });
}

export function addItems(table: Table, characterId: string | undefined, text: string): void {
  requireSheetEdits(table);
  fill(table, requireCarrier(ensureNamed(table, characterId)), parseItems(text));
}

export function addToStash(table: Table, text: string): void {
  requireSheetEdits(table);
  fill(table, stashOf(table), parseItems(text));
}

export function editItem(
  table: Table,
  { as, ...details }: ItemDetails & Which & { rename?: string | undefined },
): void {
  const holder = ensureHolder(table, as);
  const { item, former } = amend(table, holder, details);
  if ("isStash" in holder) table.emit({ type: "stash-edited", item, former });
  else {
    renameSavedGear(holder, former.name, item.name);
    emitChange(table, holder, { type: "item-edited", who: whoIs(holder), item, former });
  }
}

export function dropItem(table: Table, options: Which): void {
  const holder = ensureHolder(table, options.as);
  const { name, quantity } = take(holder, options);
  if ("isStash" in holder) table.emit({ type: "stash-dropped", name, quantity });
  else emitChange(table, holder, { type: "item-dropped", who: whoIs(holder), name, quantity });
}

export function giveItem(table: Table, options: Which & { target: string }): void {
  const giver = ensureHolder(table, options.as);
  const receiver = meansStash(table, options.target) ? stashOf(table) : requireCarrier(findOne(table, options.target));
  if (receiver.items === giver.items) refuse(`${giver.name} already has it. Name someone else to give it to.`);
  changeHands(table, giver, receiver, options);
}

/** Whatever is in the stash was allowed there, so locked sheets do not keep it from anyone. */
export function takeItem(table: Table, options: Which): void {
  changeHands(table, stashOf(table), requireCarrier(ensureActor(table, options.as)), options);
}

function changeHands(table: Table, giver: Holder, receiver: Holder, portion: Portion): void {
  const moved = move(table, giver, receiver, portion);
  const [from, to] = [giver, receiver].map((holder) => ("isStash" in holder ? undefined : holder));
  if (from && to) {
    emitChange(table, from, { type: "item-given", who: whoIs(from), to: whoIs(to), ...moved });
    weigh(table, to);
  } else if (from) emitChange(table, from, { type: "item-stashed", who: whoIs(from), ...moved });
  else if (to) emitChange(table, to, { type: "item-unstashed", who: whoIs(to), ...moved });
}

export interface Inventory extends Pick<Character, "id" | "name" | "items"> {
  load: Load | undefined;
}

export function seeInventory(table: Table, which: Acting & { id?: string }): Inventory {
  const named = which.as === undefined ? undefined : findOwner(table, which.as);
  const character = which.id ? requireControlled(table, which.id) : (named ?? previewActor(table, undefined));
  return { id: character.id, name: character.name, items: character.items, load: loadOf(character, table.rules) };
}
