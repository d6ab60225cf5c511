/** However a table lays its numbers out, each row comes to have one number or one range, in front of its entry. */
import { withNumbersFirst } from "./number-column.js";
import { bareNumbers, type Numbers, SIGNED_RANGE, signedNumbers } from "./numbers.js";
import type { Row } from "./rows.js";

const SIGNED_LINE = new RegExp(`^(${SIGNED_RANGE})(?<mark>[:.)]?) (?<text>.+)$`, "i");
const RANGE = String.raw`\d{1,4}(?:[-–]\d{1,4})?`;
const LIST_CELL = new RegExp(`^(${RANGE}(?:(?: ?[,/&;] ?|,? (?:and|or) )${RANGE}){1,99})$`);
/** With a space after its comma, `2, 3 goblins` could be the entry for 2. */
const LIST_LINE = new RegExp(`^(${RANGE}(?:(?:,${RANGE}){1,99}|(?:, ${RANGE}){1,99}(?=:)))[:.)]? (.+)$`);

export const arrange = (rows: Row[]): Row[] =>
  withColumnsStacked(withRangesJoined(withListsSpread(withNumbersFirst(withSignsApart(rows)))));

/** In plain lines, numbers with signs are the table's own if each has a colon, or they count up through 0. */
function withSignsApart(rows: Row[]): Row[] {
  const found = rows.map(({ cells }) => (cells.length === 1 ? SIGNED_LINE.exec(cells[0] ?? "") : null));
  const all = found.flatMap((one) =>
    one ? { ...signedNumbers(one[1] ?? "", []), typed: one[1], mark: one.groups?.mark } : [],
  );
  const isBelowZero = all.some(({ from = 0 }) => from < 0);
  const reachesZero = all.some(({ typed, from = 1, to = 1 }) => typed === "0" || (from <= 0 && to >= 0));
  if (!isBelowZero || !(reachesZero || all.every(({ mark }) => mark === ":"))) return rows;
  return rows.map((row, at) => {
    const one = found[at];
    return one ? { ...row, cells: [one[1] ?? "", one.groups?.text ?? ""] } : row;
  });
}

/** `7,8` is a range, and `1, 3, 5` is a row for each. */
function withListsSpread(rows: Row[]): Row[] {
  return rows.flatMap((row) => {
    const [first = "", ...rest] = row.cells;
    const [, list, text] = (rest.length > 0 ? LIST_CELL : LIST_LINE).exec(first) ?? [];
    if (!list || /^\d+(,\d{3})+$/.test(list)) return row;
    const ranges: [from: string, to: string][] = [];
    for (const [, from = "", to = from] of list.matchAll(/(\d+)(?:[-–](\d+))?/g)) {
      const last = ranges.at(-1);
      if (last && (Number(last[1]) + 1 === Number(from) || /^9+,0+$/.test(`${last[1]},${from}`))) last[1] = to;
      else ranges.push([from, to]);
    }
    return ranges.map((range) => ({
      ...row,
      cells: text ? [`${range.join("-")} ${text}`] : [range.join("-"), ...rest],
    }));
  });
}

/** Ranges that a spreadsheet keeps in a From column and a To column, as one cell. */
function withRangesJoined(rows: Row[]): Row[] {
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
function withColumnsStacked(rows: Row[]): Row[] {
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
