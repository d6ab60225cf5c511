/** Parses one piece, and turns the parser's tree into blocks. */

import type { Blockquote, List, Nodes, Paragraph, RootContent, Table } from "mdast";
import { fromMarkdown, type Options } from "mdast-util-from-markdown";
import { gfmStrikethroughFromMarkdown } from "mdast-util-gfm-strikethrough";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTaskListItemFromMarkdown } from "mdast-util-gfm-task-list-item";
import { gfmStrikethrough } from "micromark-extension-gfm-strikethrough";
import { gfmTable } from "micromark-extension-gfm-table";
import { gfmTaskListItem } from "micromark-extension-gfm-task-list-item";
import { joinedLines, linesOf } from "./inline.js";
import type { Block, ListItem, Placed, SourceLine, Words } from "./shapes.js";

/** Indented text is prose, and the others have been dealt with before the parser. */
const UNUSED = ["codeIndented", "htmlFlow", "htmlText", "definition"];

const OPTIONS: Options = {
  extensions: [gfmTable(), gfmStrikethrough({ singleTilde: false }), gfmTaskListItem(), { disable: { null: UNUSED } }],
  mdastExtensions: [gfmTableFromMarkdown(), gfmStrikethroughFromMarkdown(), gfmTaskListItemFromMarkdown()],
};

const CALLOUT = /^\[!([^[\]]+)\][+-]?\s*(.*)$/;

export interface Heading extends Placed {
  kind: "heading";
  depth: number;
  first: SourceLine | undefined;
  last: SourceLine | undefined;
}

const textOfAll = (parts: { text: string }[]): string =>
  parts
    .map(({ text }) => text)
    .filter(Boolean)
    .join("\n");

const startOf = (node: Nodes): number => node.position?.start.line ?? 1;

class PieceReader {
  readonly #text: string;
  readonly #lines: SourceLine[];

  constructor(lines: SourceLine[]) {
    this.#lines = lines;
    this.#text = lines.map(({ text }) => text).join("\n");
  }

  read(): (Block | Heading)[] {
    return fromMarkdown(this.#text, OPTIONS).children.flatMap((node): (Block | Heading)[] => {
      if (node.type !== "heading") return this.#blocks(node);
      const [first, last] = [this.#lines[startOf(node) - 1], this.#lines[(node.position?.end.line ?? 1) - 1]];
      const words = this.#words(node);
      const heading = this.#placed(node, joinedLines(words, 0).text);
      return [{ kind: "heading", depth: node.depth, first, last, ...heading }, ...picturesIn(words)];
    });
  }

  #lineOf = (at: number): number => this.#lines[at - 1]?.line ?? 0;

  #placed(node: Nodes, text: string): Placed {
    const source = this.#text.slice(node.position?.start.offset, node.position?.end.offset);
    return { line: this.#lineOf(startOf(node)), text, source };
  }

  #words(node: Extract<Nodes, { type: "paragraph" | "heading" | "tableCell" }>): Words[] {
    return linesOf(node.children, startOf(node), this.#lineOf);
  }

  #blocks(node: RootContent): Block[] {
    switch (node.type) {
      case "paragraph":
        return this.#paragraph(node);
      // In a quote or a list, a heading starts no section.
      case "heading":
        return this.#paragraph({ ...node, type: "paragraph" });
      case "blockquote":
        return [this.#quote(node)];
      case "list":
        return [this.#list(node)];
      case "table":
        return this.#table(node);
      case "code":
        return [{ kind: "code", ...this.#placed(node, node.value) }];
      default:
        return [];
    }
  }

  #paragraph(node: Paragraph): Block[] {
    const all = this.#words(node);
    const lines = all.filter(({ spans }) => spans.some(({ text, picture }) => !picture && text.trim() !== ""));
    const placed = this.#placed(node, textOfAll(lines));
    const comment = /^%% (.*) %%$/.exec(placed.source)?.[1];
    if (comment) return [{ kind: "comment", ...placed, text: comment }];
    return lines.length > 0 ? [{ kind: "paragraph", lines, ...placed }, ...picturesIn(all)] : picturesIn(all);
  }

  #quote(node: Blockquote): Block {
    const blocks = node.children.flatMap((child) => this.#blocks(child));
    const [first, ...rest] = blocks;
    const [top, ...lines] = first?.kind === "paragraph" ? first.lines : [];
    const [, type, title = ""] = CALLOUT.exec(top?.text ?? "") ?? [];
    if (!type || !first) return { kind: "quote", blocks, ...this.#placed(node, textOfAll(blocks)) };
    const source = first.source.replace(/^.*\n[\s>]*/, "");
    if (lines[0]) rest.unshift({ kind: "paragraph", lines, line: lines[0].line, text: textOfAll(lines), source });
    const placed = this.#placed(node, textOfAll([{ text: title }, ...rest]));
    return { kind: "callout", type: type.toLowerCase(), title, blocks: rest, ...placed };
  }

  #list(node: List): Block {
    const items = node.children.map((item): ListItem => {
      const blocks = item.children.flatMap((child) => this.#blocks(child));
      const placed = this.#placed(item, textOfAll(blocks));
      const number = node.ordered ? { number: Number.parseInt(placed.source, 10) } : {};
      return { ...placed, ...number, ...(typeof item.checked === "boolean" && { checked: item.checked }), blocks };
    });
    return { kind: "list", items, ...this.#placed(node, textOfAll(items)) };
  }

  #table(node: Table): Block[] {
    const all = node.children.map((row) => {
      const line = this.#lineOf(startOf(row));
      return { line, cells: row.children.map((cell) => joinedLines(this.#words(cell), line)) };
    });
    const [head = { line: 0, cells: [] }, ...rows] = all;
    const text = all.map(({ cells }) => cells.map((cell) => cell.text).join(" | ")).join("\n");
    return [{ kind: "table", head, rows, ...this.#placed(node, text) }];
  }
}

function picturesIn(lines: Words[]): Block[] {
  return lines.flatMap(({ line, spans }) =>
    spans.flatMap(({ text, picture }): Block[] =>
      picture ? [{ kind: "picture", picture, line, text, source: `![${text}](<${picture}>)` }] : [],
    ),
  );
}

export const blocksOf = (lines: SourceLine[]): (Block | Heading)[] => new PieceReader(lines).read();
