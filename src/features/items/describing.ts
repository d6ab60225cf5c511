/** From the details that were typed, and those of common gear, to an item. */

import type { Context } from "../../engine/context.js";
import { readRuleLine } from "../../engine/rule-lines.js";
import { type Item, itemSchema, STANDARD } from "../../model/character.js";
import type { Assumed } from "../../model/item-events.js";
import { sameName } from "../../model/names.js";
import { usageOf } from "../../rules/things.js";
import { findTrait } from "../../rules/traits.js";
import { findHarm } from "../injuries/play.js";
import { harmsOf } from "../injuries/rule.js";
import { commonDetails, rangeOf } from "./common-gear.js";
import type { ItemDetails } from "./one-item.js";

const given = (details: object): object =>
  Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));

export const unlessNone = (typed: string): string | undefined => (sameName(typed, "none") ? undefined : typed);

/** Gives `item` the details that were typed, and leaves the rest. */
export function described(
  ctx: Context,
  item: Partial<Item>,
  { does, text, harm, uses, ...details }: ItemDetails,
): Item {
  const named = details.trait && unlessNone(details.trait);
  const line = does === undefined ? item.does : readRuleLine(ctx, unlessNone(does) ?? "", "item");
  return itemSchema.parse({
    bonus: ctx.rules.sheet.gearBonus,
    ...item,
    ...(details.range && { ranged: details.range !== "close" || undefined }),
    // Whoever calls it treasured makes it their own.
    ...(details.treasured !== undefined && { treasuredBy: undefined }),
    ...given(details),
    ...(details.trait && { trait: named && findTrait(named, ctx.rules.sheet) }),
    ...(harm && { harm: findHarm(ctx.rules, unlessNone(harm)) }),
    ...(text && { text: unlessNone(text) }),
    ...(uses !== undefined && { uses: uses || undefined }),
    does: line?.length ? line : undefined,
  });
}

/** A staff of healing is no weapon, or using it would be a blow. */
function isPeaceful(item: Item): boolean {
  const { attack, roll, pass } = usageOf(item);
  return !attack && (!!roll || pass.some((effect) => !effect.self && (effect.do === "heal" || effect.do === "end")));
}

/** What the list of common gear adds to what was typed, where that is not what any item would have. */
export function assumedOf(ctx: Context, typed: ItemDetails): Assumed | undefined {
  const { weight = STANDARD, armor, harm = "", ranged, bundle, uses } = commonDetails(typed.name) ?? {};
  const isStandard = weight === STANDARD || (typed.treasured && weight < STANDARD);
  // A typed weight is that of each one, and “20 arrows” that comes with a quantity is itself the bundle.
  const isLoose = typed.weight === undefined && !/^\d/.test(typed.name);
  // A kind of harm that the campaign's own injuries lack would mean that the weapon never caused one.
  const weapon = {
    harm: harmsOf(ctx.rules.tables).find((one) => sameName(one, harm)),
    ranged: typed.range ? undefined : ranged,
  };
  const isShown = ctx.rules.defence === "muse" && harm !== "" && typed.ranged === undefined;
  const range = isShown ? rangeOf({ name: typed.name, ranged }) : undefined;
  const all = {
    weight: isStandard ? undefined : weight,
    armor,
    ...(!isPeaceful(described(ctx, {}, typed)) && { ...weapon, range }),
    bundle: isLoose ? bundle : undefined,
    uses,
  };
  const untyped = Object.entries(given(all)).filter(([detail]) => !(detail in given(typed)));
  return untyped.length > 0 ? Object.fromEntries(untyped) : undefined;
}
