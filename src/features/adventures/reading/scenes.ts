/** The text under one heading, as a scene or an appendix, with the foes, tables and clocks that it brings. */

import type { Block, Section, Unused } from "../../../files/markdown/index.js";
import { type Scene, type SceneBlock, sceneBodySchema } from "../../../model/adventures.js";
import { limits } from "../../../model/limits.js";
import { type Named, startOf } from "../../../model/names.js";
import { freeName } from "../../../rules/names.js";
import { onSheet, printedSheets, type SheetKind } from "../../../rules/traits.js";
import type { ReadNpc } from "../../bestiary/drafts.js";
import { type FoundTable, tablesIn } from "../../random-tables/reading/sections.js";
import { cut } from "../cutting.js";
import { digestOf } from "../digest.js";
import { foesIn } from "./foes.js";
import { heroIn } from "./heroes.js";
import { type Names, type PlacedCue, type ReadBlock, type Reading, sceneBlocks } from "./labels.js";
import { type Headed, isBestiary } from "./outline.js";
import { joinedProse, picturesIn, proseOf } from "./prose.js";

export interface ReadScene extends Omit<Scene, "id" | "adventureId" | "marks"> {
  found: Found;
  /** The rest of this, validated and as JSON. That is the slow part of storing it, so the worker does it. */
  body: string;
}

/** What is needed only while a scene is being saved. */
export interface Found extends Pick<Reading, "clocks" | "unused"> {
  /** The line of each cue, by its id, and of each part of a hero, by its text. */
  lines: Map<string, Omit<Unused, "why">>;
  tables: FoundTable[];
  foes: ReadNpc[];
}

interface Surroundings {
  names: Names;
  sheet: SheetKind;
  /** The names that scenes have, which grows with each instalment. */
  taken: Named[];
}

/** Without what the author hid, or set apart for the GM. */
function handoutIn({ blocks }: Section): string {
  const open = (all: Block[]): Block[] =>
    all.flatMap((block) =>
      block.kind === "quote" ? open(block.blocks) : block.kind === "comment" || block.kind === "callout" ? [] : block,
    );
  return joinedProse(proseOf(open(blocks), true)).replace(/(\*{1,2})(\S.*?)\1/g, "$2");
}

const button = (text: string, cue: Omit<PlacedCue, "text">): ReadBlock => ({ text, cues: [{ ...cue, text }] });

function pictureIn({ blocks }: Section, unused: Unused[]): ReadBlock[] {
  return picturesIn(blocks).flatMap(({ line, file, description }, at) => {
    const text = `**Picture:** ${startOf(description || file, limits.note)}`;
    if (at === 0) return button(text, { kind: "picture", value: file.slice(-limits.cueText), line });
    unused.push({ line, text: file, why: "A heading holds one picture. Give this one a heading of its own." });
    return { text };
  });
}

/** A cue is known by what it says, so that a button from before an edit never does something else. */
function withIds(blocks: ReadBlock[], lines: Found["lines"]): SceneBlock[] {
  const seen = new Map<string, number>();
  return blocks.map((block) => ({
    text: block.text,
    cues: block.cues?.map(({ kind, value, line, text }) => {
      const content = kind + (kind === "aloud" ? block.text : value);
      seen.set(content, (seen.get(content) ?? 0) + 1);
      const id = digestOf(content, seen.get(content));
      if (kind !== "aloud") lines.set(id, { line, text });
      return { id, kind, value };
    }),
  }));
}

function inInstalments(blocks: ReadBlock[]): ReadBlock[][] {
  const parts: ReadBlock[][] = [[]];
  let [length, cues] = [0, 0];
  for (const block of blocks) {
    [length, cues] = [length + block.text.length, cues + (block.cues?.length ?? 0)];
    if (length > limits.sceneText || cues > limits.cues) {
      parts.push([]);
      [length, cues] = [block.text.length, block.cues?.length ?? 0];
    }
    parts.at(-1)?.push(block);
  }
  return parts;
}

/** One scene, unless there is too much text for one. */
export function scenesUnder({ section, name, shelf }: Headed, { names, sheet, taken }: Surroundings): ReadScene[] {
  const { heading, depth, line } = section;
  const reading: Reading = { names, unused: [], clocks: [] };
  const isTrait = (typed: string): boolean => [sheet, printedSheets.traits].some((one) => onSheet(typed, one));
  const isEmpty = section.blocks.length === 0;
  const tabled = { ...section, blocks: section.blocks.filter(({ kind }) => kind === "table") };
  const foes =
    shelf === "foe" || isBestiary(section) ? foesIn(shelf === "foe" ? section : tabled, sheet, reading.unused) : [];
  const [foe] = foes;
  const made = shelf === "hero" ? heroIn(section, isTrait) : undefined;
  const handout = shelf === "handout" && !isEmpty ? handoutIn(section) : undefined;
  const { tables, unused } = handout === undefined && !foe && !made ? tablesIn(section) : { tables: [], unused: [] };
  const own = sceneBlocks(section.blocks, reading);
  const isTable = tables.length > 0 && section.blocks.length <= tables.length + 1 && !own.some(({ cues }) => cues);
  const kinds = [isEmpty && "heading", foe && "foe", made && "hero", handout !== undefined && "handout"] as const;
  const appendix: Scene["appendix"] = kinds.find(Boolean) || (isTable ? "table" : undefined);
  // A name is short, so the rest of a long heading would be lost.
  const headings = heading.length > limits.name ? cut(heading, limits.passage).map((text) => ({ text })) : [];
  const blocks = [
    ...headings,
    ...(handout === undefined ? [] : [button(`**Handout:** ${name}`, { kind: "handout", value: name, line })]),
    ...(isTable ? [] : own),
    ...tables.map((table) => button(`**Table:** ${table.name}`, { kind: "table", value: table.name, line })),
    ...(isTable ? own : []),
    ...pictureIn(section, reading.unused),
  ];
  const heroLines = [...(made?.lines ?? [])].map(([text, at]) => [text, { line: at, text }] as const);
  const found: Found = {
    lines: new Map(heroLines),
    tables,
    foes,
    clocks: reading.clocks,
    unused: [...reading.unused, ...unused],
  };

  const [parts, sources] = [inInstalments(blocks), cut(section.source, limits.sceneText)];
  // The Markdown is a little longer than its text, and the last scene takes what is left of it.
  const count = Math.max(parts.length, sources.length - 1);
  return Array.from({ length: count }, (_, at) => {
    const mine: Found = at === 0 ? found : { lines: new Map(), tables: [], foes: [], clocks: [], unused: [] };
    const scene = {
      name: at === 0 ? name : freeName(name, taken),
      appendix: at > 0 && !parts[at] ? ("heading" as const) : appendix,
      heading,
      depth,
      source: sources.slice(at, at === count - 1 ? undefined : at + 1).join(""),
      instalment: at || undefined,
      blocks: withIds(parts[at] ?? [], mine.lines),
      ...(at === 0 && { hero: made?.hero, handout }),
    };
    if (at > 0) taken.push(scene);
    const whole = { ...scene, digest: digestOf(scene) };
    return { ...whole, body: JSON.stringify(sceneBodySchema.parse(whole)), found: mine };
  });
}
