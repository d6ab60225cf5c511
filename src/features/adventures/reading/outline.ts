/** What each heading of a file is for, and what it is called. */

import { linesIn, type MarkdownDocument, type Section } from "../../../files/markdown/index.js";
import { keyOf, startOf, tidy } from "../../../model/names.js";
import { entriesOf, nameGiver } from "../../../rules/names.js";
import { cueLine } from "./labels.js";

type Shelf = "foe" | "hero" | "handout";

export interface Headed {
  section: Section;
  name: string;
  /** What the heading above says that it is. */
  shelf: Shelf | undefined;
}

const SHELVES: [Shelf, RegExp][] = [
  ["foe", /^(?:bestiary|foes|monsters|creatures|enemies|adversaries|npcs|stat ?blocks)$/],
  ["hero", /^(?:(?:ready-made|pre-?made|pre-?generated|player) )?(?:characters|heroes|pre-?gens)$/],
  ["handout", /^(?:player )?hand-?outs$/],
];

/** Without “Appendix B:”, a number or an emoji before it. */
const bare = (heading: string): string =>
  keyOf(heading).replace(/^\P{L}*(?:appendix(?: \w{1,3})?\P{L}+)?|\P{L}+$/gu, "");

const shelfUnder = ({ heading }: Section): Shelf | undefined =>
  SHELVES.find(([, spelling]) => spelling.test(bare(heading)))?.[0];

function shelved(section: Section, shelf: Shelf | undefined): Omit<Headed, "name">[] {
  // A heading with no text only groups those under it, as “Undead” does in a bestiary.
  const below = shelfUnder(section) ?? (section.blocks.length === 0 ? shelf : undefined);
  return [{ section, shelf }, ...section.children.flatMap((child) => shelved(child, below))];
}

/** The Bestiary heading itself may have a table of foes. */
export const isBestiary = (section: Section): boolean => shelfUnder(section) === "foe";

/** Every heading, in the order of the file. Text above the first is under one that has no words. */
export function outlineOf(document: MarkdownDocument): Headed[] {
  const all = shelved(document, undefined).filter(({ section }) => section.depth > 0 || section.source !== "");
  const handedOut = new Set(all.flatMap(({ section }) => handoutsNamedIn(section)));
  const free = nameGiver([]);
  return all.map(({ section, shelf }) => {
    const isHandout = handedOut.has(keyOf(section.heading)) && !handoutsNamedIn(section).length;
    const name = free(tidy(section.heading) || "Introduction");
    return { section, name, shelf: shelf ?? (isHandout ? "handout" : undefined) };
  });
}

/** A line may name one, or list several. */
const handoutsNamedIn = ({ blocks }: Section): string[] =>
  linesIn(blocks).flatMap((words) => {
    const { kind, value = "" } = cueLine(words) ?? {};
    return kind === "handout" ? [value, ...entriesOf(value)].map(keyOf) : [];
  });

/** The title in its front matter, or else a heading that stands alone at the top. */
export function titleOf({ frontMatter, children: [first, ...others] }: MarkdownDocument): string | undefined {
  const isTitle = first?.depth === 1 && (others.length === 0 || first.blocks.length === 0 || first.children.length > 0);
  const isOneOfMany = others.some((other) => other.blocks.length > 0 && !shelfUnder(other)) && first?.blocks.length;
  return startOf(tidy(frontMatter.get("title") || (isTitle && !isOneOfMany ? first.heading : ""))).trim() || undefined;
}
