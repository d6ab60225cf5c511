/** A table's text as rows of cells, whether it was typed, or came from a spreadsheet or a web page. */

import { DELIMITERS, readCsv } from "../../../files/csv.js";
import { limits } from "../../../model/limits.js";
import { tidy } from "../../../model/names.js";
import { refuse } from "../../../rules/refusal.js";

export interface Row {
  line: number;
  /** Without the empty ones. */
  cells: string[];
  /** The cells in their places, with the empty ones. */
  columns: string[];
  /** It starts with spaces, or with an empty cell. */
  indented: boolean;
  afterBlank: boolean;
  /** Its layout says that it is no entry: it is a heading, a header or a total, or has a rule under it. */
  heading: boolean;
  /** It is in the body of a Markdown table, so it is no title and no footer. */
  inTable?: boolean;
}

/** Room for entries that wrap, with blank lines between. */
export const MOST_LINES = 5 * limits.tableEntries;
const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
/** What people draw under a header. */
const RULE = /^(?=.*[-=_]{2})[-=_+:| ]+$/;
const TOTAL = /^(?:grand |sub)?(?:totals?|sum):?(?:\|[\d., ]+)+$/i;
const FENCE = /^```\w*$/;

export const tooLong = (entries?: number): never =>
  refuse(`A table can have ${limits.tableEntries} entries, and that has ${entries ?? "far more lines"}.`);

function linesOf(text: string): string[] {
  const lines = text.trimEnd().split(LINE_END, MOST_LINES + 1);
  if (lines.length > MOST_LINES) tooLong();
  return lines;
}

export function rowsOfText(text: string): Row[] {
  const lines = linesOf(text);
  // A spreadsheet puts quotes round a cell that has a line break in it.
  if (lines.some((line) => /\t"[^"\t]*$/.test(line))) return rowsOfCsv(text, "\t");
  const cellsOf = (line: string): string[] =>
    /^\s*\|/.test(line) ? line.replace(/^\s*\|/, "").split("|") : line.split("\t");
  return rowsOf(lines.map((line, at) => ({ line: at + 1, cells: cellsOf(line) })));
}

export function rowsOfCsv(text: string, delimiter: string = delimiterOf(text)): Row[] {
  let next = 1;
  const records = readCsv(linesOf(text).join("\n"), delimiter, MOST_LINES).map((cells) => {
    const line = next;
    next += cells.join().split("\n").length;
    return { line, cells };
  });
  return rowsOf(records);
}

/** The one that most often follows a number or an empty cell at the start of a line, or else that most lines have. */
function delimiterOf(text: string): string {
  const lines = linesOf(text);
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ""));
  const following = lines.map((line) => /^(?:"?[\d –+.-]*"?)([,;\t|])/.exec(line)?.[1]);
  const scoreOf = (mark: string): number =>
    following.filter((one) => one === mark).length + +unquoted.every((line) => !line || line.includes(mark)) / 2;
  return DELIMITERS.reduce((best, mark) => (scoreOf(mark) > scoreOf(best) ? mark : best));
}

const tidyCell = (cell: string): string =>
  tidy(cell.replace(/[\u200b\u00ad\ufeff]/g, "").replace(/^[０-９－]+/, (wide) => wide.normalize("NFKC")));

export function rowsOf(records: { line: number; cells: string[] }[]): Row[] {
  const rows: Row[] = [];
  let afterBlank = false;
  for (const record of records) {
    const columns = record.cells.map(tidyCell);
    const cells = columns.filter(Boolean);
    const whole = cells.join("|");
    const above = rows.at(-1);
    if (cells.length === 0 || FENCE.test(whole)) afterBlank = true;
    else if (RULE.test(whole) || cells.every((cell) => cell === "-")) {
      if (above && rows.length <= 3 && !/^\W*\d+\b/.test(above.cells[0] ?? "")) above.heading = true;
    } else {
      const indented = /^(\s|$)/.test(record.cells[0] ?? "");
      const heading = /^#+ /.test(whole) || TOTAL.test(whole);
      rows.push({ line: record.line, cells, columns, indented, afterBlank, heading });
      afterBlank = false;
    }
  }
  return rows;
}
