/** Lists of items: one a line, in a table, or all in one line. */

import { hasInlineMarks, looksLikeMarkdown, readMarkdown, type Section } from "../../files/markdown/index.js";
import { limits } from "../../model/limits.js";
import { sameName, startOf, tidy } from "../../model/names.js";
import { QUOTED } from "../../rules/quotes.js";
import { refuse } from "../../rules/refusal.js";
import { type Column, columnsOf, readCells } from "./gear-columns.js";
import { type GearRow, linesOf, rowsOfLines, rowsOfSection } from "./gear-rows.js";
import { clash, type Fault, type ItemDetails, isDetail, type ReadItem, readItem } from "./one-item.js";

export interface ItemList {
  items: ItemDetails[];
  /** Headings, which name no item. */
  skipped: string[];
  /** Words after a comma that are no detail, and so became part of a name. */
  inNames: string[];
  struck?: string[];
  /** Asides, and the titles of columns, that went into the items' text. */
  asText?: string[];
}

/** Room for one item with the longest text and rule line. */
const LONGEST_LINE = 5000;
const TOTAL = /^(?:grand |sub)?(?:totals?|sum):?$/i;
/** Up to a comma or a semicolon that is outside quotes, brackets and numbers, or an “and” that starts another thing. */
const PART = new RegExp(
  String.raw`([,;]| and )?((?:(?<!\S)${QUOTED}|\([^()]*\)|\d,\d{3}\b|(?! and (?:\d|an? ))[^,;])+)`,
  "g",
);

const faultAt =
  (place: string): Fault =>
  (cause) =>
    refuse(`${place}: ${cause}. Nothing was added.`);

function keep(list: Required<ItemList>, { item, inName, asText }: ReadItem, fault: Fault): void {
  if (list.items.length >= limits.stash) fault(`a list can have ${limits.stash} items`);
  for (const earlier of list.items.filter(({ name }) => sameName(name, item.name))) {
    const other = clash(earlier, { ...item, name: earlier.name, quantity: undefined, text: undefined });
    if (other) fault(`${item.name} is in the list already, with another ${other}. Give each a name of its own`);
  }
  list.items.push(item);
  list.inNames.push(...inName);
  list.asText.push(...asText.map((text) => startOf(text)));
}

const emptyList = (): Required<ItemList> => ({ items: [], skipped: [], inNames: [], struck: [], asText: [] });

function withNoHeader(cells: string[], fault: Fault): ReadItem {
  const filled = cells.filter(Boolean);
  const number = filled.length > 1 && filled.find((cell) => /^[\d,.]+$/.test(cell));
  if (number) fault(`“${number}” could be a quantity, a weight or a price. Put titles above, such as Item and Qty`);
  return readItem(filled.join("|"), fault);
}

function itemsOf(rows: GearRow[]): ItemList {
  const list = emptyList();
  let columns: Column[] | undefined;
  for (const [at, { line, cells, is }] of rows.entries()) {
    const fault = faultAt(`Line ${line}`);
    const [first = ""] = cells.filter(Boolean);
    if (is === "header") {
      const end = rows.findIndex((row, place) => place > at && (row.is === "header" || row.is === "heading"));
      const body = rows.slice(at + 1, end < 0 ? undefined : end).map((row) => row.cells);
      columns = columnsOf(
        cells,
        body.filter((one) => one.length > 1 && !one.some((cell) => TOTAL.test(cell))),
      );
      list.asText.push(...columns.flatMap(({ title, field }) => (field || !title ? [] : startOf(title))));
    } else if (is === "struck") list.struck.push(startOf(first));
    else if (is === "heading" || (columns && TOTAL.test(first))) list.skipped.push(startOf(first));
    else if (columns && cells.length > 1 && first) {
      const { name, known } = readCells(cells, columns, fault);
      keep(list, readItem(name, fault, known), fault);
    } else if (first) keep(list, withNoHeader(cells, fault), fault);
    if (is === "heading") columns = undefined;
  }
  return { ...list, asText: [...new Set(list.asText)] };
}

/** All that is under a heading, in lines, lists and tables. */
export const gearIn = (section: Section): ItemList => itemsOf(rowsOfSection(section));

export function parseItems(text: string): ItemList {
  if (!looksLikeMarkdown(text) && !hasInlineMarks(text)) return itemsOf(rowsOfLines(linesOf(text)));
  // Two stars that mean “times” would be read as emphasis.
  return gearIn(readMarkdown(text.replace(/(?<=[^\s*] ?)\*(?= ?\d+ *$)/gm, "×")));
}

function partsOfLine(line: string): string[] {
  const parts: string[] = [];
  for (const [, mark = "", typed = ""] of line.replace(/\.$/, "").matchAll(PART)) {
    const [text, last = ""] = [typed.trim(), parts.at(-1)];
    const rule = / does ?:([^)"]*)$/i.exec(last)?.[1];
    if (rule && mark === "," && /[-+−]\d+ \p{L}+$/u.test(rule) && /^\p{L}+$/u.test(text))
      faultAt(`“${text}”`)("that could be a trait or an item. Put the rule line in brackets: Ring (does: +1 Might)");
    const belongs = last && (isDetail(text) || /^(?:does|text) ?:/i.test(text) || (rule && mark === ";"));
    if (belongs) parts[parts.length - 1] = `${last}${mark} ${text}`;
    else if (text) parts.push(text.replace(/^(?:and )?(?:an? )?/, ""));
  }
  return parts;
}

/** `Brass key, 12 Coin`. Text of several lines has an item on each. */
export function gearInLine(text: string): ItemList {
  if (/\n/.test(text.trim())) return itemsOf(rowsOfLines(linesOf(text)));
  if (text.length > LONGEST_LINE) refuse(`A line of gear can be ${LONGEST_LINE} characters long.`);
  const list = emptyList();
  for (const part of /^(?:none|nothing)\.?$/i.test(tidy(text)) ? [] : partsOfLine(tidy(text))) {
    const fault = faultAt(`“${startOf(part)}”`);
    keep(list, readItem(part, fault), fault);
  }
  return list;
}

/** `weight 1, not ranged` */
export function writeDetails(details: Omit<ItemDetails, "name" | "text" | "does">): string {
  return Object.entries(details)
    .map(([field, value]) => (typeof value === "boolean" ? `${value ? "" : "not "}${field}` : `${field} ${value}`))
    .join(", ");
}

/** What `writeDetails` wrote, perhaps changed since. */
export function readDetails(text: string): Omit<ItemDetails, "name"> {
  const [{ name, ...details } = { name: "" }] = parseItems(`Item, ${tidy(text)}`).items;
  return name === "Item" ? details : refuse("I cannot read those details. Write them like: x3, weight 1, uses 2");
}
