import { previewActor, requireControlled } from "../src/engine/actors.js";
import { showStash } from "../src/engine/controls.js";
import * as play from "../src/features/items/play.js";
import * as screens from "../src/features/items/screens.js";
import { meansStash, namesOfStash, stashOf } from "../src/features/items/stash.js";
import { boolean, integer, namedInteger, required, text } from "../src/kit/options.js";
import { WEIGHTS } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { harm, LONG_TEXT, name, as as taker } from "./shared/options.js";
import { privateMessages } from "./shared/replies.js";
import { anyone, items as carriedItems, controlled, type Names, namesOf, owned, traits } from "./shared/suggest.js";

const stashed: Names = (ctx) => namesOf(stashOf(ctx).items);
const items: Names = (ctx, typed, others) => {
  const as = String(others.as ?? "").trim();
  if (meansStash(ctx, as)) return stashed(ctx, typed, others);
  return as ? namesOf(play.findOwner(ctx, as).items) : carriedItems(ctx, typed, others);
};
const orStash =
  (names: Names): Names =>
  (ctx, ...asked) => [...namesOfStash(ctx).slice(0, 1), ...names(ctx, ...asked)];

const carriers: Names = (...asked) => [...new Set([...owned(...asked), ...controlled(...asked)])];

const as = text("Which of your characters, or stash. A GM may name anyone, or an NPC", LONG_TEXT, orStash(carriers));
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
      run: play.addItem,
    }),
    command({
      name: "edit",
      description: "Change an item",
      options: { name: carried, rename: name("Its new name"), ...details, as },
      run: play.editItem,
    }),
    command({
      name: "bulk",
      description: "Add many items at once, one a line",
      options: { as },
      run: (ctx, options) => ({ modal: screens.itemsModal(ctx, play.findCarrier(ctx, options.as)) }),
    }),
    command({
      name: "drop",
      description: "Drop an item",
      options: { name: carried, quantity: some, as },
      run: play.dropItem,
    }),
    command({
      name: "give",
      description: "Hand an item to another character, or put it in the stash",
      options: { name: carried, target: required(name("Who gets it, or stash", orStash(anyone))), quantity: some, as },
      run: play.giveItem,
    }),
    command({
      name: "take",
      description: "Take an item from the party's stash",
      options: { name: required(name("Which item", stashed)), quantity: some, as: taker },
      run: play.takeItem,
    }),
    command({
      name: "list",
      description: "List what a character carries, or what the stash holds",
      options: { as },
      run(ctx, { as }) {
        if (meansStash(ctx, as)) return privateMessages(screens.stashPage(ctx, 0));
        return privateMessages(
          screens.inventoryPage(ctx, as === undefined ? previewActor(ctx, as) : play.findOwner(ctx, as), 0),
        );
      },
    }),
  ]),
  controls: [
    on(screens.showGearControl, (ctx, { character }) =>
      privateMessages(screens.inventoryPage(ctx, requireControlled(ctx, character), 0)),
    ),
    on(screens.saveItemsControl, (ctx, { character }, { fields }) => play.addItems(ctx, character, fields.items ?? "")),
    on(screens.turnItemsControl, (ctx, { character, page }) => ({
      update: screens.inventoryPage(ctx, requireControlled(ctx, character), page),
    })),
    on(showStash, (ctx) => privateMessages(screens.stashPage(ctx, 0))),
    on(screens.turnStashControl, (ctx, { page }) => ({ update: screens.stashPage(ctx, page) })),
    on(screens.saveStashControl, (ctx, _, { fields }) => play.addToStash(ctx, fields.items ?? "")),
    on(screens.takeOneControl, (ctx, { page }, { picked: [item = ""] }) => {
      play.takeItem(ctx, { name: item, quantity: 1 });
      return { update: screens.stashPage(ctx, page) };
    }),
  ],
};
