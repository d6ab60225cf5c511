import { showStash } from "../src/engine/controls.js";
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
} from "../src/features/items/play.js";
import {
  inventoryPage,
  itemsModal,
  saveItemsControl,
  saveStashControl,
  showGearControl,
  stashPage,
  takeOneControl,
  turnItemsControl,
  turnStashControl,
} from "../src/features/items/screens.js";
import { meansStash, namesOfStash, stashOf } from "../src/features/items/stash.js";
import { boolean, integer, namedInteger, required, text } from "../src/kit/options.js";
import { WEIGHTS } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { harm, LONG_TEXT, name, as as taker } from "./shared/options.js";
import { privateMessages } from "./shared/replies.js";
import { anyone, items as carriedItems, type Names, namesOf, owned, traits } from "./shared/suggest.js";

const stashed: Names = (ctx) => namesOf(stashOf(ctx).items);
const items: Names = (ctx, typed, others) => {
  const as = String(others.as ?? "").trim();
  if (meansStash(ctx, as)) return stashed(ctx, typed, others);
  return as ? namesOf(findOwner(ctx, as).items) : carriedItems(ctx, typed, others);
};
const orStash =
  (names: Names): Names =>
  (ctx, ...asked) => [...namesOfStash(ctx).slice(0, 1), ...names(ctx, ...asked)];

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

export const itemCommands: CommandSet = {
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
      run: (ctx, options) => ({ modal: itemsModal(findCarrier(ctx, options.as)) }),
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
      run: (ctx, options) =>
        privateMessages(
          meansStash(ctx, options.as) ? stashPage(stashOf(ctx).items, 0) : inventoryPage(seeInventory(ctx, options), 0),
        ),
    }),
  ]),
  controls: [
    on(showGearControl, (ctx, { character }) =>
      privateMessages(inventoryPage(seeInventory(ctx, { id: character }), 0)),
    ),
    on(saveItemsControl, (ctx, { character }, { fields }) => addItems(ctx, character, fields.items ?? "")),
    on(turnItemsControl, (ctx, { character, page }) => ({
      update: inventoryPage(seeInventory(ctx, { id: character }), page),
    })),
    on(showStash, (ctx) => privateMessages(stashPage(stashOf(ctx).items, 0))),
    on(turnStashControl, (ctx, { page }) => ({ update: stashPage(stashOf(ctx).items, page) })),
    on(saveStashControl, (ctx, _, { fields }) => addToStash(ctx, fields.items ?? "")),
    on(takeOneControl, (ctx, { page }, { picked: [item = ""] }) => {
      takeItem(ctx, { name: item, quantity: 1 });
      return { update: stashPage(stashOf(ctx).items, page) };
    }),
  ],
};
