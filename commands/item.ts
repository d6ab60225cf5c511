import { z } from "zod";
import { type Acting, actingAs } from "../src/engine/actors.js";
import type { Context } from "../src/engine/context.js";
import { fingerprint, showGear, showStash } from "../src/engine/controls.js";
import { findOne } from "../src/engine/lookup.js";
import { itemControls } from "../src/features/items/controls.js";
import * as forms from "../src/features/items/form-screens.js";
import { readDetails, writeDetails } from "../src/features/items/item-lines.js";
import type { ItemDetails } from "../src/features/items/one-item.js";
import { itemAt, placeOption } from "../src/features/items/places.js";
import * as play from "../src/features/items/play.js";
import { gearScreen, itemScreen } from "../src/features/items/screens.js";
import { meansStash, namesOfStash, stashOf } from "../src/features/items/stash.js";
import { findItem } from "../src/features/items/stowing.js";
import type { Fields } from "../src/kit/form.js";
import { boolean, choice, integer, namedInteger, readValues, required, text } from "../src/kit/options.js";
import { distances } from "../src/model/abilities.js";
import { WEIGHTS } from "../src/model/character.js";
import { limits } from "../src/model/limits.js";
import { exactly } from "../src/model/names.js";
import { refuse } from "../src/rules/refusal.js";
import { modalOf } from "../src/ui/opening.js";
import { filledIn, returningLine } from "./shared/forms.js";
import { type CommandSet, command, group, on } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { LONG_TEXT, name, ruleLine, as as taker } from "./shared/options.js";
import { screen, standingFor } from "./shared/screens.js";
import {
  anyone,
  items as carriedItems,
  controlled,
  harms,
  type Names,
  namesOf,
  owned,
  traits,
} from "./shared/suggest.js";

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
  weight: namedInteger("What one of it weighs, if not the usual", WEIGHTS),
  quantity: integer("How many", 1, limits.quantity),
  bonus: integer("The dice that it adds as gear, 1 by default", -limits.modifier, limits.modifier),
  armor: integer("The damage that it takes off each physical attack", 0, limits.modifier),
  trait: name("The trait that it is rolled with, or none", traits),
  harm: name("The kind of harm that it does as a weapon, or none", (...asked) => [...harms(...asked), "none"]),
  ranged: boolean("It attacks from afar"),
  range: choice("How far it reaches, as a weapon", distances),
  treasured: boolean("It is a Treasured Possession"),
  bundle: boolean("All of them together weigh as one"),
  does: ruleLine("What it does, such as: heal 1d6. The word none clears it", "item"),
  uses: integer("The uses that each one has before it is gone. 0 is without end", 0, limits.amount),
  text: text("Its story, or a rule for the table to play. The word none clears it", limits.abilityText),
};

const itemFields = z.object({ name: required(name("")), text: details.text, as });

/** A rule line that is refused comes back in a form, with all else that was typed. */
function returning(ctx: Context, typed: ItemDetails & Acting, former: string | undefined, work: () => void): void {
  const { name, does = "", text = "", as = "", ...rest } = typed;
  const fields = filledIn({ name, does, text, details: writeDetails(rest), as });
  returningLine(ctx, itemControls.retry.id({ former: former && fingerprint(former) }), fields, work);
}

function fromForm(ctx: Context, former: string | undefined, { details = "", ...fields }: Fields): void {
  // A field that was emptied clears what it held.
  const { does, ...filled } = filledIn(fields);
  const cleared = Object.fromEntries(["does", "text"].filter((id) => id in fields).map((id) => [id, "none"]));
  const typed = { ...cleared, ...readDetails(details), ...readValues(itemFields, filled), ...(does && { does }) };
  const item = former && play.ensureHolder(ctx, typed.as).items.find(({ name }) => fingerprint(name) === former);
  if (item) play.editItem(ctx, { ...typed, name: item.name, rename: typed.name });
  else if (former) refuse("That item is gone. /item add adds one.");
  else play.addItem(ctx, typed);
}

