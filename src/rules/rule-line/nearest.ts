/** The good phrase that is most like a bad one. */

import { closest, distance } from "fastest-levenshtein";
import { keyOf } from "../../model/names.js";
import { damageTypes } from "../../model/shapes.js";
import { familiesOf } from "./examples.js";
import { harmsIn, type Owner, type Vocabulary } from "./vocabulary.js";

const KEYWORDS = `and then action turn block impose below half encounter once endure with the hit dice against
  hazards move day all always attack brings call cost counter damage days dealt dodge each end
  fail for give halve heal immune need per ranged roll round rounds self success table taken`.split(/\s+/);

/** What people write in place of a keyword. */
const SYNONYMS = new Map(
  Object.entries({
    dmg: "damage",
    hurt: "damage",
    harm: "damage",
    deal: "damage",
    restore: "heal",
    regain: "heal",
    apply: "give",
    cause: "give",
    remove: "end",
    stop: "end",
    pay: "cost",
    resist: "immune",
    turns: "rounds",
    check: "roll",
  }),
);

/** The phrase with each word that is nearly a known one put right. */
export function respelled(phrase: string, words: Vocabulary): string {
  const { sheet, tracks, goals, tribulations, tables } = words;
  const named = [...tracks, ...tracks.flatMap(({ threats = [] }) => threats), ...goals, ...tribulations, ...tables];
  const all = [
    ...KEYWORDS,
    ...damageTypes,
    ...harmsIn(words),
    ...[...sheet.traits, ...named.map(({ name }) => name)].flatMap((name) => name.split(" ")),
  ];
  const byKey = new Map(all.toReversed().map((word) => [keyOf(word), word]));
  return phrase.replace(/\p{L}{3,}/gu, (word) => {
    const key = keyOf(word);
    const best = SYNONYMS.get(key) ?? closest(key, [...byKey.keys()]);
    const isNear = SYNONYMS.has(key) || distance(key, best) <= Math.ceil(key.length / 4) + +(key.length > 3);
    return isNear ? (byKey.get(best) ?? word) : word;
  });
}

/** Ready phrases, the likest first. The caller takes the first that it can read. */
export function nearestTo(phrase: string, words: Vocabulary, owner: Owner): string[] {
  const [number] = /\d+(?:d\d+)?/.exec(phrase) ?? [];
  const examples = familiesOf(words, owner).flatMap(({ phrases }) => phrases);
  const key = keyOf(respelled(phrase, words));
  const opensAlike = (example: string): boolean => key.split(" ").includes(keyOf(example).split(" ")[0] ?? "");
  const ranked = examples
    .map((example) => ({ example, far: distance(key, keyOf(example)) - (opensAlike(example) ? key.length : 0) }))
    .sort((a, b) => a.far - b.far)
    .map(({ example }) => example);
  const [best = ""] = ranked;
  return [number ? best.replace(/\d+(?:d\d+)?/, number) : best, ...ranked];
}
