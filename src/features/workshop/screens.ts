/** Every mechanic with its switch, and the question that a pack asks before it replaces anything. */

import { z } from "zod";
import type { Context } from "../../engine/context.js";
import { numberArgument } from "../../engine/controls.js";
import type { MenuEntry } from "../../engine/passages.js";
import { knownTables } from "../../engine/random-tables.js";
import { control } from "../../kit/control.js";
import type { Message } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import { capitalised } from "../../model/names.js";
import { switchNames } from "../../model/settings.js";
import { isOn } from "../../rules/ruleset.js";
import { tracksIn } from "../../rules/tracks.js";
import { counted } from "../../rules/words.js";
import { button, buttons, menus } from "../../ui/components.js";
import { paged } from "../../ui/lists.js";
import { privately } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { bold, dotted, lineText, plain } from "../../ui/text.js";
import { type Proposal, packsInPlay } from "./packs.js";
import { shippedPacks } from "./shipped.js";
import { changeLine } from "./words.js";

/** `agreed` stands for the changes that were listed. With no `shipped`, the pack is the one that was uploaded. */
export const agreeToPackControl = control("add-pack", { agreed: z.string(), shipped: z.string().optional() });
export const newerPresetControl = control("newer-preset", {});
export const pickPackControl = control("pick-pack", {});
export const switchControl = control("switch", { kind: z.enum(["setting", "track"]) });
export const turnWorkshopControl = control("workshop-page", { page: numberArgument });

/** More would push a question's buttons out of the reply. */
const MOST_LISTED = 40;

interface Switchable {
  id: string;
  name: string;
  on: boolean;
  notes?: (string | false | undefined)[];
}

const lineOf = ({ name, on, notes = [] }: Switchable): string =>
  dotted([`${on ? "✅" : "⬜"} ${plain(name)}`, !on && "off", ...notes]);

/** An entry says what it does, so one on an old menu cannot do the opposite. */
const entryOf = ({ id, name, on }: Switchable): MenuEntry => ({
  value: `${on ? "off" : "on"}:${id}`,
  label: `${name}: switch ${on ? "off" : "on"}`,
});

export function workshopPage(ctx: Context, page: number): Message {
  const { rules, isGm } = ctx;
  const printed = switchNames.map((id) => ({ id, name: capitalised(id), on: isOn(rules, id) }));
  const own = (isGm ? rules.tracks : tracksIn(rules)).map(({ id, name, hidden, secret, pack }) => ({
    id,
    name,
    on: !hidden,
    notes: [secret && "secret", isGm && pack && pack !== name && `from ${plain(pack)}`],
  }));
  const lines = [
    ...printed.map(lineOf),
    "**Your own**",
    ...(own.length > 0 ? own.map(lineOf) : ["No tracks yet. A GM adds a pack, or uses /track create."]),
    dotted([`Dice: ${rules.dice}`, `Sheet: ${rules.sheet.id}`, counted(knownTables(ctx).length, "random table")]),
  ];
  const packs = shippedPacks.filter(({ name }) => !packsInPlay(ctx).includes(name));
  const rows = [
    ...menus("Switch a printed mechanic", () => switchControl.id({ kind: "setting" }), printed.map(entryOf)),
    ...menus("Switch one of your own", () => switchControl.id({ kind: "track" }), own.map(entryOf)),
    ...menus(
      "Add a pack",
      () => pickPackControl.id({}),
      packs.map(({ name, about }) => ({ value: name, label: `Add ${name}`, detail: about })),
    ),
  ];
  return paged({ title: "**The workshop**", lines, rows: isGm ? rows : [] }, page, (to) =>
    turnWorkshopControl.id({ page: to }),
  );
}

/** What would be replaced comes first. */
export function proposalPosts({ name, changes, digest }: Proposal, shipped?: string): Post[] {
  const ordered = changes.toSorted((a, b) => +(b.does === "replaces") - +(a.does === "replaces"));
  const rest = ordered.slice(MOST_LISTED);
  const replaced = rest.filter(({ does }) => does === "replaces").length;
  const text = [
    `${bold(name)} would replace some of what you have. Add it?`,
    ...ordered.slice(0, MOST_LISTED).map((change) => lineText(changeLine(change))),
    rest.length > 0 && `- And ${rest.length} more, replacing ${replaced}.`,
    "Everyone's values and scores are kept, and /undo takes it back.",
  ];
  return confirmation(text, "Add and replace", agreeToPackControl.id({ agreed: digest, shipped }));
}

export function presetOfferPosts(name: string | undefined): Post[] {
  if (!name) return [];
  const text = [
    `This campaign plays by an older ${bold(name)} preset. Today's follows the game's published rules, and changes its dice, defences and levels.`,
    "Scores are kept, and /undo takes it back. To play on as you are, do nothing.",
  ];
  return privately(text, { rows: buttons(button(`Play today's ${name}`, newerPresetControl.id({}), "main")) });
}
