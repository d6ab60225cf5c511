/** The guide: one screen that asks for one thing at a time. */

import type { Context } from "../../engine/context.js";
import { fingerprint, showGuide, showSheet } from "../../engine/controls.js";
import type { MenuEntry } from "../../engine/passages.js";
import { passagesOf } from "../../engine/passages.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { mayEditSheets } from "../../engine/rights.js";
import { clip } from "../../kit/clip.js";
import type { Character } from "../../model/character.js";
import { HEAVIEST, STANDARD } from "../../model/character.js";
import type { GameEvent } from "../../model/events.js";
import { capitalised } from "../../model/names.js";
import { BASE_LIFE } from "../../rules/health.js";
import type { Kind } from "../../rules/paths.js";
import { abilitiesOfKind } from "../../rules/paths.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { scoreOf } from "../../rules/scores.js";
import { type Button, button, buttons, menus } from "../../ui/components.js";
import type { Text } from "../../ui/messages.js";
import type { Screen } from "../../ui/screen.js";
import { bold, lineText, plain, small } from "../../ui/text.js";
import { aboutThing } from "../abilities/words.js";
import { EVEN_DICE, LATE_POWERS, raisable } from "../levels/rule.js";
import { loadOf } from "../load/rule.js";
import { forgoControl, openOwnControl, pickControl } from "./controls.js";
import { armors, pathsFor } from "./lists.js";
import { turnOf } from "./play.js";
import { boostsFor, examplesFor, forgoable, isFreehand, owedOf, type Step, stepsDue, stepsFrom } from "./rule.js";
import { dueWords, stepWords } from "./words.js";

interface Page {
  text: Text;
  placeholder: string;
  entries: MenuEntry[];
  /** How many may be picked at once. */
  most?: number;
  offers?: (Button | false)[];
}

function raiseEntries(character: Character, traits: string[], { sheet }: Ruleset): MenuEntry[] {
  return traits.map((trait) => ({
    value: trait,
    label: trait,
    detail: [`Now ${scoreOf(character, trait, sheet)}`, sheet.uses?.get(trait)].filter(Boolean).join(": "),
  }));
}

function learningPage(character: Character, kind: Kind, text: Text): Page {
  const most = owedOf(character, kind);
  return {
    text,
    placeholder: most > 1 ? `Pick up to ${most}` : `Pick a ${kind}`,
    entries: examplesFor(character, kind).map(({ name, range, text: about }) => ({
      value: name,
      label: name,
      detail: [range && `${capitalised(range)}.`, about].filter(Boolean).join(" "),
    })),
    most,
    offers: [button("Write my own", openOwnControl.id({ ...turnOf(character), kind }))],
  };
}

function loadHint(character: Character, rules: Ruleset): string | undefined {
  const load = loadOf(character, rules);
  return load && small(`A load over ${load.limit} slows you. Armor weighs ${HEAVIEST}, and most things ${STANDARD}.`);
}

