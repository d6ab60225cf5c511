/** A scene's text, sorted into prose, passages to read aloud and the labelled lines that are buttons. */

import { type Block, standing, type Unused, type Words } from "../../../files/markdown/index.js";
import { type Cue, type SceneBlock, SECRET } from "../../../model/adventures.js";
import { limits } from "../../../model/limits.js";
import { keyOf, nameSchema, startOf } from "../../../model/names.js";
import { cut } from "../cutting.js";
import { joinedProse, type ProseLine, proseOf } from "./prose.js";

type Label = Exclude<Cue["kind"], "aloud" | "picture">;

/** A cue, with where it was written. It gets its id once its scene is whole. */
export type PlacedCue = Omit<Cue, "id"> & Pick<Unused, "line" | "text">;

export interface ReadBlock extends Pick<SceneBlock, "text"> {
  cues?: PlacedCue[];
}

/** What a line may name. */
export interface Names {
  /** Gives the scene's own name, or nothing. */
  scene(typed: string): string | undefined;
  isKnown(typed: string): boolean;
}

export interface Reading {
  names: Names;
  unused: Unused[];
  clocks: { name: string; max: number | undefined; secret: boolean; line: number }[];
}

const LABELS: [Label, RegExp][] = [
  ["check", /^checks?$/],
  ["fear", /^fear$/],
  ["foes", /^foes?$/],
  ["loot", /^loot$/],
  ["handout", /^hand-?outs?$/],
  ["table", /^tables?$/],
  ["clock", /^clocks?$/],
  ["next", /^next(?: scene)?$/],
];
/** Obsidian's inline fields have two colons. */
const LABELLED = /^([\p{L} -]{3,12}?) ?(?:::?|：) ?(.*)$/u;
const CLOCK = /^(.+?)(?:[ ,:]+\(?(?:0 ?\/ ?)?(\d+)(?: segments)?\)?)?([ ,]+\(?secret\)?)?\.?$/i;
const THE_END = /^(?:the end|end|none)\.?$/i;

export function labelled(words: Words | undefined): { label: string; value: string } | undefined {
  const [, label, value = ""] = (words && LABELLED.exec(standing(words))) || [];
  return label === undefined ? undefined : { label: keyOf(label), value };
}

interface CueLine {
  kind: Label;
  value: string;
  words: Words;
}

export function cueLine(words: Words | undefined): CueLine | undefined {
  const { label = "", value = "" } = labelled(words) ?? {};
  const [kind] = LABELS.find(([, spelling]) => spelling.test(label)) ?? [];
  return kind && words && { kind, value, words };
}

/** A link names what it leads to. With none, the names are parted by commas, “or” or “and”. */
function namesIn({ spans }: Words, value: string, { isKnown }: Names): string[] {
  const linked = spans.flatMap(({ page, url, text, struck }) => {
    if (struck || (page ?? url) === undefined) return [];
    const target = (page ?? url ?? "").split(/[#/]/).findLast(Boolean) ?? "";
    return [target.replace(/%20/g, " ").replace(/\.md$/, ""), page ?? "", text].find(isKnown) ?? text;
  });
  if (linked.length > 0) return [...new Set(linked)];
  const parted = (text: string, mark: RegExp): string[] => (isKnown(text) ? [text] : text.split(mark));
  const names = parted(isKnown(value) ? value : value.replace(/\.$/, ""), /[;,]/).flatMap((part) =>
    parted(part, /(?:^| )(?:or|and) /),
  );
  return names.map((name) => name.trim()).filter(Boolean);
}

function valuesIn(kind: Label, value: string, words: Words, reading: Reading): string[] {
  const unusable = (why: string): [] => {
    reading.unused.push({ line: words.line, text: words.text, why });
    return [];
  };
  if (value === "") return unusable("It has nothing after the colon.");
  if (value.length > limits.cueText) return unusable(`A labelled line can be ${limits.cueText} characters long.`);
  if (kind === "clock")
    return value.split(/;|(?<=\d|secret\)?), (?!\(?secret)/i).flatMap((one) => {
      const [, typed, size, secret] = CLOCK.exec(one.trim()) ?? [];
      const [name, max] = [nameSchema.safeParse(typed).data, size === undefined ? undefined : Number(size)];
      if (!name || max === 0 || (max ?? 1) > limits.amount) return unusable("Write a clock like “Tide 6”.");
      reading.clocks.push({ name, max, secret: !!secret, line: words.line });
      return name;
    });
  if (kind === "table" && SECRET.test(value))
    return namesIn(words, value.replace(SECRET, ""), reading.names).map((name) => `${name} (secret)`);
  if (kind === "handout" || kind === "table") return namesIn(words, value, reading.names);
  if (kind !== "next") return [value];
  if (THE_END.test(value) && !reading.names.scene(value)) return [""];
  return namesIn(words, value, reading.names).flatMap(
    (typed) => reading.names.scene(typed) ?? unusable(`There is no scene called “${startOf(typed)}”.`),
  );
}

/** Neighbouring quotes are read at one tap. A labelled line is the GM's even inside a quote. */
export function sceneBlocks(blocks: Block[], reading: Reading): ReadBlock[] {
  const lines = proseOf(blocks);
  const read: ReadBlock[] = [];
  let run: ProseLine[] = [];
  const endRun = (): void => {
    const [first] = run;
    for (const text of first ? cut(joinedProse(run), limits.passage).map((one) => one.trim()) : [])
      read.push({ text, cues: first?.aloud ? [{ kind: "aloud", value: "", line: 0, text }] : undefined });
    run = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? { text: "" };
    const cue = cueLine(line.words);
    if (cue || !line.aloud !== !run[0]?.aloud) endRun();
    if (!cue) {
      run.push(line);
      continue;
    }
    const items = cue.value === "" ? listAfter(lines, at) : [];
    at += items.length;
    const text = joinedProse([line, ...items.map((item) => ({ ...item, opens: false }))]);
    const cues = cuesIn(cue, items, reading).slice(0, limits.cues);
    for (const [place, piece] of cut(text, limits.passage).entries())
      read.push({ text: piece, cues: place === 0 && cues.length > 0 ? cues : undefined });
  }
  endRun();
  return read;
}

function listAfter(lines: ProseLine[], at: number): ProseLine[] {
  let end = at + 1;
  const isBelow = (one: ProseLine | undefined): boolean => !!one?.listed && (one.depth ?? 0) > (lines[at]?.depth ?? 0);
  while (isBelow(lines[end]) && !cueLine(lines[end]?.words)) end++;
  return lines.slice(at + 1, end);
}

/** A list under a bare label is one fight or one haul, and otherwise a button for each item. */
function cuesIn(cue: CueLine, items: ProseLine[], reading: Reading): PlacedCue[] {
  const { kind } = cue;
  const listed = items.flatMap(({ words }) => (words && standing(words) ? { words, value: standing(words) } : []));
  const together = { words: cue.words, value: listed.map(({ value }) => value).join("\n") };
  const sources = listed.length === 0 ? [cue] : kind === "foes" || kind === "loot" ? [together] : listed;
  return sources.flatMap(({ words, value: typed }) =>
    valuesIn(kind, typed, words, reading).map((value) => ({ kind, value, line: words.line, text: words.text })),
  );
}
