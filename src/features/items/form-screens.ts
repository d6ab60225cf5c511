/** The forms that add, change and hand on items. Each asks only what matters for that kind of thing. */

import { actingAs, previewNamed, storedId } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { npcsInPlay, party, referenceTo, requireSeen } from "../../engine/lookup.js";
import { requireSheetEdits } from "../../engine/rights.js";
import type { Modal } from "../../kit/message.js";
import { distances } from "../../model/abilities.js";
import { type Item, WEIGHTS } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { refuse } from "../../rules/refusal.js";
import { writeLine } from "../../rules/rule-line/write.js";
import { isOn, type Ruleset } from "../../rules/ruleset.js";
import * as part from "../../ui/form-parts.js";
import { entriesOf, type Opening } from "../../ui/opening.js";
import { story } from "../abilities/form-screens.js";
import { harmsOf } from "../injuries/rule.js";
import { rangeOf } from "./common-gear.js";
import { type Aspect, itemControls, type Place, type Spot } from "./controls.js";
import { holderAt, itemAt, placeOption, stashName } from "./places.js";
import { carrierOf, type Holder } from "./stowing.js";

export function addForm(ctx: Context, place: Place): Opening {
  requireSheetEdits(ctx);
  const hint = "Common weapons, armor and gear are known by name.";
  const parts = [
    part.line({ id: "name", label: "What is it?", hint, placeholder: "Sword, or 20 arrows", longest: limits.name }),
    part.line({ id: "quantity", label: "How many", placeholder: "1", optional: true }),
    story(),
  ];
  return { given: placeOption(ctx, place), form: { title: `${holderAt(ctx, place).name}: a new item`, parts } };
}

export function listForm(ctx: Context, holder: Holder): Modal {
  const hint = "One a line. Details: x3, bonus 2, armor 1, a trait, ranged, treasured, uses 3.";
  const placeholder = "Sword\nLeather armor\n20 arrows\nIdol x2\nPotion, does: heal 1d6";
  const id =
    "isStash" in holder
      ? itemControls.saveStashList.id({})
      : itemControls.saveList.id({ character: storedId(ctx, holder) });
  return part.textModal(holder.name, id, { id: "items", label: "Items to add", hint, placeholder });
}

function partsFor(aspect: Aspect, item: Item, rules: Ruleset): part.Parts {
  const rename = part.line({ id: "rename", label: "Name", value: item.name, longest: limits.name });
  const quantity = part.line({ id: "quantity", label: "How many", value: item.quantity });
  const bonus = part.line({ id: "bonus", label: "Dice that it adds", value: item.bonus });
  const trait = part.menu({
    id: "trait",
    label: "Rolled with",
    placeholder: "No trait in particular",
    entries: entriesOf(rules.sheet.traits, item.trait),
    optional: true,
  });
  const isWeighed = isOn(rules, "encumbrance");
  const weight =
    isWeighed && part.menu({ id: "weight", label: "Weight of one", entries: entriesOf(WEIGHTS, WEIGHTS[item.weight]) });
  switch (aspect) {
    case "weapon":
      return [
        rename,
        bonus,
        trait,
        part.menu({
          id: "harm",
          label: "Kind of harm",
          entries: entriesOf(harmsOf(rules.tables), item.harm),
          optional: true,
        }),
        rules.defence === "muse" || item.range
          ? part.menu({ id: "range", label: "Range", entries: entriesOf(distances, rangeOf(item)) })
          : part.checkbox({ id: "ranged", label: "It attacks from afar", ticked: item.ranged }),
      ];
    case "armor":
      return [
        rename,
        part.line({
          id: "armor",
          label: "Armor",
          hint: "How much of each physical attack it stops",
          value: item.armor,
        }),
        weight,
        story(item.text),
      ];
    case "use":
      return [
        rename,
        part.text({
          id: "does",
          label: "What it does",
          hint: "Phrases with ; between. Effects has them in menus.",
          placeholder: "heal 1d6; end Poisoned",
          value: writeLine(item.does),
          longest: limits.ruleLine,
          optional: true,
        }),
        part.line({
          id: "uses",
          label: "Uses of each one",
          placeholder: "Without end",
          value: item.uses,
          optional: true,
        }),
        story(item.text),
      ];
    case "tool":
      return [rename, quantity, bonus, trait, story(item.text)];
    case "amount":
      return [
        quantity,
        weight,
        story(item.text),
        part.switches("Also", [
          { value: "treasured", label: "It is a Treasured Possession", chosen: item.treasured },
          ...(isWeighed ? [{ value: "bundle", label: "All of them weigh as one", chosen: item.bundle }] : []),
        ]),
      ];
  }
}

