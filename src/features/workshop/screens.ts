/** Every mechanic with its switch, and the question that a pack asks before it replaces anything. */

import { z } from "zod";
import type { Context } from "../../engine/context.js";
import { fingerprint, numberArgument, showCampaign } from "../../engine/controls.js";
import type { MenuEntry } from "../../engine/passages.js";
import { control } from "../../kit/control.js";
import type { Row } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import { capitalised } from "../../model/names.js";
import { settingsSchema, switchNames } from "../../model/settings.js";
import { isOn, type Ruleset } from "../../rules/ruleset.js";
import { type Button, button, buttons, menus, ways } from "../../ui/components.js";
import { privately, type Text } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, lineText, plain } from "../../ui/text.js";
import { knownTracks } from "../tracks/definitions.js";
import { type Proposal, packsInPlay } from "./packs.js";
import { shippedPacks } from "./shipped.js";
import { changeLine } from "./words.js";

/** `agreed` stands for the changes that were listed. With no `shipped`, the pack is the one that was uploaded. */
export const agreeToPackControl = control("add-pack", { agreed: z.string(), shipped: z.string().optional() });
export const newerPresetControl = control("newer-preset", {});
export const pickPackControl = control("pick-pack", {});
export const switchControl = control("switch", { kind: z.enum(["setting", "track"]) });
export const removePackControl = control("remove-pack", { pack: z.string() });
export const showWorkshop = control("workshop-page", { page: numberArgument.optional() });

const TRACKS_A_PAGE = 8;

/** More would push a question's buttons out of the reply. */
const MOST_LISTED = 40;

interface Switchable {
  id: string;
  name: string;
  on: boolean;
  about?: string | undefined;
  notes?: (string | false | undefined)[];
}

const lineOf = ({ name, on, notes = [] }: Switchable): string =>
  dotted([`${on ? "✅" : "⬜"} ${plain(name)}`, !on && "off", ...notes]);

/** An entry says what it does, so one on an old menu cannot do the opposite. */
const entryOf = ({ id, name, on, about }: Switchable): MenuEntry => ({
  value: `${on ? "off" : "on"}:${id}`,
  label: `${name}: switch ${on ? "off" : "on"}`,
  detail: about,
});

const printedIn = (rules: Ruleset): Switchable[] =>
  switchNames.map((id) => ({
    id,
    name: capitalised(id),
    on: isOn(rules, id),
    about: settingsSchema.shape[id].description,
  }));

export const switchMenu = (rules: Ruleset): Row[] =>
  menus("Switch a mechanic on or off", () => switchControl.id({ kind: "setting" }), printedIn(rules).map(entryOf));

export function workshopScreen(ctx: Context, { page }: Paged): Screen {
  const { rules, isGm } = ctx;
  const own = knownTracks(ctx).map(({ id, name, hidden, secret, pack }) => ({
    id,
    name,
    on: !hidden,
    notes: [secret && "secret", isGm && pack && pack !== name && `from ${plain(pack)}`],
  }));
  const { shown, line, turns } = pageOf(own, TRACKS_A_PAGE, page, (to) => showWorkshop.id({ page: to }));
  const inPlay = packsInPlay(ctx);
  const packs = shippedPacks.filter(({ name }) => !inPlay.includes(name));
  const rows = [
    ...menus(
      "Add a pack",
      () => pickPackControl.id({}),
      packs.map(({ name, about }) => ({ value: name, label: `Add ${name}`, detail: about })),
    ),
    ...ways(
      "Remove a pack",
      inPlay.map((name) => ({ label: `Remove ${name}`, id: removePackControl.id({ pack: fingerprint(name) }) })),
    ),
    ...switchMenu(rules),
    ...menus("Switch one of your own", () => switchControl.id({ kind: "track" }), own.map(entryOf)),
  ];
  const printed = printedIn(rules).filter(({ on }) => on);
  return {
    heading: "The workshop",
    groups: [
      printed.length > 0 ? ["**Built in**", dotted(printed.map(lineOf))] : [],
      [
        "**Your own**",
        ...(own.length > 0 ? shown.map(lineOf) : ["No tracks yet. A GM adds a pack, or uses /track create."]),
        line,
      ],
    ],
    rows: [...(isGm ? rows : []), ...buttons(...turns)],
    back: showCampaign.id({}),
  };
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

export const presetOffer = (name: string): { text: Text; button: Button } => ({
  text: [
    `This campaign plays by an older ${bold(name)} preset. Today's follows the game's published rules, and changes its dice, defences and levels.`,
    "Scores are kept, and /undo takes it back. To play on as you are, do nothing.",
  ],
  button: button(`Play today's ${name}`, newerPresetControl.id({}), "main"),
});

export function presetOfferPosts(name: string | undefined): Post[] {
  const offer = name && presetOffer(name);
  return offer ? privately(offer.text, { rows: buttons(offer.button) }) : [];
}
