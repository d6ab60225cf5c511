/** What an item is by its name, from the list in `games/gear.json`. */

import { z } from "zod";
import { distances } from "../../model/abilities.js";
import { type Item, itemSchema } from "../../model/character.js";
import type { Assumed } from "../../model/item-events.js";
import { lettersOf } from "../../model/names.js";
import { readShipped } from "../../model/shipped.js";

/** Names are compared without their spaces, so that a long sword is a longsword. */
const runOf = (text: string): string => lettersOf(text).replaceAll(" ", "");
const runs = z.string().transform((list) => list.split(",").map(runOf));

const kindSchema = z.strictObject({
  /** Each counts at the end of a name, as in “rusty sword”. */
  names: runs,
  /** These have other senses, so each counts only as a whole name. */
  alone: runs.default([]),
  weight: itemSchema.shape.weight,
  armor: z.int().optional(),
  harm: z.string().optional(),
  range: z.enum(distances).optional(),
  /** It is fought with in the hand, though it can be thrown. */
  melee: z.boolean().optional(),
  bundle: z.boolean().optional(),
  uses: z.int().optional(),
  /** A rule line. */
  does: z.string().optional(),
  coin: z.boolean().optional(),
});

type Kind = z.infer<typeof kindSchema>;

/** A “pair of daggers” is daggers, as a pair is one of the `measures`. A `harmless` word makes a weapon or armour none. */
const { kinds, measures, harmless, starting } = readShipped(
  "gear.json",
  z.strictObject({ measures: runs, harmless: runs, starting: z.array(z.string()), kinds: z.array(kindSchema) }),
);

/** What a new character is offered. */
export const startingGear: readonly string[] = starting;

const PLURALS: [RegExp, string][] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ives$/, "ife"],
  [/ies$/, "y"],
  [/^pieces/, "piece"],
];

const indexOf = (list: "names" | "alone"): Map<string, Kind> =>
  new Map(kinds.flatMap((kind) => kind[list].map((name) => [name, kind] as const)));
const index = { names: indexOf("names"), alone: indexOf("alone") };

function kindCalled(words: string[], lists: (keyof typeof index)[]): Kind | undefined {
  const run = words.join("");
  const forms = [run, ...PLURALS.map(([plural, one]) => run.replace(plural, one))];
  return forms.flatMap((form) => lists.map((list) => index[list].get(form))).find(Boolean);
}

const wordsOf = (text: string): string[] => lettersOf(text).replaceAll("armour", "armor").split(" ");

/** What follows one of these describes the thing, and is not the thing: a scroll of shield, a map to the sword. */
const LINKS = ["of", "with", "for", "from", "in", "on", "to", "about", "called", "named"];
const REMARK = /[([,:;]| [-–—] /;

/** English puts the thing itself last, so sword oil is oil. The longest name that fits is meant. */
function kindOfWords(words: string[]): Kind | undefined {
  const link = words.findIndex((word, at) => at > 0 && LINKS.includes(word));
  const head = link < 0 ? words : words.slice(0, link);
  const whole = kindCalled(words, ["names", "alone"]);
  if (whole || head.includes("and")) return whole;
  const last = head.map((_, at) => kindCalled(words.slice(at), ["names"])).find(Boolean);
  if (last || link < 0) return last;
  const isMeasure = words[link] === "of" && measures.some((one) => [one, `${one}s`].includes(head.at(-1) ?? ""));
  return kindOfWords(isMeasure ? words.slice(link + 1) : head);
}

function kindOf(name: string): Kind | undefined {
  const [first = ""] = name.replace(/[&/]| \+ /g, " and ").split(REMARK);
  return kindOfWords(wordsOf(first));
}

/** A weapon's range: as it was typed, or else the usual one for its name. */
export function rangeOf({ name, range, ranged }: Pick<Item, "name" | "range" | "ranged">): NonNullable<Item["range"]> {
  if (range) return range;
  const { range: usual = "close", melee } = kindOf(name) ?? {};
  if (ranged) return usual === "close" ? "near" : usual;
  return melee ? usual : "close";
}

/** The details that an item of this name usually has. Gives nothing for a name that the list does not know. */
export function commonDetails(name: string): Assumed | undefined {
  const kind = kindOf(name);
  if (!kind) return undefined;
  const { weight, armor, harm, range = "close", melee, bundle, uses } = kind;
  if ((harm ?? armor) && wordsOf(name).some((word) => harmless.includes(word))) return undefined;
  return { weight, armor, harm, ranged: (range !== "close" && !melee) || undefined, bundle, uses };
}

/** What an item of this name usually does, as a rule line. */
export const commonRule = (name: string): string | undefined => kindOf(name)?.does;

/** Only a whole name is plain money. A lucky coin is a keepsake. */
export const isCoin = (name: string): boolean =>
  !/\d/.test(name) && kindCalled(wordsOf(name), ["names", "alone"])?.coin === true;
