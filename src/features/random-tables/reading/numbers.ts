/** The numbers in front of an entry, as books and people write them: `3`, `1.`, `2)`, `4–6`, `96-00`, `12+`. */
import { refuse } from "../../../rules/refusal.js";
import type { Row } from "./rows.js";

export const BULLET = /^(?:[-*+–—] |[•◦▪●·‣⁃] ?)/;

const DASH = "[-‐‑‒–—−]";
const NUMBERS = new RegExp(
  String.raw`^(?:\*\*|[(\[#'])?(?:(?<under>(?:≤|<=) ?)|(?<over>(?:≥|>=) ?))?(?<from>\d{1,4})(?:\.0+$)?` +
    String.raw`(?:(?<link> ?(?:${DASH}{1,2}|\.\.|to) ?|, | or )(?<to>\d{1,4})\b)?` +
    String.raw`(?:(?<less> or (?:less|lower|under|below)\b)|(?<more>\+| or (?:more|higher|over|above)\b))?` +
    String.raw`(?<mark>\*\*|\]|[.:,;](?!\d)(?:\*\*)?|\)| ?[:|=](?= )| ${DASH}(?= )|${DASH}(?!\d)|(?= |$))`,
  "i",
);
export const SIGNED_RANGE =
  String.raw`(?<from>[-−–+]?\d{1,4})(?: ?(?:${DASH}|\.\.|to|,) ?(?<to>[-−–+]?\d{1,4}))?` +
  String.raw`(?:(?<less> or (?:less|lower))|(?<more>\+| or (?:more|higher)))?`;
const SIGNED = new RegExp(`^${SIGNED_RANGE}$`, "i");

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
  const signed = signedNumbers(first, rest);
  if (signed) return signed;
  const cell = first.replace(BULLET, "");
  const found = NUMBERS.exec(cell);
  if (!found?.groups) return undefined;
  const { under, over, from = "", link = "", to = from, less, more, mark = "" } = found.groups;
  const textFrom = (start: number): string => [cell.slice(start).trim(), ...rest].filter(Boolean).join(", ");
  const fillsCell = found[0].length === cell.length && rest.length > 0;
  const numbers: Numbers = {
    from: Number(from),
    to: Number(to),
    zeros: Number(to) === 0 ? 10 ** to.length : undefined,
    open: under || less ? "below" : over || more ? "above" : undefined,
    mark: fillsCell ? "\t" : mark.trim(),
    text: textFrom(found[0].length),
  };
  if (numbers.mark !== "" || !/^(?: \W|,) $/.test(link)) return numbers;
  const alone = { ...numbers, to: numbers.from, mark: link.trim(), text: textFrom(cell.indexOf(link) + link.length) };
  return { ...numbers, alone };
}

/** A number with a sign counts only in a cell of its own, as `+1 sword` is an entry. */
export function signedNumbers(cell: string, rest: string[]): Numbers | undefined {
  const { from, to = from, less, more } = (/^[-−–+]\d|^\d+ to \+/.test(cell) && SIGNED.exec(cell)?.groups) || {};
  if (from === undefined || to === undefined) return undefined;
  const open = less ? "below" : more ? "above" : undefined;
  return {
    from: signedValue(from),
    to: signedValue(to),
    zeros: undefined,
    open,
    mark: rest.length > 0 ? "\t" : "",
    text: rest.join(", "),
  };
}

const signedValue = (typed: string): number => Number(typed.replace(/[−–]/, "-")) || 0;

/** Those of a cell that holds nothing else. */
export function bareNumbers(row: Row, cell: string = ""): Numbers | undefined {
  const numbers = numbersOf({ ...row, cells: [cell] });
  return numbers?.text === "" ? numbers : undefined;
}

/** On a d66, 21 follows 16. */
export const follows = (last: number, next: number): boolean =>
  next === last + 1 || (last % 10 === 6 && next === last + 5);
