/** The one reader of Markdown, as Obsidian, Notion, Google Docs, wikis and people write it. */

import { refuse } from "../../rules/refusal.js";
import { blocksOf, type Heading } from "./blocks.js";
import { frontMatterOf, unwrapped, withCommentsApart } from "./hidden.js";
import { withoutHtml } from "./html.js";
import { textOfSpans } from "./inline.js";
import { piecesOf } from "./pieces.js";
import type { Block, MarkdownDocument, Section, SourceLine, Words } from "./shapes.js";
import { isRule, tidied } from "./tidy.js";

export type { Block, BlockOf, ListItem, MarkdownDocument, Section, Span, TableRow, Unused, Words } from "./shapes.js";

const MOST_LINES = 100_000;

/** Anything longer than a form's text belongs in the uploads' worker. */
export function readMarkdown(text: string): MarkdownDocument {
  const { frontMatter, body } = frontMatterOf(unwrapped(sourceLines(text)));
  const lines = tidied(withoutHtml(withCommentsApart(body)));
  const parts: (Block | Heading)[] = [];
  for (const piece of piecesOf(lines)) {
    for (const [at, part] of blocksOf(piece.lines).entries()) {
      const above = parts.at(-1);
      if (!(at === 0 && piece.continues && above && joinTo(above, part))) parts.push(part);
    }
  }
  return { ...outlineOf(parts, lines), frontMatter };
}

function sourceLines(text: string): SourceLine[] {
  const lines = text
    // A style sheet is no prose. Its lines stay, empty, so that the rest keep their numbers.
    .replace(/^<style[^<>]*>[^<]*<\/style>/gim, (sheet) => sheet.replace(/[^\r\n]+/g, ""))
    .replace(/[\uFEFF\u200B]/g, "")
    .replace(/[\u00A0\u202F]/g, " ")
    .replace(/[\v\u2028\u2029]/g, "<br>")
    .split(/\r{0,3}\n|\r/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) refuse("That file has over 100,000 lines. Split it into several.");
  return lines.map((one, at) => ({ line: at + 1, text: one }));
}

/** Puts together a block that was cut in two. False if they are two blocks after all. */
function joinTo(above: Block | Heading, part: Block | Heading): boolean {
  if (above.kind === "list" && part.kind === "list") above.items.push(...part.items);
  else if (above.kind === "paragraph" && part.kind === "paragraph") above.lines.push(...part.lines);
  else if (above.kind === "table" && part.kind === "table") above.rows.push(...part.rows);
  else if ("blocks" in above && part.kind === "quote") above.blocks.push(...part.blocks);
  else return false;
  // The second half of a table repeats the header.
  above.text += `\n${part.kind === "table" ? part.text.replace(/^.*\n/, "") : part.text}`;
  above.source += `\n${part.kind === "table" ? part.source.replace(/^.*\n.*\n/, "") : part.source}`;
  return true;
}

function outlineOf(parts: (Block | Heading)[], lines: SourceLine[]): Section {
  const root: Section = { heading: "", depth: 0, line: 1, blocks: [], source: "", children: [] };
  const open = [root];
  let [section, from] = [root, 0];
  const sourceUpTo = (end: number): string =>
    lines
      .slice(from, end)
      .map(({ text }) => text)
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
  for (const part of parts) {
    if (part.kind !== "heading") section.blocks.push(part);
    // Google Docs writes an empty heading for a blank line in a heading's style.
    else if (part.text !== "" && part.first && part.last) {
      section.source = sourceUpTo(lines.indexOf(part.first, from));
      from = lines.indexOf(part.last, from) + 1;
      section = { heading: part.text, depth: part.depth, line: part.line, blocks: [], source: "", children: [] };
      while ((open.at(-1)?.depth ?? 0) >= part.depth) open.pop();
      open.at(-1)?.children.push(section);
      open.push(section);
    }
  }
  section.source = sourceUpTo(lines.length);
  return root;
}

/** The section and all below it, in the order of the file. */
export const sectionsIn = (section: Section): Section[] => [section, ...section.children.flatMap(sectionsIn)];

/** The text without what is struck out. */
export const standing = ({ spans }: Words): string => textOfSpans(spans.filter(({ struck }) => !struck));

export const isStruckOut = (words: Words): boolean =>
  words.text !== "" && !/[\p{L}\p{N}]/u.test(standing(words)) && words.spans.some(({ struck }) => struck);

/** The blocks, with those of each quote and callout in its place. */
export const unquoted = (blocks: Block[]): Block[] =>
  blocks.flatMap((block) => ("blocks" in block ? unquoted(block.blocks) : block));

/** Every line of prose in the blocks, however deep in lists and quotes. */
export const linesIn = (blocks: Block[]): Words[] =>
  unquoted(blocks).flatMap((block) => {
    if (block.kind === "list") return block.items.flatMap((item) => linesIn(item.blocks));
    return block.kind === "paragraph" ? block.lines : [];
  });

const HEADING_OR_TAG = /^[\s>]*#{1,6}\s+\S|^\s*<(?:table|[ou]l|h[1-6])[\s>]/i;
const INLINE_MARKS = /\*\*\S|__\w|~~\S|`[^`\n]+`|\]\(|\[\[|<\/[a-z]+>/;

export const hasInlineMarks = (text: string): boolean => INLINE_MARKS.test(text);

/** It has front matter, a heading or a table. In plain lines, a star or a bar means only itself. */
export const looksLikeMarkdown = (text: string): boolean =>
  /^\s*---\s*[\r\n]\w+:/.test(text.slice(0, 100)) ||
  text.split(/[\r\n]+/).some((line) => HEADING_OR_TAG.test(line) || isRule(line));
