/** How events and prompts are put into words. Each feature words its own, and screens lay the result out. */

import type { z } from "zod";
import type { Roll } from "../model/dice.js";
import type { topics } from "../model/engine-events.js";
import type { Events, GameEvent } from "../model/events.js";
import type { Thrown, Who } from "../model/facts.js";
import { sumOf } from "../rules/describe.js";
import { marksOf } from "../rules/dice.js";
import type { Ruleset } from "../rules/ruleset.js";
import { type Line, say } from "./lines.js";

export type { Events, GameEvent };

export type Topic = (typeof topics)[number];

export interface Button {
  label: string;
  id: string;
  main?: boolean;
}

export interface MenuEntry {
  value: string;
  label: string;
  detail?: string | undefined;
  chosen?: boolean;
}

export interface Menu {
  placeholder: string;
  /** A long list takes several menus, and each needs an id of its own. */
  idOf(slot: number): string;
  entries: MenuEntry[];
}

export interface ShownDice {
  /** Whose dice these are, where there is more than one side. With any label, even an empty one, they are counted. */
  label?: Line | undefined;
  successes: number;
  /** Its band and any glitch, unless a heading has them. */
  marks?: string[] | undefined;
  roll?: Roll | undefined;
  sum?: string | undefined;
  reminders?: string[] | undefined;
}

export type Tone = "good" | "bad" | "harm" | "even" | "plain";

/** What leads a card. */
export interface Verdict {
  heading: Line;
  tone: Tone;
  /** The events whose card it goes on, and takes over, as damage does a defence's. */
  after?: (keyof Events)[];
  /** The events whose card it goes on, and whose heading it leaves, as an injury does damage's. */
  under?: (keyof Events)[];
}

export interface Portrait {
  /** Whose it is. */
  name: string;
  key: string;
  data: Uint8Array;
}

/** What someone wrote. One of `results` stands between each piece of `prose` and the next. */
export interface Speech {
  prose: string[];
  results: string[];
}

export interface Passage {
  /** The whole of it, as the log gives it. */
  line: Line;
  verdict?: Verdict | undefined;
  /** The line on a card, without what its heading and its dice already say. */
  brief?: Line | undefined;
  /** The type of the event that it words. */
  type?: keyof Events;
  topic?: Topic | undefined;
  note?: string | undefined;
  dice?: ShownDice[];
  /** Whose dice they are. Where the table is told all else, a GM is shown just the dice, under this name. */
  roller?: Who;
  speech?: Speech;
  /** It takes the portrait of whoever acted, as any passage with dice does. Only a reply looks one up. */
  pictured?: boolean | undefined;
  portrait?: Portrait | undefined;
  /** The next step that it offers. */
  button?: Button | undefined;
}

/** Every feature's words, and what each kind of prompt is called. */
export interface Phrasebook {
  words: Partial<Words>;
  promptNames: Map<string, string>;
}

export const promptName = ({ promptNames }: Phrasebook, category: string): string =>
  promptNames.get(category) ?? `${category} roll`;

export interface Wording {
  game: Phrasebook;
  rules: Ruleset;
  entry: number;
}

export type Words = { [Type in keyof Events]: (event: Events[Type], wording: Wording) => Passage | Passage[] };

/** Words for every event of one list. */
export type WordsFor<List extends readonly z.ZodType<{ type: keyof Events }>[]> = Pick<
  Words,
  z.infer<List[number]>["type"]
>;

export interface Question {
  line: Line;
  buttons?: Button[];
  menus?: Menu[];
}

export function shown(thrown: Thrown, label?: Who | string): ShownDice {
  const { band, glitch } = marksOf(thrown);
  return { ...shownBare(thrown, label), marks: [band, glitch && GLITCH].filter((mark) => typeof mark === "string") };
}

export const GLITCH = "Glitch";

/** For dice whose heading says what they came to. */
export function shownBare({ successes, pool, roll }: Thrown, label?: Who | string): ShownDice {
  return {
    label: label === undefined ? label : say`${label}`,
    successes,
    roll,
    sum: pool && sumOf(pool),
    reminders: pool?.secretReminders ? [...(pool.reminders ?? []), ...pool.secretReminders] : pool?.reminders,
  };
}

export function diceAlone(passage: Passage): Passage {
  const { roller, dice } = passage;
  return roller ? { line: [], dice: dice?.map((one) => ({ ...one, label: say`${roller}` })) } : passage;
}

/** The events must have been through `see`. */
export function passagesOf(events: GameEvent[], wording: Wording): Passage[] {
  return events.flatMap((event) => word(event.type, event, wording));
}

function word<Type extends keyof Events>(type: Type, event: Events[Type], wording: Wording): Passage[] {
  const inWords: Words[Type] | undefined = wording.game.words[type];
  if (!inWords) throw new Error(`No words for the event ${type}`);
  const worded = inWords(event, wording);
  return (Array.isArray(worded) ? worded : [worded]).map((passage) => ({ type, ...passage }));
}

/** A passage for each line that is there. */
export const said = (...all: (Line | false | undefined)[]): Passage[] => all.flatMap((line) => (line ? { line } : []));
