/** The blocks of a Markdown page as a table's rows. */

import {
  type Block,
  type BlockOf,
  isStruckOut,
  linesIn,
  type Span,
  type Words,
} from "../../../files/markdown/index.js";
import { limits } from "../../../model/limits.js";
import { meansDice, simpleDice } from "../../../model/simple-dice.js";
import { refuse } from "../../../rules/refusal.js";
import { bareNumbers, numbersOf } from "./numbers.js";
import { type Row, rowsOf, rowsOfText, tooLong } from "./rows.js";

/** Obsidian's Dice Roller takes dice, or a link to another table. */
const ROLLER = /^dice[-+#\w]*: ?(?:\[\[([^[\]#^|]+)[^[\]]*\]\]|([^|]+)).*$/i;

/** A link to a page by its own name keeps its brackets, as there may be a table of that name. */
function spanText({ text, page, code, struck }: Span): string {
  if (struck) return "";
  const [, table, dice = ""] = (code && ROLLER.exec(text)) || [];
  if (table ?? simpleDice(dice)) return `[[${(table ?? dice).trim()}]]`;
  return page !== undefined && (page === text || meansDice(page)) ? `[[${page}]]` : text;
}

export const entryText = ({ spans }: Words): string => spans.map(spanText).join("");

export const titleRow = (line: number, text: string): Row[] =>
  rowsOf([{ line, cells: [text] }]).map((row) => ({ ...row, heading: true }));

/** A struck-out entry with no number is left out. One with a number would leave a hole in the die. */
function struckRow(line: number, text: string, isNumbered: boolean): Row[] {
  if (isNumbered) refuse(`Line ${line} is struck out, so its number has no entry. Take the ~~ off, or write another.`);
  return titleRow(line, text);
}

function lineRows(words: Words, mark: string = ""): Row[] {
  const [row] = rowsOf([{ line: words.line, cells: (mark + entryText(words)).split("\t") }]);
  const hasStruck = words.spans.some(({ struck }) => struck);
  if (isStruckOut(words)) return struckRow(words.line, words.text, /\d/.test(mark));
  if (row && hasStruck && numbersOf(row)?.text === "") return struckRow(words.line, words.text, true);
  return row ? [row] : [];
}

function tableRows({ head, rows }: BlockOf<"table">): Row[] {
  if (rows.length > limits.tableEntries + 1) tooLong(rows.length);
  // A table must have a header, so people put their first entry there.
  const header = rowsOf([{ line: head.line, cells: head.cells.map(({ text }) => text) }]).map((row) => ({
    ...row,
    heading: !bareNumbers(row, row.columns[0]),
  }));
  const body = rows.flatMap(({ line, cells }) => {
    const [row] = rowsOf([{ line, cells: cells.map(entryText) }]);
    const isNumber = row?.cells.length === 1 && bareNumbers(row, row.cells[0]) !== undefined;
    if (cells.some(isStruckOut) && (!row || isNumber))
      return struckRow(line, cells.map(({ text }) => text).join(", "), isNumber);
    const isHeaderAgain = row?.cells.join() === header[0]?.cells.join();
    return row ? { ...row, inTable: true, heading: row.heading || isHeaderAgain } : [];
  });
  return [...header, ...body];
}

export function rowsOfBlock(block: Block): Row[] {
  switch (block.kind) {
    case "table":
      return tableRows(block);
    case "paragraph":
      return block.lines.flatMap((words) => lineRows(words));
    case "code":
      return rowsOfText(block.text).map((row) => ({ ...row, line: row.line + block.line }));
    case "list":
      return block.items.flatMap(({ number, blocks }) => {
        const [first, ...rest] = linesIn(blocks);
        const below = rest.flatMap((words) => lineRows(words)).map((row) => ({ ...row, indented: true }));
        return first ? [...lineRows(first, number === undefined ? "- " : `${number}. `), ...below] : [];
      });
    default:
      return [];
  }
}