export const itemCommands: CommandSet = {
  command: group("item", "Keep an inventory, and see what it weighs", [
    command({
      name: "add",
      description: "Pick up an item",
      options: { name: required(name("What it is, such as Sword or 20 arrows", items)), ...details, as },
      run: (ctx, typed) => returning(ctx, typed, undefined, () => play.addItem(ctx, typed)),
    }),
    command({
      name: "edit",
      description: "Change an item. With only its name, it opens a form",
      at: "/sheet › Gear › (an item) › Edit",
      options: { name: carried, rename: name("Its new name"), ...details, as },
      run(ctx, { rename, ...typed }) {
        const holder = play.ensureHolder(ctx, typed.as);
        const item = findItem(holder, typed.name);
        const { name } = item;
        if (rename === undefined && Object.keys(typed).every((option) => option === "name" || option === "as")) {
          const place = "isStash" in holder ? ({ stash: "s" } as const) : { character: holder.id };
          const id = itemControls.edit.id({ ...place, thing: fingerprint(name), aspect: "use" });
          return { modal: modalOf(id, forms.editFormOf(item, "use", ctx.rules)) };
        }
        return returning(ctx, { ...typed, name: rename ?? name }, name, () => play.editItem(ctx, { ...typed, rename }));
      },
    }),
    command({
      name: "bulk",
      description: "Add many items at once, one a line",
      at: "/sheet › Gear › Paste a list",
      options: { as },
      run: (ctx, options) => ({ modal: forms.listForm(ctx, play.findCarrier(ctx, options.as)) }),
    }),
    command({
      name: "drop",
      description: "Drop an item",
      at: "/sheet › Gear › (an item) › Drop",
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
      at: "/sheet › Gear › Stash › (an item) › Take",
      options: { name: required(name("Which item", stashed)), quantity: some, as: taker },
      run: play.takeItem,
    }),
    command({
      name: "list",
      description: "List what a character carries, or what the stash holds",
      at: "/sheet › Gear",
      options: { as },
      run(ctx, { as }) {
        if (meansStash(ctx, as)) return { screen: showStash.id({}) };
        return { screen: showGear.id({ character: as && play.findOwner(ctx, as).id }) };
      },
    }),
  ]),
  controls: [
    on(itemControls.retry, (ctx, { former }, { fields }) => fromForm(ctx, former, fields)),
    on(itemControls.saveList, (ctx, { character }, { fields }) => play.addItems(ctx, character, fields.items ?? "")),
    on(itemControls.saveStashList, (ctx, _, { fields }) => play.addToStash(ctx, fields.items ?? "")),
    standingFor("item list", {
      ...screen(showGear, (ctx, { character, page }) => gearScreen(ctx, { character }, page)),
      formerly: ["item-page"],
    }),
    {
      ...screen(showStash, (ctx, { character, page }) => gearScreen(ctx, { character, stash: "s" }, page)),
      formerly: ["stash-page"],
    },
    screen(itemControls.show, itemScreen),
    opens(itemControls.add, "item add", forms.addForm),
    opens(itemControls.paste, "item bulk", (ctx, place) => ({ given: placeOption(ctx, place) })),
    opens(itemControls.edit, "item edit", forms.editForm),
    opens(itemControls.give, "item give", forms.giveForm),
    opens(itemControls.hand, "item give", forms.handForm),
    opens(itemControls.drop, "item drop", forms.dropForm),
    opens(itemControls.take, "item take", forms.takeForm),
    opens(itemControls.wield, "character set", (ctx, spot) => ({
      given: { weapon: itemAt(ctx, spot).name, ...actingAs(spot.character) },
    })),
    on(itemControls.takeOne, (ctx, { character }, { picked: [name = ""] }) => {
      // Nobody means a single coin or arrow, so a bundle asks how many.
      const spot = { character, stash: "s", thing: fingerprint(name) } as const;
      const form = exactly(name, stashOf(ctx).items)?.bundle && forms.takeForm(ctx, spot).form;
      if (form) return { modal: modalOf(itemControls.take.id(spot), form) };
      return play.takeItem(ctx, { name, quantity: 1, ...actingAs(character) });
    }),
  ],
  menus: [
    {
      name: "Give",
      on: "member",
      run(ctx, member) {
        const to = { target: findOne(ctx, `<@${member.id}>`).id };
        return { modal: modalOf(itemControls.hand.id(to), forms.handForm(ctx, to).form) };
      },
    },
  ],
};
