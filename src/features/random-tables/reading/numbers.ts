/** The numbers in front of an entry, as books and people write them: `3`, `1.`, `2)`, `4–6`, `96-00`, `12+`. */
import { refuse } from "../../../rules/refusal.js";
import type { Row } from "./rows.js";

export const BULLET = /^(?:[-*+–—] |[•◦▪●·‣⁃] ?)/;

const DASH = "[-‐‑‒–—−]";
const NUMBERS = new RegExp(
  String.raw`^(?:\*\*|[(\[#'])?(?<under>≤ ?)?(?<from>\d{1,4})(?:\.0+$)?` +
    String.raw`(?:(?<link> ?(?:${DASH}{1,2}|\.\.|to) ?|, | or )(?<to>\d{1,4})\b)?` +
    String.raw`(?:(?<less> or (?:less|lower|under|below)\b)|(?<more>\+| or (?:more|higher|over|above)\b))?` +
    String.raw`(?<mark>\*\*|\]|[.:,;](?!\d)(?:\*\*)?|\)| ?[:|=](?= )| ${DASH}(?= )|${DASH}(?!\d)|(?= |$))`,
  "i",
);
const DATE =
  /^(?:\d+[-/. ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[-/ ]\d+)?|[a-z]{3}-\d\d|\d+([-/.])\d+\1\d+)$/i;

export interface Numbers {
  from: number;
  to: number;
  /** The top of the die, where zeros were written for it: 100 for `00`. */
  zeros: number | undefined;
  open: "below" | "above" | undefined;
  /** What sets them off from the text, with a tab for the edge of a cell, and nothing for a mere space. */
  mark: string;
  text: string;
  /** The other way to read `1 - 2 goblins`. */
  alone?: Numbers;
}

export function numbersOf({ cells: [first = "", ...rest], line }: Row): Numbers | undefined {
  if (rest.length > 0 && DATE.test(first))
    refuse(
      `Line ${line} starts with “${first}”: the spreadsheet has turned a range into a date. Format that column as text, and type the range again.`,
    );
  const cell = first.replace(BULLET, "");
  const found = NUMBERS.exec(cell);
  if (!found?.groups) return undefined;
  const { under, from = "", link = "", to = from, less, more, mark = "" } = found.groups;
  const textFrom = (start: number): string => [cell.slice(start).trim(), ...rest].filter(Boolean).join(", ");
  const fillsCell = found[0].length === cell.length && rest.length > 0;
  const numbers: Numbers = {
    from: Number(from),
    to: Number(to),
    zeros: Number(to) === 0 ? 10 ** to.length : undefined,
    open: under || less ? "below" : more ? "above" : undefined,
    mark: fillsCell ? "\t" : mark.trim(),
    text: textFrom(found[0].length),
  };
  if (numbers.mark !== "" || !/^(?: \W|,) $/.test(link)) return numbers;
  const alone = { ...numbers, to: numbers.from, mark: link.trim(), text: textFrom(cell.indexOf(link) + link.length) };
  return { ...numbers, alone };
}

/** Those of a cell that holds nothing else. */
export function bareNumbers(row: Row, cell: string = ""): Numbers | undefined {
  const numbers = numbersOf({ ...row, cells: [cell] });
  return numbers?.text === "" ? numbers : undefined;
}

/** Ranges that a spreadsheet keeps in a From column and a To column, as one cell. */
export function withRangesJoined(rows: Row[]): Row[] {
  const isNumber = (cell: string = ""): boolean => /^\d+$/.test(cell);
  const numbered = rows.filter(({ cells }) => isNumber(cells[0]));
  const pairs = numbered.filter(({ cells }) => cells.length > 2 && isNumber(cells[1]));
  const titled = rows.some(({ cells }) => /^(from|min|low)\w*,(to|max|high)\w*,/i.test(cells.join()));
  const chained = pairs.every(({ cells }, at) => at === 0 || Number(cells[0]) === Number(pairs[at - 1]?.cells[1]) + 1);
  if (!titled && !(chained && pairs.length > 1 && pairs.length === numbered.length)) return rows;
  return rows.map((row) => {
    const [from, to, ...rest] = row.cells;
    return pairs.includes(row) ? { ...row, cells: [`${from}-${to}`, ...rest] } : row;
  });
}

/** A long table is often printed as several columns side by side, each with its own numbers. */
export function withColumnsStacked(rows: Row[]): Row[] {
  const bare = (row: Row, at: number): Numbers | undefined => bareNumbers(row, row.cells[at]);
  const numbered = rows.filter((row) => bare(row, 0));
  const [first, last] = [numbered[0], numbered.at(-1)];
  if (!first || !last || first.cells.length < 4) return rows;
  const step = (bare(first, 2)?.from ?? 0) - (bare(last, 0)?.to ?? 0);
  const across = bare(first, 2)?.from === (bare(first, 0)?.to ?? 0) + 1 && step < 0;
  const everyPair = numbered.every((row) => row.cells.every((_, at) => at % 2 === 1 || bare(row, at)));
  const secondsRise = numbered.every(
    (row, at) => at === 0 || (bare(row, 2)?.from ?? Infinity) > (bare(numbered[at - 1] ?? row, 2)?.to ?? 0),
  );
  const skips = (bare(numbered[1] ?? first, 0)?.from ?? 0) > (bare(first, 2)?.to ?? 0);
  // On a d66, 41 follows 36.
  if (!everyPair || !secondsRise || !(step === 1 || step === 5 || (across && skips))) return rows;
  return rows.flatMap((row) =>
    numbered.includes(row)
      ? row.cells.flatMap((_, at) => (at % 2 === 0 ? { ...row, cells: row.cells.slice(at, at + 2) } : []))
      : row,
  );
}