export const editFormOf = (item: Item, aspect: Aspect, rules: Ruleset): NonNullable<Opening["form"]> => ({
  title: item.name,
  parts: partsFor(aspect, item, rules),
});

/** The options that name the item, for a member who may change it. */
function naming(ctx: Context, spot: Spot): { item: Item; given: NonNullable<Opening["given"]> } {
  requireSheetEdits(ctx);
  const item = itemAt(ctx, spot);
  return { item, given: { name: item.name, ...placeOption(ctx, spot) } };
}

export function editForm(ctx: Context, { aspect, ...spot }: Spot & { aspect: Aspect }): Opening {
  const { item, given } = naming(ctx, spot);
  const cleared = { text: "none", does: "none", harm: "none", trait: "none", uses: 0 };
  return { given, form: editFormOf(item, aspect, ctx.rules), edits: true, cleared };
}

/** It has no value to open with, so that it means all of them however many there have come to be. */
const howMany = ({ quantity }: Item): part.Part | false =>
  quantity > 1 && part.line({ id: "quantity", label: "How many", placeholder: `All ${quantity}`, optional: true });

/** Only a stack needs asking about. */
const portionForm = (verb: string, item: Item): Opening["form"] =>
  item.quantity > 1 ? { title: `${verb} ${item.name}`, parts: [howMany(item)] } : undefined;

export function dropForm(ctx: Context, spot: Spot): Opening {
  const { item, given } = naming(ctx, spot);
  return { given, form: portionForm("Drop", item) };
}

export function takeForm(ctx: Context, spot: Spot): Opening {
  const item = itemAt(ctx, spot);
  return { given: { name: item.name, ...actingAs(spot.character) }, form: portionForm("Take", item) };
}

export function giveForm(ctx: Context, spot: Spot): Opening {
  const { item, given } = naming(ctx, spot);
  const giver = carrierOf(holderAt(ctx, spot));
  const others = [...party(ctx, true), ...(ctx.isGm ? npcsInPlay(ctx) : [])].filter((one) => one !== giver);
  const entries = [
    ...others.map(({ name }) => ({ value: name, label: name })),
    ...(giver ? [{ value: stashName(ctx), label: "The stash" }] : []),
  ];
  return {
    given,
    form: { title: `Give ${item.name}`, parts: [part.menu({ id: "target", label: "To", entries }), howMany(item)] },
  };
}

/** Gives one of the member's own items to that character. */
export function handForm(
  ctx: Context,
  { target }: { target: string },
): Required<Pick<Opening, "given">> & { form: NonNullable<Opening["form"]> } {
  requireSheetEdits(ctx);
  const [giver, receiver] = [previewNamed(ctx, undefined), requireSeen(ctx, target)];
  if (giver === receiver) refuse(`${giver.name} is your own character. Use Give on another member.`);
  if (giver.items.length === 0) refuse(`${giver.name} carries nothing to give. Gear, on /sheet, adds an item.`);
  const entries = giver.items.map(({ name, quantity }) => ({
    value: name,
    label: name,
    detail: quantity > 1 ? `× ${quantity}` : undefined,
  }));
  const parts = [
    part.menu({ id: "name", label: "What", entries }),
    giver.items.some(({ quantity }) => quantity > 1) &&
      part.line({ id: "quantity", label: "How many", placeholder: "All", optional: true }),
  ];
  return { given: { target: referenceTo(receiver) }, form: { title: `Give to ${receiver.name}`, parts } };
}
