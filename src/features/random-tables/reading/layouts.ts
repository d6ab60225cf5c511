/** Tables whose columns mean something: a grid, a column of numbers for each region, or amounts under titles. */

import type { TableReading } from "../../../model/random-tables.js";
import { refuse } from "../../../rules/refusal.js";
import { dieIn, dieOfSides, withoutDie } from "./die.js";
import { HEADER, MOST_COLUMNS } from "./number-column.js";
import { bareNumbers, follows, type Numbers } from "./numbers.js";
import type { Row } from "./rows.js";

export interface Layout extends Pick<TableReading, "layout"> {
  rows: Row[];
  /** What tells it from the others that were in the same rows. */
  title?: string;
}

const DASH = /^[-–—−]+$/;
const AMOUNT = /^[-+−]?(?:[\d.,]+|\[{0,2}\d*d\d+[-+x×*\d ]*\]{0,2})$/i;
/** Titles of columns that hold the table's own numbers. */
const NUMBERING = /^(?:from|to|min|max|low|high|#|no\.?|n)$/i;
const LARGEST_GRID = 1000;

const isEmpty = (cell: string = ""): boolean => cell === "" || DASH.test(cell);
const withCells = (row: Row, columns: string[]): Row => ({ ...row, columns, cells: columns.filter(Boolean) });
const asTitle = (row: Row): Row => withCells({ ...row, heading: true }, [row.cells.join(", ")]);

/** The cells' numbers, if they count up with no gap. */
function counting(row: Row, cells: string[]): Numbers[] | undefined {
  const all = cells.flatMap((cell) => bareNumbers(row, cell) ?? []);
  const countsUp = all.every(({ from }, at) => {
    const last = all[at - 1]?.to;
    return last === undefined ? from <= 3 || from === 11 : follows(last, from) || from === 0;
  });
  return all.length === cells.length && all.length > 0 && countsUp ? all : undefined;
}

function asGrid(rows: Row[]): Layout[] | undefined {
  const top = rows.slice(0, 10).findIndex((row) => {
    const across = counting(row, row.columns.slice(1).filter(Boolean));
    return !bareNumbers(row, row.columns[0]) && across?.[0]?.from === 1 && across.length > 1;
  });
  const head = rows[top];
  if (!head) return undefined;
  const body = rows.slice(top + 1).filter((row) => bareNumbers(row, row.columns[0]));
  const across = counting(head, head.columns.slice(1).filter(Boolean)) ?? [];
  const firsts = body.map(({ columns }) => columns[0] ?? "");
  const down = counting(head, firsts);
  const [width, height] = [across.at(-1)?.to ?? 0, down?.at(-1)?.to ?? 0];
  if (down?.[0]?.from !== 1 || down.length < 2) return undefined;
  if (width * height > LARGEST_GRID) refuse(`A grid can have ${LARGEST_GRID} places, and that has ${width * height}.`);
  const isD66 = width === 6 && height === 6;
  const numberAt = (row: number, column: number): number => (isD66 ? row * 10 : (row - 1) * width) + column;
  const entries = body.flatMap((row, at) => {
    const { from = 1, to = 1 } = down[at] ?? {};
    return Array.from({ length: to - from + 1 }, (_, step) => from + step).flatMap((number) =>
      across.map((span, column) => {
        const text = row.columns[column + 1] || refuse(`Line ${row.line} has no entry under ${span.from}.`);
        return withCells(row, [`${numberAt(number, span.from)}-${numberAt(number, span.to)}`, text]);
      }),
    );
  });
  const others = rows.filter((row) => row !== head && !body.includes(row)).map(asTitle);
  const die = asTitle(withCells(head, [isD66 ? "d66" : dieOfSides(width * height)]));
  return [{ rows: [...others, die, ...entries], layout: "grid" }];
}

interface Headed {
  above: Row[];
  head: Row;
  body: Row[];
  /** The places of the columns that count up. */
  counts: number[];
}

/** The header is the row above the first that has a cell of numbers. */
function headed(rows: Row[]): Headed | undefined {
  const hasNumbers = (row: Row): boolean => row.columns.slice(0, MOST_COLUMNS).some((cell) => bareNumbers(row, cell));
  const start = rows.findIndex((row, at) => {
    const head = rows[at - 1];
    return head && head.cells.length > 1 && !hasNumbers(head) && hasNumbers(row);
  });
  const [head, body] = [rows[start - 1], rows.slice(start)];
  if (!head || (!head.heading && start > 1 && rows.slice(0, start - 1).some((row) => row.cells.length > 2)))
    return undefined;
  const full = body.filter((row) => !row.heading && hasNumbers(row));
  const counts = head.columns.slice(0, MOST_COLUMNS).flatMap((_, at) => {
    const cells = full.map(({ columns }) => columns[at] ?? "").filter((cell) => !isEmpty(cell));
    return counting(head, cells) ? at : [];
  });
  return { above: rows.slice(0, start - 1), head, body, counts };
}

/** Each column of numbers goes with the text that follows it, which several may share. */
function byColumn({ above, head, body, counts }: Headed): Layout[] | undefined {
  const titleAt = (at: number): string => head.columns[at] ?? "";
  const rolls = counts.filter((at) => HEADER.test(titleAt(at)));
  const named = counts.filter((at) => titleAt(at) && !NUMBERING.test(titleAt(at)));
  const hasRanges = (at: number): boolean => body.some(({ columns }) => /^\d+ ?[-–—] ?\d+$/.test(columns[at] ?? ""));
  // Otherwise they may be amounts that happen to count up.
  const areRegions = rolls.length === 0 && (named.some(hasRanges) || named.every((at) => dieIn(titleAt(at))));
  const numbers = areRegions ? named : rolls;
  const firsts = numbers.map((at) => body.map((row) => bareNumbers(row, row.columns[at])).find(Boolean)?.from);
  const texts = head.columns.flatMap((title, at) => (title && !numbers.includes(at) ? at : []));
  if (numbers.length < 2 || texts.length === 0 || (!areRegions && new Set(firsts).size > 1)) return undefined;
  return numbers.map((at) => {
    const first = texts.find((one) => one > at) ?? 0;
    const end = numbers.find((one) => one > first) ?? Infinity;
    const own = areRegions ? texts : texts.filter((one) => one >= first && one < end);
    const cellsOf = ({ columns }: Row): string[] => [at, ...own].map((one) => columns[one] ?? "");
    const part = (row: Row): Row => withCells(row, cellsOf(row));
    const inBody = (row: Row): Row | [] => {
      if (!numbers.some((one) => bareNumbers(row, row.columns[one]))) return row.inTable ? row : asTitle(row);
      return isEmpty(row.columns[at]) ? [] : { ...part(row), indented: false };
    };
    const rows = [...above, { ...part(head), heading: true }, ...body.flatMap(inBody)];
    return { ...withAmountsTitled(rows), title: withoutDie(titleAt(areRegions ? at : first)) || titleAt(at) };
  });
}

/** A 12 under Copper is “Copper 12”, and a dash beside it is nothing. */
function withAmountsTitled(rows: Row[]): Layout {
  const found = headed(rows);
  if (!found) return { rows };
  const { above, head, body, counts } = found;
  const isNumbering = (title: string): boolean => HEADER.test(title) || NUMBERING.test(title);
  const hasOwn = head.columns.some(isNumbering);
  const texts = head.columns.flatMap((title, at) =>
    !title || isNumbering(title) || (!hasOwn && (at === 0 || counts.includes(at))) ? [] : at,
  );
  if (texts.length < 2 || !(hasOwn || head.heading || counts.includes(0))) return { rows };
  let titled = false;
  const retitled = body.map((row) => {
    if (row.heading || texts.every((at) => isEmpty(row.columns[at]))) return row;
    const columns = row.columns.map((cell, at) => {
      if (!texts.includes(at)) return cell;
      titled ||= AMOUNT.test(cell);
      return AMOUNT.test(cell) ? `${head.columns[at]} ${cell}` : cell.replace(DASH, "");
    });
    return withCells(row, columns);
  });
  return { rows: [...above, head, ...retitled], layout: titled ? "amounts" : undefined };
}

export function layoutsOf(rows: Row[]): Layout[] {
  const found = headed(rows);
  return asGrid(rows) ?? (found && byColumn(found)) ?? [withAmountsTitled(rows)];
}
