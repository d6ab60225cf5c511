/** A new hero's gear, in one go. */

import type { Context } from "../../engine/context.js";
import type { Character } from "../../model/character.js";
import { exactly } from "../../model/names.js";
import { refuse } from "../../rules/refusal.js";
import { commonDetails } from "../items/common-gear.js";
import { type ItemList, parseItems } from "../items/item-lines.js";
import type { ItemDetails } from "../items/one-item.js";
import { fill } from "../items/play.js";
import { armors } from "./lists.js";
import { choosing } from "./play.js";
import { STARTING_WEAPONS } from "./rule.js";

type Typed = Partial<Record<"treasured" | "weapons" | "items", string>>;

/** A weapon that the list of common gear does not know is Close, unless its line says. */
function weaponOf(details: ItemDetails): ItemDetails {
  const isKnown = details.ranged || details.range || commonDetails(details.name)?.harm;
  return isKnown ? details : { ...details, range: "close" };
}

/** `armor` is the value of one of the listed armors, or 0 for none. */
export function outfit(ctx: Context, character: Character, armor: number, typed: Typed): void {
  const read = (field: keyof Typed): ItemList => parseItems(typed[field] ?? "");
  const [treasure, arms, rest] = [read("treasured"), read("weapons"), read("items")];
  const lists = [treasure, arms, rest];
  const [treasured = refuse("Name one Treasured Possession.")] = treasure.items;
  if (arms.items.length > STARTING_WEAPONS)
    refuse(`A hero starts with up to ${STARTING_WEAPONS} weapons, and that is ${arms.items.length}.`);
  const weapons = arms.items.map(weaponOf);
  // A treasured sword that is listed among the weapons too is one sword.
  const twin = exactly(treasured.name, weapons);
  const items = [
    { ...twin, ...treasured, treasured: true },
    ...weapons.filter((one) => one !== twin),
    ...armors.filter((one) => one.armor === armor),
    ...rest.items,
  ];
  choosing(character);
  fill(ctx, character, {
    items,
    skipped: lists.flatMap(({ skipped }) => skipped),
    inNames: lists.flatMap(({ inNames }) => inNames),
    struck: lists.flatMap(({ struck = [] }) => struck),
    asText: lists.flatMap(({ asText = [] }) => asText),
  });
}
