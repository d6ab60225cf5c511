/** Putting items into a list and taking them out, for a character and the party's stash alike. */

import type { Context } from "../../engine/context.js";
import type { Character, Item } from "../../model/character.js";
import type { Events } from "../../model/events.js";
import { limits } from "../../model/limits.js";
import { exactly, sameName } from "../../model/names.js";
import { choose, freeName } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { commonRule } from "./common-gear.js";
import { assumedOf, described } from "./describing.js";
import type { ItemDetails } from "./one-item.js";

/** `items` is changed in place. */
export type Holder = Character | { name: string; items: Item[]; isStash: true };

export interface Portion {
  name: string;
  quantity?: number;
}

export const carrierOf = (holder: Holder): Character | undefined => ("isStash" in holder ? undefined : holder);

const roomIn = (holder: Holder): number => ("isStash" in holder ? limits.stash : limits.items);

export function findItem(holder: Holder, typed: string): Item {
  if (holder.items.length > 0) return choose(typed, holder.items, "item");
  return refuse(
    "isStash" in holder ? "The stash is empty." : `${holder.name} carries nothing. /item add adds an item.`,
  );
}

/** Those that an item of this name could join: the one that has it, and then those that were numbered to stay apart. */
function namesakes({ items }: Holder, name: string): Item[] {
  const named = exactly(name, items);
  const isNumbered = (item: Item): boolean => item !== named && sameName(item.name.replace(/ \d+$/, ""), name);
  return named ? [named, ...items.filter(isNumbered)] : [];
}

/** With no `held` to join, it takes a place and a name of its own. Gives the item that holds it now. */
function put(holder: Holder, item: Item, held: Item | undefined): Item {
  const quantity = (held?.quantity ?? 0) + item.quantity;
  if (quantity > limits.quantity)
    refuse(
      `${"isStash" in holder ? "The stash can hold" : "A character can carry"} at most ${limits.quantity} of one item.`,
    );
  if (held) return Object.assign(held, { quantity, used: held.used || item.used });
  if (holder.items.length >= roomIn(holder))
    refuse(`${holder.name} has ${roomIn(holder)} items, the most there can be. /item drop makes room.`);
  const own = { ...item, name: freeName(item.name, holder.items) };
  holder.items.push(own);
  return own;
}

/** A healing potion heals, unless it has a rule or a text of its own, or joins one that is held. */
function withCommonRule(holder: Holder, details: ItemDetails): ItemDetails {
  const isBare = (details.does ?? details.text ?? exactly(details.name, holder.items)) === undefined;
  const does = isBare && commonRule(details.name);
  return does ? { ...details, does } : details;
}

/** More of something that is already there joins it, unless it does something else. What is new may be common gear. */
export function stow(ctx: Context, holder: Holder, asked: ItemDetails): Events["items-taken"]["items"][number] {
  const details = withCommonRule(holder, asked);
  const { quantity = 1, does, uses } = details;
  const joined = (one: Item): Item => described(ctx, one, { ...details, name: one.name, quantity: one.quantity });
  const alike = namesakes(holder, details.name);
  const [named, held] = [alike[0], alike.find((one) => doAlike(one, joined(one)))];
  const assumed = held ? undefined : assumedOf(ctx, details);
  const typed = held ? joined(held) : described(ctx, assumed ?? {}, details);
  const changed = held && !areAlike(held, typed) ? { from: { ...held }, to: typed } : undefined;
  const item = put(holder, { ...typed, quantity }, held && Object.assign(held, typed));
  const ruled = (does ?? uses) === undefined ? undefined : item;
  const apartFrom = item === named ? undefined : named?.name;
  return { name: item.name, quantity, inAll: held?.quantity, changed, assumed, ruled, apartFrom };
}

/** Gives the item as it has become, and the name and quantity that it had. */
export function amend(
  ctx: Context,
  holder: Holder,
  { rename, ...details }: ItemDetails & { rename?: string },
): { item: Item; former: Pick<Item, "name" | "quantity"> } {
  const item = findItem(holder, details.name);

  const former = { name: item.name, quantity: item.quantity };
  const name = rename ?? former.name;
  if ((exactly(name, holder.items) ?? item) !== item) refuse(`${holder.name} already has an item called ${name}.`);
  // Giving `uses` again fills them.
  const used = details.uses === undefined ? item.used : undefined;
  return { item: Object.assign(item, described(ctx, item, { ...details, name }), { used }), former };
}

/** An item as it is once it is out of its holder's hands. */
export function leaving(holder: { items: Item[]; id?: string }, item: Item): Item {
  const own = item.treasured ? holder.id : undefined;
  return { ...structuredClone(item), usual: undefined, treasuredBy: item.treasuredBy ?? own };
}

/** All of it, unless a quantity is given. Of a stack, the one that is begun goes last, or `first`. */
export function take(holder: Holder, { name, quantity }: Portion, begun: "first" | "last" = "last"): Item {
  const item = findItem(holder, name);
  const taken = { ...leaving(holder, item), quantity: quantity ?? item.quantity };
  if (taken.quantity > item.quantity) refuse(`${holder.name} has only ${item.quantity} of ${item.name}.`);
  item.quantity -= taken.quantity;
  if (item.quantity === 0) holder.items.splice(holder.items.indexOf(item), 1);
  else (begun === "first" ? item : taken).used = undefined;
  return taken;
}

/** Puts an item that exists already with those that are like it, or else apart under a numbered name. */
export function receive(holder: Holder, given: Item): Item {
  const item = given.treasuredBy === carrierOf(holder)?.id ? { ...given, treasuredBy: undefined } : given;
  // A stack counts the uses of only one that is begun.
  const fits = (held: Item): boolean =>
    areAlike(held, item) &&
    doAlike(held, item) &&
    !(held.used && item.used) &&
    held.quantity + item.quantity <= limits.quantity;
  return put(holder, item, namesakes(holder, item.name).find(fits));
}

export function move(
  from: Holder,
  to: Holder,
  portion: Portion,
): Omit<Events["item-stashed"], "type" | "audience" | "who"> {
  const item = take(from, portion);
  const { name, quantity } = item;
  const held = exactly(name, to.items);
  if (held && doAlike(held, item) && !areAlike(held, item))
    refuse(`${to.name} has a different ${held.name}. Rename one of the two with /item edit first.`);
  const now = receive(to, item).name;
  return { name, quantity, renamed: sameName(now, name) ? undefined : now };
}

const doAlike = (one: Item, other: Item): boolean =>
  one.text === other.text &&
  one.treasuredBy === other.treasuredBy &&
  one.uses === other.uses &&
  writeLine(one.does) === writeLine(other.does);

function areAlike(one: Item, other: Item): boolean {
  const details = ["weight", "bonus", "armor", "trait", "harm", "ranged", "range", "treasured", "bundle"] as const;
  return details.every((detail) => (one[detail] || 0) === (other[detail] || 0));
}
