/** The inventory. Each change shows the load. */
import { type Character, type Item, itemSchema } from "../rules/character.js";
import { effectOf } from "../rules/describe.js";
import { type ItemDetails, parseItems } from "../rules/item-lines.js";
import { limits } from "../rules/limits.js";
import { type Load, loadAfflictions, loadOf } from "../rules/load.js";
import { choose, exactly } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { findTrait } from "../rules/traits.js";
import { capitalised, listed } from "../rules/words.js";
import type { Line } from "../store/entry.js";
import { actor, findOne, requireCharacter } from "./cast.js";
import { findHarm } from "./injuries.js";
import { requireControl, requireSheetEdits } from "./rights.js";
import { say, series, strong } from "./story.js";
import type { Table } from "./table.js";

interface Which {
  name: string;
  quantity?: number | undefined;
  as?: string | undefined;
}

export function loadLine(table: Table, character: Character): Line {
  const load = loadOf(character, table.rules);
  if (!load) return [];
  const [burden] = loadAfflictions(character, table.rules);
  const bars = load.state.bars.map((movement) => (movement === "move" ? "moving" : capitalised(movement)));
  const state = burden && `, ${burden.name} (${effectOf(burden, table.rules.sheet)}; no ${listed(bars, "or")})`;
  return say`${strong(`Load ${load.carried}/${load.limit}`)}${state}`;
}

function tellChange(table: Table, character: Character, what: Line): void {
  character.starter = false;
  const load = loadLine(table, character);
  table.tell(say`${character} ${what}.${load.length > 0 && say` ${load}.`}`);
}

const some = (name: string, quantity: number): Line => strong(quantity === 1 ? name : `${name} × ${quantity}`);

function requireCarrier(character: Character): Character {
  return character.npc ? refuse(`${character.name} is an NPC, and NPCs carry nothing.`) : character;
}

/** The character whose inventory the member is about to change. */
export function carrier(table: Table, as: string | undefined): Character {
  requireSheetEdits(table);
  return requireCarrier(actor(table, as));
}

function findItem({ name, items }: Character, typed: string): Item {
  return items.length > 0 ? choose(typed, items, "item") : refuse(`${name} carries nothing. /item add adds an item.`);
}

/** Gives `item` the details that were typed, and leaves the rest. */
function described(table: Table, item: Partial<Item>, details: ItemDetails): Item {
  const trait = details.trait && findTrait(details.trait, table.rules.sheet);
  const typed = Object.entries({ ...details, trait, harm: findHarm(table.rules, details.harm) });
  return itemSchema.parse({ ...item, ...Object.fromEntries(typed.filter(([, value]) => value !== undefined)) });
}

/** More of something that is already carried joins it. */
function stow(table: Table, character: Character, details: ItemDetails): Line {
  const held = exactly(details.name, character.items);
  const quantity = (held?.quantity ?? 0) + (details.quantity ?? 1);
  if (quantity > limits.quantity) refuse(`A character can carry at most ${limits.quantity} of one item.`);
  if (!held && character.items.length >= limits.items)
    refuse(`${character.name} has ${limits.items} items, the most there can be. /item drop makes room.`);
  const item = described(table, held ?? {}, { ...details, name: held?.name ?? details.name, quantity });
  if (held) Object.assign(held, item);
  else character.items.push(item);
  return say`${some(item.name, details.quantity ?? 1)}${held && ` (${quantity} in all)`}`;
}

export function addItem(table: Table, { as, ...details }: ItemDetails & Which): void {
  const character = carrier(table, as);
  tellChange(table, character, say`takes ${stow(table, character, details)}`);
}

export function addItems(table: Table, characterId: string, text: string): void {
  requireSheetEdits(table);
  const character = requireCarrier(requireCharacter(table, characterId));
  requireControl(table, character);
  const items = parseItems(text);
  if (items.length === 0) refuse("There were no items in that. Write one item a line.");
  tellChange(table, character, say`takes ${series(items.map((details) => stow(table, character, details)))}`);
}

export function editItem(
  table: Table,
  { as, rename, ...details }: ItemDetails & Which & { rename?: string | undefined },
): void {
  const character = carrier(table, as);
  const item = findItem(character, details.name);
  if (rename === undefined && Object.keys(details).length === 1) refuse("Say what to change, such as weight:1.");
  const name = rename ?? item.name;
  if ((exactly(name, character.items) ?? item) !== item)
    refuse(`${character.name} already has an item called ${name}.`);
  Object.assign(item, described(table, item, { ...details, name }));
  tellChange(table, character, say`now carries ${some(item.name, item.quantity)} (${detailsOf(item).join(", ")})`);
}

/** All of it, unless a quantity is given. */
function take(character: Character, { name, quantity }: Which): Item {
  const item = findItem(character, name);
  const taken = { ...item, quantity: quantity ?? item.quantity };
  if (taken.quantity > item.quantity) refuse(`${character.name} has only ${item.quantity} of ${item.name}.`);
  item.quantity -= taken.quantity;
  character.items = character.items.filter((one) => one.quantity > 0);
  return taken;
}

export function dropItem(table: Table, options: Which): void {
  const character = carrier(table, options.as);
  const { name, quantity } = take(character, options);
  tellChange(table, character, say`drops ${some(name, quantity)}`);
}

export function giveItem(table: Table, options: Which & { target: string }): void {
  const giver = carrier(table, options.as);
  const receiver = requireCarrier(findOne(table, options.target));
  if (receiver === giver) refuse(`${giver.name} already has it. Name someone else to give it to.`);
  const item = take(giver, options);
  const held = exactly(item.name, receiver.items);
  if (held && detailsOf(held).join() !== detailsOf(item).join()) {
    refuse(`${receiver.name} has a different ${held.name}. Rename one of the two with /item edit first.`);
  }
  if (!held && receiver.items.length < limits.items) receiver.items.push(item);
  else stow(table, receiver, { name: item.name, quantity: item.quantity });
  tellChange(table, giver, say`gives ${some(item.name, item.quantity)} to ${receiver}`);
  if (loadOf(receiver, table.rules)) table.tell(say`${receiver}: ${loadLine(table, receiver)}.`);
}

function detailsOf({ weight, bonus, armor, trait, harm, ranged, treasured }: Item): string[] {
  const details = [
    `weight ${weight}`,
    `bonus ${bonus}`,
    armor > 0 && `armor ${armor}`,
    trait,
    harm,
    ranged && "ranged",
    treasured && "treasured",
  ];
  return details.filter((detail) => typeof detail === "string");
}

export interface Inventory {
  id: string;
  name: string;
  load: Load | undefined;
  items: { name: string; quantity: number; details: string[] }[];
}

export function seeInventory(table: Table, which: { as?: string | undefined; id?: string }): Inventory {
  const character = which.id ? requireCharacter(table, which.id) : actor(table, which.as);
  requireControl(table, character);
  const items = character.items.map((item) => ({ name: item.name, quantity: item.quantity, details: detailsOf(item) }));
  return { id: character.id, name: character.name, load: loadOf(character, table.rules), items };
}
