/** The stash and what a character carries, and the form for many items. */

import { storedId } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { Message, Modal, Row } from "../../kit/message.js";
import type { Character, Item } from "../../model/character.js";
import { idSchema } from "../../model/shapes.js";
import { menus, textModal } from "../../ui/components.js";
import { paged } from "../../ui/lists.js";
import { bold, dotted, lineText, plain } from "../../ui/text.js";
import { loadOf } from "../load/rule.js";
import { loadLine } from "../load/words.js";
import { stashOf } from "./stash.js";
import type { Holder } from "./stowing.js";
import { itemDetails } from "./words.js";

export const saveItemsControl = control("items", { character: idSchema.optional() });
export const turnItemsControl = control("item-page", { character: idSchema, page: numberArgument });
export const saveStashControl = control("stash-items", {});
export const turnStashControl = control("stash-page", { page: numberArgument });
export const takeOneControl = control("stash-take", { page: numberArgument, slot: numberArgument });
export const showGearControl = control("gear", { character: idSchema });

const itemLine = (item: Item): string =>
  `- ${bold(item.name)}${item.quantity > 1 ? ` × ${item.quantity}` : ""}: ${plain(itemDetails(item))}`;

export function stashPage(ctx: Context, page: number): Message {
  const { items } = stashOf(ctx);
  const entries = items.map(({ name }) => ({ value: name, label: name }));
  const rowsFor = (from: number, to: number): Row[] =>
    menus("Take one", (slot) => takeOneControl.id({ page, slot }), entries.slice(from, to));
  const empty = "Nothing yet. /item give with target:stash puts something in.";
  const list = { title: "**The stash**", lines: items.map(itemLine), empty, rowsFor };
  return paged(list, page, (to) => turnStashControl.id({ page: to }));
}

export function inventoryPage({ rules }: Context, character: Character, page: number): Message {
  const { id, name, items } = character;
  const load = loadOf(character, rules);
  const title = dotted([bold(name), load && lineText(loadLine(load))]);
  const list = { title, lines: items.map(itemLine), empty: "Nothing carried. /item add adds an item." };
  return paged(list, page, (to) => turnItemsControl.id({ character: id, page: to }));
}

export function itemsModal(ctx: Context, holder: Holder): Modal {
  const hint = "One a line, as in: Torch x3, weight 1. Also bonus, armor, trait, harm, ranged, treasured.";
  const placeholder = "Torch x3, weight 1\nSword, trait Might, harm edged\nMail, heavy, armor 1";
  const id = "isStash" in holder ? saveStashControl.id({}) : saveItemsControl.id({ character: storedId(ctx, holder) });
  return textModal(holder.name, id, { id: "items", label: "Items to add", hint, placeholder });
}