const pages: Record<Step, (character: Character, rules: Ruleset) => Page> = {
  path: (_, rules) => ({
    text: ["A Path gives two more dice, a Key Trait, a Talent and your Life Points."],
    placeholder: "Choose a Path",
    entries: pathsFor(rules).map(({ name, about, key = "Any Key Trait", life }) => ({
      value: name,
      label: name,
      detail: `${about}. ${key}, ${BASE_LIFE + life} Life Points`,
    })),
  }),
  key: (character, rules) => ({
    text: ["On its rolls, a 1 takes no success away."],
    placeholder: "Key Trait",
    entries: raiseEntries(character, rules.sheet.traits, rules),
  }),
  boost: (character, rules) => ({
    text: ["Your Path adds one more die."],
    placeholder: "Add 1 to",
    entries: raiseEntries(character, boostsFor(character, rules), rules),
  }),
  dice: (character, rules) => ({
    text: [character.raises > 1 && "Pick two traits for +1 each, or one for +2."],
    placeholder: "Raise which?",
    entries: raiseEntries(character, raisable(character, rules), rules),
    most: Math.min(EVEN_DICE, character.raises),
  }),
  powers(character, rules) {
    const trait = forgoable(character, rules);
    const page = learningPage(character, "Power", [
      "A Power is magic or technology. It rolls Power, and costs nothing.",
      !!trait && small(`With No Powers, its dice go to other traits, and Powers wait until Level ${LATE_POWERS}.`),
    ]);
    return {
      ...page,
      offers: [...(page.offers ?? []), !!trait && button("No Powers", forgoControl.id(turnOf(character)))],
    };
  },
  talents: (character) =>
    learningPage(character, "Talent", [
      "Agree it with your GM. A new Talent adds at most 2 dice, no Life Points, and no move beyond Far.",
    ]),
  upgrades: (character, rules) => ({
    text: ["With your GM, raise a Talent's bonus, loosen its limit or widen its use."],
    placeholder: "Upgrade which?",
    entries: abilitiesOfKind(character, "Talent").map((one) => ({
      value: fingerprint(one.name),
      label: one.name,
      detail: aboutThing(one, rules),
    })),
  }),
  gear: (character, rules) => ({
    text: [
      "Pick your armor. A form then asks for your Treasured Possession, weapons and other items.",
      loadHint(character, rules),
    ],
    placeholder: "Armor",
    entries: [
      { value: "0", label: "No armor" },
      ...armors.map(({ name, armor }) => ({
        value: String(armor),
        label: name,
        detail: `+${armor} Endurance, −${armor} Swiftness`,
      })),
    ],
  }),
};

/** What has just been chosen leaves room for the next question. */
const MOST_TOLD = 450;

/** What the guide says of a choice. At its end it adds how the hero stands, unless that is a level that is all spent. */
export function guideNote({ game, rules, transaction }: Context, told: GameEvent[], ended?: Character): Text {
  const passages = passagesOf(told, { game, rules, entry: transaction.entry });
  const due = ended && dueWords(ended, rules);
  return [
    passages.length > 0 && clip(passages.map(({ line }) => lineText(line)).join("\n"), MOST_TOLD),
    ended && (due ? `${bold(ended.name)} still has ${due}.` : ended.level === 1 && `${bold(ended.name)} is ready.`),
  ];
}

/** Asks for the first thing that is due, at or after `from`. */
export function guideScreen(ctx: Context, character: Character, from: string | undefined): Screen {
  const [step = refuseAsSettled(), next] = stepsFrom(character, ctx.rules, from);
  const standing = character.path ? `, Level ${character.level} ${plain(character.path.name)}` : "";
  const title = `⭐ ${bold(character.name)}${standing}: choose ${bold(stepWords(character, step))}.`;
  const later = next && button("Later", showGuide.id({ character: character.id, step: next }));
  const back = showSheet.id({ character: character.id });
  if (isFreehand(step) && !mayEditSheets(ctx)) {
    const ask = "Sheets are locked, so tell a GM what you want. They enter it from your sheet.";
    return { groups: [[title, ask]], rows: buttons(later), back };
  }
  const { text, placeholder, entries, most, offers = [] } = pages[step](character, ctx.rules);
  const idOf = (slot: number): string => pickControl.id({ ...turnOf(character), step, slot });
  const rows = [...menus(placeholder, idOf, entries, most), ...buttons(...offers, later)];
  return { groups: [[title, ...text]], rows, back };
}

/** The sheet's way into the guide. It is left out where only a GM could go on. */
export function guideButton(character: Character, rules: Ruleset, mayEdit: boolean): Button | undefined {
  const step = stepsDue(character, rules).find((one) => mayEdit || !isFreehand(one));
  const label = step === "path" ? "Choose a Path" : character.level > 1 ? "Level up" : "Finish your hero";
  return step && button(label, showGuide.id({ character: character.id }), "main");
}
