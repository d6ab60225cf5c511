/** Gear that comes into the stash all at once: from the fallen, and from a character who has left play. */

import { type Context, Stale } from "../../engine/context.js";
import { fallenOf } from "../../engine/encounters.js";
import type { Events } from "../../engine/passages.js";
import { requireGm } from "../../engine/rights.js";
import type { Item } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import { sameData } from "../../rules/equality.js";
import { nameGiver } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { stashOf } from "./stash.js";
import { areAlike } from "./stowing.js";

/** Of a stack, only one item is ever begun. */
function canJoin(held: Item, item: Item): boolean {
  const rulesOf = ({ does, text, uses }: Item): object => ({ does, text, uses });
  return (
    areAlike(held, item) &&
    sameData(rulesOf(held), rulesOf(item)) &&
    !item.used &&
    held.quantity + item.quantity <= limits.quantity
  );
}

/** An item that cannot join the one of its name is numbered, since nobody could rename it first. */
export function emptyIntoStash(ctx: Context, holder: { items: Item[] }): Events["stash-filled"]["items"] {
  const { items } = stashOf(ctx);
  const freeName = nameGiver(items);
  return holder.items.splice(0).map((item) => {
    const { quantity } = item;
    const held = exactly(item.name, items);
    if (held && canJoin(held, item)) {
      held.quantity += quantity;
      return { name: held.name, quantity, inAll: held.quantity };
    }
    if (items.length >= limits.stash) refuse(`The stash can hold ${limits.stash} items. /item drop makes room.`);
    const name = freeName(item.name);
    items.push({ ...item, name, usual: undefined });
    return { name, quantity };
  });
}

export function takeLoot(ctx: Context, encounterId: string): void {
  requireGm(ctx, "hand over the loot");
  const encounter = ctx.records.encounters.get(encounterId);
  if (!encounter?.ended) throw new Stale("That fight is on again. Its loot can be taken when it ends.");
  const items = fallenOf(ctx, encounter).flatMap((holder) => emptyIntoStash(ctx, holder));
  if (items.length === 0) refuse("There is nothing left to loot from that fight.");
  encounter.loot.from = [];
  ctx.emit({ type: "stash-filled", items });
}
