/** The NPCs on a page of Markdown: in tables, and under headings of their own. */

import type { Grid } from "../../files/grid.js";
import {
  type Block,
  type BlockOf,
  isStruckOut,
  type MarkdownDocument,
  readMarkdown,
  type Section,
  sectionsIn,
  standing,
  unquoted,
} from "../../files/markdown/index.js";
import { startOf } from "../../model/names.js";
import type { SheetKind } from "../../rules/traits.js";
import { rateHeader } from "./columns.js";
import type { ReadNpc } from "./drafts.js";
import { npcIn } from "./stat-blocks.js";

interface Page {
  grids: Grid[];
  npcs: ReadNpc[];
  /** The first few headings whose text has no numbers. */
  unread: string[];
}

const MOST_NOTED = 10;

const titlesOf = ({ head }: BlockOf<"table">): string[] => head.cells.map(({ text }) => text);

export function gridOf(table: BlockOf<"table">): Grid {
  const { rows } = table;
  const struck = new Set(
    rows.filter(({ cells }) => cells.some((cell) => isStruckOut(cell) && /\p{L}{2}/u.test(cell.text))),
  );
  const kept = rows.filter((row) => !struck.has(row) && row.cells.some(({ text }) => text !== ""));
  return {
    titles: titlesOf(table),
    rows: kept.map(({ line, cells }) => ({ row: line, cells: cells.map(standing) })),
    outside: [...struck].map(({ line }) => line),
    full: false,
  };
}

export const listsNpcs = (block: Block, sheet: SheetKind): block is BlockOf<"table"> =>
  block.kind === "table" && rateHeader(titlesOf(block), sheet) > 0;

/** A note in Obsidian may be one NPC, with its numbers in its front matter. */
function noteOf(page: MarkdownDocument): Pick<Section, "heading" | "line" | "blocks"> {
  const { frontMatter, children } = page;
  const fields = [...frontMatter].filter(([key]) => key !== "name" && key !== "title");
  const text = fields.map(([key, value]) => `${key}: ${value}`).join("\n");
  const heading = frontMatter.get("name") ?? frontMatter.get("title") ?? children[0]?.heading ?? "";
  return { heading, line: 1, blocks: [{ kind: "code", line: 1, text, source: text }] };
}

export function readPage(text: string, sheet: SheetKind): Page {
  // Some editors box a whole stat block in a quote, with its heading.
  const page = readMarkdown(/^> ?#{1,6} /m.test(text) ? text.replace(/^> ?/gm, "") : text);
  const isList = (block: Block): block is BlockOf<"table"> => listsNpcs(block, sheet);
  const ownBlocks = ({ blocks }: Pick<Section, "blocks">): Block[] =>
    unquoted(blocks).filter((block) => !isList(block));
  const sections = sectionsIn(page);
  const grids = sections.flatMap(({ blocks }) => unquoted(blocks).filter(isList)).map(gridOf);
  const note = noteOf(page);
  const whole = npcIn(note, sheet) && npcIn({ ...note, blocks: [note, ...sections].flatMap(ownBlocks) }, sheet);
  if (whole) return { grids, npcs: [whole], unread: [] };

  const alone = new Map(sections.map((one) => [one, npcIn({ ...one, blocks: ownBlocks(one) }, sheet)]));
  // A heading such as Tactics belongs to the NPC above it.
  const partsOf = (section: Section): Section[] => [
    section,
    ...section.children.flatMap((child) => (alone.get(child) ? [] : partsOf(child))),
  ];
  const read = new Set<Section>();
  const npcs = sections.flatMap((section) => {
    const npc = alone.get(section);
    const parts = npc ? partsOf(section) : [];
    for (const part of parts) read.add(part);
    return (parts.length > 1 ? npcIn({ ...section, blocks: parts.flatMap(ownBlocks) }, sheet) : npc) ?? [];
  });
  const unread = sections.filter((one) => !read.has(one) && ownBlocks(one).some((block) => block.text !== ""));
  return {
    grids,
    npcs,
    unread: unread.slice(0, MOST_NOTED).map((one) => startOf(one.heading || (ownBlocks(one)[0]?.text ?? ""))),
  };
}
