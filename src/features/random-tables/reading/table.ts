/** From rows to one table: its entries, their numbers and its die. */

import { limits } from "../../../model/limits.js";
import { startOf } from "../../../model/names.js";
import type { Contents, TableReading } from "../../../model/random-tables.js";
import { endsOf, faultInTable, stepFrom, type TableEntry, tableDice } from "../../../model/random-tables.js";
import { refuse } from "../../../rules/refusal.js";
import { arrange } from "./arranging.js";
import { countOf, dieFor, dieIn, dieOfSides } from "./die.js";
import { type Draft, noNumber, sortRows, textOf } from "./entries.js";
import { layoutsOf } from "./layouts.js";
import { HEADER } from "./number-column.js";
import { numbersOf } from "./numbers.js";
import type { Row } from "./rows.js";
import { tooLong } from "./rows.js";

export interface ReadTable extends Contents {
  reading: TableReading;
  noRepeats?: boolean;
}

export interface NamedTable extends ReadTable {
  name: string;
}

export const MOST_NOTED = 25;
export const NO_ENTRIES = "That table has no entries. Write one a line, such as “1-2 Wolves”.";

/** Several, where the rows have a column of numbers for each. Those are called `Meeting (Coast)` and so on. */
export function tablesOf(rows: Row[], name: string): NamedTable[] {
  return layoutsOf(rows).map(({ rows, title, layout }) => {
    const table = tableOf(rows, name);
    const suffix = title ? ` (${startOf(title, limits.name / 2)})` : "";
    const reading = { ...table.reading, ...(layout && { layout }) };
    return { ...table, reading, name: startOf(name, limits.name - suffix.length).trim() + suffix };
  });
}

function tableOf(rows: Row[], name: string): ReadTable {
  const arranged = arrange(rows);
  const { numbered, drafts, leftOut, joined } = sortRows(arranged, name);
  requireWhole(drafts);
  const above = leftOut.filter(({ line }) => line < (drafts[0]?.line ?? 0));
  const titles = above.map(textOf);
  const { die, placed } = numbered ? byNumber(drafts, titles) : inOrder(drafts, titles);
  if (!tableDice(die) || placed.length > limits.tableEntries)
    refuse(`A table's numbers can go up to ${limits.tableEntries}, and line ${placed.at(-1)?.line} goes past that.`);
  const entries = placed.map(({ from, to, text }): TableEntry => [from, to, text]);
  const fault = faultInTable({ die, entries }, (at) => `line ${placed[at]?.line}`);
  const [head, under] = above.slice(-2);
  if (under && HEADER.test(head?.cells[0] ?? "") && fault?.includes("gap before")) refuse(noNumber(under));
  const doubt = numbered && drafts.every(({ from, to }) => from === to) && /gap|overlap/.test(fault ?? "");
  const hint = doubt ? " If its numbers belong to the entries, start each line with “- ”." : "";
  if (fault) refuse(`In that table, ${fault}.${hint}`);
  // A page's heading, and a ruled header above numbers, could never have been meant as entries.
  const isPlainTitle = (row: Row): boolean =>
    row.line === 0 || (numbered && row.heading && row.cells.length > 1 && above.includes(row));
  const noted = leftOut
    .filter((row) => !isPlainTitle(row))
    .map(textOf)
    .filter((text) => text !== die);
  const textCells = (row: Row): number => row.cells.length - (numbered && numbersOf(row)?.mark === "\t" ? 1 : 0);
  const merged = arranged.filter((row) => !leftOut.includes(row) && textCells(row) > 1).length;
  const shown = [...new Set(noted)].slice(0, MOST_NOTED).map((text) => startOf(text));
  return { die, entries, reading: { numbered, leftOut: shown, joined, ...(merged > 0 && { merged }) } };
}

function requireWhole(drafts: Draft[]): void {
  if (drafts.length === 0) refuse(NO_ENTRIES);
  if (drafts.length > limits.tableEntries) tooLong(drafts.length);
  for (const { text, line } of drafts) {
    if (text === "") refuse(`Line ${line} has a number, but no entry after it.`);
    if ([...text].length > limits.entryText)
      refuse(`The entry at line ${line} is longer than ${limits.entryText} characters.`);
  }
  const holds = (draft: Draft, number: number): boolean => new RegExp(` 0?${number}[-–.):]?\\d* `).test(draft.text);
  const next = (drafts.at(-1)?.to ?? 0) + 1;
  if (drafts.length > 2 && drafts.slice(0, -1).every((draft) => holds(draft, next + draft.from - 1)))
    refuse(`Line ${drafts[0]?.line} seems to hold two entries side by side. Put each on a line of its own.`);
}

/** Under a header such as `2d6` or `d66`, the entries take that die's numbers in turn. */
function inOrder(drafts: Draft[], titles: string[]): { die: string; placed: Draft[] } {
  const named = titles.map(dieIn).findLast(Boolean);
  if (!named) return { die: dieOfSides(drafts.length), placed: drafts };
  const die = named === "d66" && drafts.length === 66 ? dieOfSides(66) : named;
  if (countOf(die) !== drafts.length)
    refuse(
      `The top of that table says ${die}, which needs ${countOf(die)} entries, and it has ${drafts.length}. Number them, or take the ${die} out.`,
    );
  const numberAt = (at: number): number => stepFrom(die, endsOf(die)[0], at);
  return { die, placed: drafts.map((draft, at) => ({ ...draft, from: numberAt(at), to: numberAt(at) })) };
}

function byNumber(drafts: Draft[], titles: string[]): { die: string; placed: Draft[] } {
  const ordered = withZerosOnTop(drafts).sort((a, b) => a.from - b.from);
  const die = dieFor(titles, ordered[0]?.from ?? 1, Math.max(...ordered.map(({ to }) => to)));
  const [low, high] = endsOf(die);
  const placed = ordered.map((draft) => ({
    ...draft,
    from: draft.open === "below" ? Math.min(draft.from, low) : draft.from,
    to: draft.open === "above" ? Math.max(draft.to, high) : draft.to,
  }));
  return { die, placed };
}

/** Percentile dice show 00 for 100, and a d10 shows 0 for 10. A table that runs from 0 to 99 has its 100 first. */
function withZerosOnTop(drafts: Draft[]): Draft[] {
  if (drafts.some(({ from }) => from < 0)) return [...drafts];
  const highest = Math.max(...drafts.map(({ to }) => to));
  const top = /^9+$/.test(String(highest)) ? highest + 1 : undefined;
  return drafts.flatMap((draft) => {
    const { from, to, zeros, open } = draft;
    if (zeros && from > 0) return { ...draft, to: zeros };
    const number = top ?? (zeros && zeros > 10 && zeros > highest ? zeros : undefined);
    if (from > 0 || open || !number) return draft;
    return [{ ...draft, from: number, to: number }, ...(to > 0 ? [{ ...draft, from: 1 }] : [])];
  });
}
