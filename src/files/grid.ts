/** A table in a text file, as a spreadsheet saves it or as people paste it. */
import { refuse } from "../rules/refusal.js";
import { DELIMITERS, readCsv } from "./csv.js";

/** How far down the header may be. */
const TITLE_ROWS = 20;
/** Empty ones count, and a spreadsheet may save a thousand of them on every row. */
const MOST_CELLS = 2_000_000;
const FENCE = /^\s*(?:```|~~~)[\w ]*$/;
/** What people draw under a header. */
const RULE = /^[\s|:]*-[\s|:+-]*$/;

export interface Row {
  row: number;
  cells: string[];
}

export interface Grid {
  titles: string[];
  rows: Row[];
  /** Rows of text around the table. */
  outside: number[];
  /** There may be rows that were not read. */
  full: boolean;
}

export interface Header {
  delimiter: string;
  /** Its place among the lines. */
  at: number;
  titles: string[];
  /** The lines above it. */
  above: string[];
  /** It has a rule under it, as in Markdown. */
  isRuled: boolean;
}

/** The line, under whichever separator, to which `rate` gives the most, if that is above 0. */
export function findHeader(text: string, rate: (titles: string[]) => number): Header | undefined {
  const lines = text.slice(0, 100_000).split(/\r\n|\n|\r/, TITLE_ROWS + 1);
  const [header] = DELIMITERS.flatMap((delimiter) =>
    lines.slice(0, TITLE_ROWS).map((line, at) => {
      const titles = line.replaceAll('"', "").split(delimiter);
      return { delimiter, at, rating: rate(titles), titles };
    }),
  )
    .filter(({ rating }) => rating > 0)
    .sort((a, b) => b.rating - a.rating || b.titles.length - a.titles.length);
  if (!header) return undefined;
  const isRuled = header.delimiter === "|" && RULE.test(lines[header.at + 1] ?? "");
  return { ...header, above: lines.slice(0, header.at), isRuled };
}

export function readGrid(text: string, { delimiter, at, above }: Header, most: number): Grid {
  requireFewCells(text, delimiter);
  const body = text.replace(new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|\\n|\\r)){${at}}`), "");
  const records = readCsv(body, delimiter, most);
  const [titles = [], ...rest] = records;

  const grid: Grid = { titles, rows: [], outside: [], full: records.length >= most };
  const fenced = above.filter((line) => FENCE.test(line)).length % 2 === 1;
  let inside = true;
  for (const [place, cells] of rest.entries()) {
    const [row, whole] = [at + place + 2, cells.join("").trim()];
    if (FENCE.test(whole)) inside = !fenced || !inside;
    else if (whole === "" || (RULE.test(whole) && whole.length > 2)) continue;
    else if (!inside) grid.outside.push(row);
    else grid.rows.push({ row, cells });
  }
  return grid;
}

function requireFewCells(text: string, delimiter: string): void {
  let cells = 0;
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) {
    if (++cells > MOST_CELLS) refuse("That file has over two million cells. Delete its empty rows and columns.");
  }
}
