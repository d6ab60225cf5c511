import {
  addItem,
  addItems,
  addToStash,
  dropItem,
  editItem,
  findCarrier,
  findOwner,
  giveItem,
  seeInventory,
  takeItem,
} from "../src/campaign/items.js";
import { meansStash, namesOfStash, stashOf } from "../src/campaign/stash.js";
import { showStash } from "../src/engine/controls.js";
import { boolean, integer, namedInteger, required, text } from "../src/kit/options.js";
import { WEIGHTS } from "../src/rules/character.js";
import { limits } from "../src/rules/limits.js";
import * as controls from "../src/views/controls.js";
import { inventoryPage, stashPage } from "../src/views/lists.js";
import { itemsModal } from "../src/views/sheet.js";
import { command, type Feature, group, on } from "./shared/kit.js";
import { harm, LONG_TEXT, name, as as taker } from "./shared/options.js";
import { privateMessages } from "./shared/replies.js";
import { anyone, items as carriedItems, type Names, namesOf, owned, traits } from "./shared/suggest.js";

const stashed: Names = (table) => namesOf(stashOf(table).items);
const items: Names = (table, typed, others) => {
  const as = String(others.as ?? "").trim();
  if (meansStash(table, as)) return stashed(table, typed, others);
  return as ? namesOf(findOwner(table, as).items) : carriedItems(table, typed, others);
};
const orStash =
  (names: Names): Names =>
  (table, ...asked) => [...namesOfStash(table).slice(0, 1), ...names(table, ...asked)];

const as = text("Which of your characters, or stash. A GM may name anyone", LONG_TEXT, orStash(owned));
const carried = required(name("Which item", items));
const some = integer("How many, if not all", 1, limits.quantity);

const details = {
  weight: namedInteger("What one of it weighs, standard by default", WEIGHTS),
  quantity: integer("How many", 1, limits.quantity),
  bonus: integer("The dice that it adds as gear, 1 by default", -limits.modifier, limits.modifier),
  armor: integer("The damage that it takes off each physical attack", 0, limits.modifier),
  trait: name("The trait that it is rolled with", traits),
  harm,
  ranged: boolean("It attacks from afar"),
  treasured: boolean("It is a Treasured Possession"),
};

export const itemFeature: Feature = {
  command: group("item", "Keep an inventory, and see what it weighs", [
    command({
      name: "add",
      description: "Pick up an item",
      options: { name: required(name("What it is", items)), ...details, as },
      run: addItem,
    }),
    command({
      name: "edit",
      description: "Change an item",
      options: { name: carried, rename: name("Its new name"), ...details, as },
      run: editItem,
    }),
    command({
      name: "bulk",
      description: "Add many items at once, one a line",
      options: { as },
      run: (table, options) => ({ modal: itemsModal(findCarrier(table, options.as)) }),
    }),
    command({
      name: "drop",
      description: "Drop an item",
      options: { name: carried, quantity: some, as },
      run: dropItem,
    }),
    command({
      name: "give",
      description: "Hand an item to another character, or put it in the stash",
      options: { name: carried, target: required(name("Who gets it, or stash", orStash(anyone))), quantity: some, as },
      run: giveItem,
    }),
    command({
      name: "take",
      description: "Take an item from the party's stash",
      options: { name: required(name("Which item", stashed)), quantity: some, as: taker },
      run: takeItem,
    }),
    command({
      name: "list",
      description: "List what a character carries, or what the stash holds",
      options: { as },
      run: (table, options) =>
        privateMessages(
          meansStash(table, options.as)
            ? stashPage(stashOf(table).items, 0)
            : inventoryPage(seeInventory(table, options), 0),
        ),
    }),
  ]),
  controls: [
    on(controls.showGear, (table, { character }) =>
      privateMessages(inventoryPage(seeInventory(table, { id: character }), 0)),
    ),
    on(controls.saveItems, (table, { character }, { fields }) => addItems(table, character, fields.items ?? "")),
    on(controls.turnItems, (table, { character, page }) => ({
      update: inventoryPage(seeInventory(table, { id: character }), page),
    })),
    on(showStash, (table) => privateMessages(stashPage(stashOf(table).items, 0))),
    on(controls.turnStash, (table, { page }) => ({ update: stashPage(stashOf(table).items, page) })),
    on(controls.saveStash, (table, _, { fields }) => addToStash(table, fields.items ?? "")),
    on(controls.takeOne, (table, { page }, { picked: [item = ""] }) => {
      takeItem(table, { name: item, quantity: 1 });
      return { update: stashPage(stashOf(table).items, page) };
    }),
  ],
};
