/** Putting items into a list and taking them out, for a character and the party's stash alike. */
import type { Context } from "../../engine/context.js";
import { type Character, type Item, itemSchema } from "../../model/character.js";
import type { Events } from "../../model/events.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { findTrait } from "../../rules/traits.js";
import { findHarm } from "../injuries/play.js";
import type { ItemDetails } from "./item-lines.js";

/** `items` is changed in place. */
export type Holder = Character | { name: string; items: Item[]; isStash: true };

export interface Portion {
  name: string;
  quantity?: number;
}

const roomIn = (holder: Holder): number => ("isStash" in holder ? limits.stash : limits.items);

export function findItem(holder: Holder, typed: string): Item {
  if (holder.items.length > 0) return choose(typed, holder.items, "item");
  return refuse(
    "isStash" in holder ? "The stash is empty." : `${holder.name} carries nothing. /item add adds an item.`,
  );
}

/** Gives `item` the details that were typed, and leaves the rest. */
function described(ctx: Context, item: Partial<Item>, details: ItemDetails): Item {
  const trait = details.trait && findTrait(details.trait, ctx.rules.sheet);
  const typed = Object.entries({ ...details, trait, harm: findHarm(ctx.rules, details.harm) });
  return itemSchema.parse({ ...item, ...Object.fromEntries(typed.filter(([, value]) => value !== undefined)) });
}

/** More of something that is already there joins it. */
export function stow(ctx: Context, holder: Holder, details: ItemDetails): Events["items-taken"]["items"][number] {
  const held = exactly(details.name, holder.items);
  const quantity = (held?.quantity ?? 0) + (details.quantity ?? 1);
  if (quantity > limits.quantity)
    refuse(
      `${"isStash" in holder ? "The stash can hold" : "A character can carry"} at most ${limits.quantity} of one item.`,
    );
  if (!held && holder.items.length >= roomIn(holder))
    refuse(`${holder.name} has ${roomIn(holder)} items, the most there can be. /item drop makes room.`);
  const item = described(ctx, held ?? {}, { ...details, name: held?.name ?? details.name, quantity });
  const changed = held && !areAlike(held, item) ? { from: { ...held }, to: item } : undefined;
  if (held) Object.assign(held, item);
  else holder.items.push(item);
  return { name: item.name, quantity: details.quantity ?? 1, inAll: held && quantity, changed };
}

/** Gives the item as it has become, and the name and quantity that it had. */
export function amend(
  ctx: Context,
  holder: Holder,
  { rename, ...details }: ItemDetails & { rename?: string },
): { item: Item; former: Pick<Item, "name" | "quantity"> } {
  const item = findItem(holder, details.name);
  if (rename === undefined && Object.keys(details).length === 1) refuse("Say what to change, such as weight:1.");
  const former = { name: item.name, quantity: item.quantity };
  const name = rename ?? former.name;
  if ((exactly(name, holder.items) ?? item) !== item) refuse(`${holder.name} already has an item called ${name}.`);
  return { item: Object.assign(item, described(ctx, item, { ...details, name })), former };
}

/** All of it, unless a quantity is given. */
export function take(holder: Holder, { name, quantity }: Portion): Item {
  const item = findItem(holder, name);
  const taken = { ...item, quantity: quantity ?? item.quantity, usual: undefined };
  if (taken.quantity > item.quantity) refuse(`${holder.name} has only ${item.quantity} of ${item.name}.`);
  item.quantity -= taken.quantity;
  if (item.quantity === 0) holder.items.splice(holder.items.indexOf(item), 1);
  return taken;
}

export function move(ctx: Context, from: Holder, to: Holder, portion: Portion): Pick<Item, "name" | "quantity"> {
  const item = take(from, portion);
  const { name, quantity } = item;
  const held = exactly(name, to.items);
  if (held && !areAlike(held, item))
    refuse(`${to.name} has a different ${held.name}. Rename one of the two with /item edit first.`);
  if (!held && to.items.length < roomIn(to)) to.items.push(item);
  else stow(ctx, to, { name, quantity });
  return { name, quantity };
}

export function areAlike(one: Item, other: Item): boolean {
  const details = ["weight", "bonus", "armor", "trait", "harm", "ranged", "treasured"] as const;
  return details.every((detail) => (one[detail] || 0) === (other[detail] || 0));
}
