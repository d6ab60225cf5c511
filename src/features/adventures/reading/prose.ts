/** Markdown as a card shows it: lines of words, with marks for bold and italics and no others. */

import type { Block, Span, Words } from "../../../files/markdown/index.js";

/** One line of a card. `words` is what it was made from, unless it is part of a table or of code. */
export interface ProseLine {
  text: string;
  words?: Words;
  /** It begins a paragraph, a list or a table. */
  opens?: boolean;
  /** It is an item of a list. */
  listed?: boolean;
  /** How many lists it is in. */
  depth?: number;
  aloud?: boolean;
}

const READ_ALOUD = /^(?:quote|cite|read-?aloud|boxed|narration)$/;

const markOf = ({ bold, italic }: Span): string => (bold ? "**" : italic ? "*" : "");

function marked({ spans }: Words, aloud: boolean): string {
  const runs: { mark: string; text: string }[] = [];
  for (const span of spans.filter(({ picture, struck }) => !picture && !(aloud && struck))) {
    const [run, text] = [runs.at(-1), span.struck ? `~~${span.text}~~` : span.text];
    if (run?.mark === markOf(span)) run.text += text;
    else runs.push({ mark: markOf(span), text });
  }
  const styled = runs.map(({ mark, text }) => (text.trim() ? text.replace(text.trim(), `${mark}$&${mark}`) : text));
  return styled.join("").replace(/\s+/g, " ").trim();
}

function linesIn(block: Block, aloud: boolean): ProseLine[] {
  const opening = (lines: ProseLine[]): ProseLine[] => lines.map((one, at) => (at ? one : { ...one, opens: true }));
  switch (block.kind) {
    case "paragraph":
      return opening(block.lines.map((words) => ({ text: marked(words, aloud), words, aloud })));
    case "quote":
      return proseOf(block.blocks, true);
    case "callout": {
      const title = block.title === "" ? [] : [{ text: `**${block.title}**`, opens: true }];
      return [...title, ...proseOf(block.blocks, READ_ALOUD.test(block.type))];
    }
    case "list":
      return opening(
        block.items.flatMap(({ blocks, number, checked }) => {
          const bullet = checked === undefined ? (number === undefined ? "•" : `${number}.`) : checked ? "☑" : "☐";
          return proseOf(blocks, aloud).map((one, at) => {
            const text = at === 0 ? `${bullet} ${one.text}` : one.text.replace(/^•/, "◦");
            return { ...one, text, opens: false, listed: one.listed || at === 0, depth: (one.depth ?? 0) + 1 };
          });
        }),
      );
    case "table": {
      const rows = [block.head, ...block.rows].map(({ cells }) => cells.map((cell) => marked(cell, aloud)));
      return opening(rows.map((cells) => ({ text: cells.filter(Boolean).join(" · "), aloud })));
    }
    case "picture":
      return [];
    default:
      return opening(block.text.split("\n").map((text) => ({ text, aloud: aloud && block.kind === "code" })));
  }
}

export const proseOf = (blocks: Block[], aloud: boolean = false): ProseLine[] =>
  blocks.flatMap((block) => linesIn(block, aloud)).filter(({ text }) => text.trim() !== "");

/** An editor that wraps its lines breaks them in mid-sentence, which would look ragged on a phone. */
const isWrapped = (above: ProseLine, line: ProseLine): boolean =>
  !!above.words &&
  !!line.words &&
  !line.listed &&
  above.words.text.length >= 50 &&
  !/[.!?:…"”]$/.test(above.words.text);

export function joinedProse(lines: ProseLine[]): string {
  const parted = lines.map((line, at) => {
    const above = lines[at - 1];
    return (above ? (line.opens ? "\n\n" : isWrapped(above, line) ? " " : "\n") : "") + line.text;
  });
  return parted.join("");
}

export interface Pictured {
  line: number;
  /** Its file's name, or its address. */
  file: string;
  description: string;
}

/** Wherever they are among these blocks. */
export function picturesIn(blocks: Block[]): Pictured[] {
  return blocks.flatMap((block): Pictured[] => {
    if (block.kind === "picture") return [{ line: block.line, file: block.picture, description: block.text }];
    if (block.kind === "list") return block.items.flatMap((item) => picturesIn(item.blocks));
    if (block.kind !== "table") return "blocks" in block ? picturesIn(block.blocks) : [];
    return [block.head, ...block.rows].flatMap(({ line, cells }) =>
      cells
        .flatMap(({ spans }) => spans)
        .flatMap(({ picture, text }) => (picture ? { line, file: picture, description: text } : [])),
    );
  });
}
