/** Gear that comes into the stash all at once: from the fallen, and from a character who has left play. */

import { type Context, Stale } from "../../engine/context.js";
import { fallenOf } from "../../engine/encounters.js";
import type { Events } from "../../engine/passages.js";
import { requireGm } from "../../engine/rights.js";
import type { Item } from "../../model/character.js";
import { refuse } from "../../rules/refusal.js";
import { stashOf } from "./stash.js";
import { leaving, receive } from "./stowing.js";

export function emptyIntoStash(ctx: Context, holder: { items: Item[]; id?: string }): Events["stash-filled"]["items"] {
  return holder.items.splice(0).map((item) => {
    const { name, quantity: inAll } = receive(stashOf(ctx), leaving(holder, item));
    return { name, quantity: item.quantity, inAll: inAll > item.quantity ? inAll : undefined };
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
