/** Finding a name from what was typed. This is looser than its key: Rene and René are two names, and an exact match wins. */
import { limits } from "../model/limits.js";
import { exactly, isPlain, keyOf, type Named, sameName, startOf, tidy } from "../model/names.js";
import { refuse } from "./refusal.js";
import { listed } from "./words.js";

/** A refusal offers all of a list of up to this many characters, which every skill and expertise makes. */
const SHORT_LIST = 300;

/** Letters that Unicode does not take apart, as they are typed on a keyboard without them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
};

/** Only Latin and Greek lose their marks. Elsewhere a mark makes another letter, as in й, が and most of Thai and Hindi. */
function withoutAccents(key: string): string {
  return key
    .normalize("NFD")
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek} ])\p{M}+|[\p{Cf}\p{Variation_Selector}]/gu, "")
    .normalize("NFC")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

interface Folded {
  key: string;
  /** Words, numbers and symbols, such as the + of Sword +1, without accents or punctuation. */
  words: string[];
  /** The words run together. Numbers stay apart, or Rat 1-2 would be Rat 12. */
  run: string;
}

function fold(name: string): Folded {
  const key = keyOf(name);
  const plain = (isPlain(key) ? key : withoutAccents(key)).replace(/[`ʻʼ]/g, "'");
  const words = plain.match(/[\p{L}\p{M}]+|\p{N}+|\p{S}/gu) ?? [];
  return { key, words, run: words.join(" ").replace(/(?<!\d) | (?!\d)/g, "") };
}

/** "grey lady" starts words of "The Grey Lady", in their order. */
function startsWords(words: string[], wanted: string[]): boolean {
  const found = words.reduce((count, word) => (word.startsWith(wanted[count] ?? " ") ? count + 1 : count), 0);
  return found > 0 && found === wanted.length;
}

/** How little of a name will do. Where any words at all may be given, the starts of a name's words are too little. */
const REACHES = ["whole", "start", "words", "part"] as const;
export type Reach = (typeof REACHES)[number];

/** The ways in which a name can answer to what was typed, the closest first. */
const LIKENESSES: [Reach, (name: Folded, typed: Folded) => boolean][] = [
  ["whole", (name, { key }) => name.key === key],
  ["whole", (name, { run }) => run !== "" && name.run === run],
  ["start", (name, { key }) => name.key.startsWith(key)],
  ["words", (name, { key }) => startsWords(name.key.split(" "), key.split(" "))],
  ["start", (name, { run }) => run !== "" && name.run.startsWith(run)],
  ["words", (name, { words }) => startsWords(name.words, words)],
  ["part", (name, { key, run }) => name.key.includes(key) || (run !== "" && name.run.includes(run))],
];

/** Those that answer to what was typed, in groups that are equally close, the closest first. */
function ranked<T extends Named>(typed: string, among: readonly T[], reach: Reach): T[][] {
  const wanted = fold(typed);
  const tests = LIKENESSES.filter(([needs]) => REACHES.indexOf(needs) <= REACHES.indexOf(reach));
  const groups = tests.map((): T[] => []);
  for (const one of among) {
    const name = fold(one.name);
    groups[tests.findIndex(([, test]) => test(name, wanted))]?.push(one);
  }
  return groups.filter((group) => group.length > 0);
}

/** For suggestions: whatever a lookup could mean, in the order that it would, and then names that only hold the text. */
export function search<T extends Named>(typed: string, among: readonly T[]): readonly T[] {
  return keyOf(typed) === "" ? among : ranked(typed, among, "part").flat();
}

/** The one that `typed` means, if any. Refuses when it could mean several. */
export function match<T extends Named>(typed: string, among: readonly T[], reach: Reach = "words"): T | undefined {
  const exact = exactly(typed, among);
  if (exact || keyOf(typed) === "") return exact;
  const [found = []] = ranked(typed, among, reach);
  if (found.length < 2) return found[0];
  const areAlike = new Set(found.map(({ name }) => foldOf(name))).size === 1;
  return refuse(`“${typed}” could mean ${namesOf(found)}. Type ${areAlike ? "it exactly" : "more of the name"}.`);
}

/** A name without its accents, punctuation and spaces, unless it has nothing else. Never store it: two names may share one. */
export const foldOf = (name: string): string => fold(name).run || keyOf(name);

export const foldAlike = (one: string, other: string): boolean => foldOf(one) === foldOf(other);

export function choose<T extends Named>(typed: string, among: readonly T[], kind: string): T {
  const wayOut = among.length > 0 ? ` Choose ${namesOf(among)}.` : "";
  return match(typed, among) ?? refuse(`There is no ${kind} called “${typed}”.${wayOut}`);
}

export function chooseWord<T extends string>(typed: string, words: readonly T[], kind: string): T {
  const named = words.map((name) => ({ name }));
  return choose(typed, named, kind).name;
}

function namesOf(among: readonly Named[]): string {
  const names = among.map(({ name }) => name);
  return listed(names, "or", names.join().length <= SHORT_LIST ? names.length : undefined);
}

/** The entries of a typed list such as `sword, rope; torch`. */
export function entriesOf(typed: string): string[] {
  return typed.split(/[,;]/).map(tidy).filter(Boolean);
}

/** Like `entriesOf`, but a known name that has a comma in it stays whole. */
export function entriesAmong(typed: string, known: readonly Named[]): string[] {
  if (exactly(typed, known)) return [typed];
  const parted = known.filter(({ name }) => entriesOf(name).length > 1).sort((a, b) => b.name.length - a.name.length);
  const rest = entriesOf(typed);
  const entries: string[] = [];
  while (rest.length > 0) {
    const next = (isLike: typeof sameName): Named | undefined =>
      parted.find(({ name }) => entriesOf(name).every((part, at) => isLike(part, rest[at] ?? "")));
    const exact = next(sameName);
    const whole = exact ?? next(foldAlike);
    const parts = rest.splice(0, whole ? entriesOf(whole.name).length : 1);
    entries.push(exact?.name ?? parts.join(", "));
  }
  return entries;
}

/** `name`, or failing that `name 2`, `name 3` and so on, cut to fit the limit. */
export function freeName(name: string, taken: readonly Named[], firstNumber?: number): string {
  return nameGiver(taken)(name, firstNumber);
}

/** Gives one free name after another. Each takes no longer for those that came before it. */
export function nameGiver(taken: readonly Named[]): (name: string, firstNumber?: number) => string {
  const keys = new Set(taken.map((other) => keyOf(other.name)));
  const lastNumbers = new Map<string, number | undefined>();
  return (name, firstNumber) => {
    for (let number = lastNumbers.get(keyOf(name)) ?? firstNumber; ; number = (number ?? 1) + 1) {
      const suffix = number === undefined ? "" : ` ${number}`;
      const candidate = startOf(tidy(name), limits.name - suffix.length).trimEnd() + suffix;
      if (keys.has(keyOf(candidate))) continue;
      keys.add(keyOf(candidate));
      lastNumbers.set(keyOf(name), number);
      return candidate;
    }
  };
}
