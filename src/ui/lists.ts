/** A list that may be too long for a message, a page at a time. */
import { CONTENT_LIMIT } from "../kit/clip.js";
import type { Message, Row } from "../kit/message.js";
import { button, buttons, chunks, MENU_ENTRIES } from "./components.js";
import { pack, panel } from "./messages.js";
import { small } from "./text.js";

/** Room on a page for its title and its number. */
const MARGIN = 300;

interface List {
  title: string;
  lines: string[];
  /** Stands in for the lines where there are none. */
  empty?: string;
  /** Go above the buttons that turn the page. */
  rows?: Row[];
  /** Rows for the lines on one page, which then has no more of them than a menu holds. */
  rowsFor?: (from: number, to: number) => Row[];
}

export function paged(list: List, wanted: number, idOf: (page: number) => string): Message {
  const { title, lines, empty, rows = [], rowsFor } = list;
  const runs = lines.length === 0 ? [[empty]] : rowsFor ? chunks(lines, MENU_ENTRIES) : [lines];
  const pages = runs.flatMap((run) => pack(run, CONTENT_LIMIT - MARGIN));
  const page = Math.min(wanted, pages.length - 1);
  const linesBefore = (end: number): number => pages.slice(0, end).flatMap((text) => text.split("\n")).length;
  const turns = buttons(
    page > 0 && button("Previous", idOf(page - 1)),
    page < pages.length - 1 && button("Next", idOf(page + 1)),
  );
  const text = [title, pages[page], pages.length > 1 && small(`Page ${page + 1} of ${pages.length}`)];
  return panel(text, [...rows, ...(rowsFor?.(linesBefore(page), linesBefore(page + 1)) ?? []), ...turns]);
}
