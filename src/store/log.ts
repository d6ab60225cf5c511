/** A campaign's log: adding to it, and reading it a page or a slice at a time. */

import type { Entry, Stream } from "../model/entry.js";
import { BeforeImages, UNDO_REACH } from "./before-images.js";
import type { BeforeImage } from "./documents.js";
import { entryOf, NO_GMS, type Row, readersOf, textOf } from "./entry-row.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";

/** The most of the log that one transaction reads, so that a long one holds nobody up. One entry is always read. */
const SLICE_ENTRIES = 100;
const SLICE_BYTES = 256 * 1024;

/** Entries are filed under their subjects this many at a time. The few that are not yet filed are searched one by one. */
export const FILING_BATCH = 32;

/** The subject that a session's start and end are filed under. */
export const sessionSubject = (session: number): string => `session-${session}`;

interface Reader {
  id: string;
  isGm: boolean;
}

export interface Filter {
  /** With none, every entry is read. */
  reader?: Reader | undefined;
  subjectId?: string | undefined;
}

/** The newest entry's number, and that of each stream's latest roll. Version 1 kept those with the seeds alone. */
export type Head = Record<"number" | Stream, number>;

export interface Page {
  entries: Entry[];
  more: boolean;
}

const COLUMNS = "number, interaction_id, member_id, readers, undone, doc";
const OWN = `FROM entries WHERE ${IN_CAMPAIGN}`;
const WITHIN = `${OWN} AND number > ? AND number <= ?`;
const ENTRIES = `SELECT ${COLUMNS} ${OWN}`;
const ABOUT = `SELECT ${COLUMNS} FROM entry_subjects CROSS JOIN entries USING (guild_id, campaign_id, number)
  WHERE ${IN_CAMPAIGN} AND subject_id = ?`;
const READABLE = `AND (readers IS NULL OR coalesce(instr(readers, ' ' || ? || ' '), 1)
  OR (? AND readers NOT LIKE '${NO_GMS}%'))`;
const SPANS = {
  older: `${READABLE} AND number < ? ORDER BY number DESC LIMIT ?`,
  newer: `${READABLE} AND number > ? ORDER BY number LIMIT ?`,
  between: `${READABLE} AND number > ? AND number <= ? ORDER BY number`,
};
const HOLDING = `${WITHIN} AND instr(lower(coalesce(member_id, '') || coalesce(readers, '') || doc), lower(?))`;
const HEAD = `SELECT number, coalesce(last_open, 0) AS open, coalesce(last_secret, 0) AS secret
  ${OWN} ORDER BY number DESC LIMIT 1`;
const ADD = `INSERT INTO entries (guild_id, campaign_id, ${COLUMNS}, subjects, last_open, last_secret)
  VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)`;
const FILE = `INSERT INTO entry_subjects SELECT guild_id, campaign_id, value, number
  FROM entries, json_each(subjects) WHERE ${IN_CAMPAIGN} AND number > ?`;

export class Log {
  readonly images: BeforeImages;
  #head: Head | undefined;

  constructor(private readonly scope: Scope) {
    this.images = new BeforeImages(scope, (subjectId, after) => this.#unfiledAbout(subjectId, after));
  }

  head(): Head {
    this.#head ??= this.scope.get<Head>(HEAD) ?? { number: 0, open: 0, secret: 0 };
    return this.#head;
  }

  lastNumber(): number {
    return this.head().number;
  }

  get(number: number): Entry | undefined {
    const row = this.scope.get<Row>(`${ENTRIES} AND number = ?`, number);
    return row && entryOf(row);
  }

  /** Up to `most` entries beyond the one numbered `from`, nearest first, and fewer where they are large. */
  page(direction: "older" | "newer", from: number, most: number, filter: Filter = {}): Page {
    return pageOf(this.#read(direction, filter, from, most + 1), most);
  }

  /** The number of the last entry in the slice that follows `after`, if any does. */
  sliceEnd(after: number): number | undefined {
    const sql = `SELECT number, octet_length(doc) AS bytes ${OWN} AND number > ? ORDER BY number LIMIT ${SLICE_ENTRIES}`;
    const sizes = this.scope.all<{ number: number; bytes: number }>(sql, after);
    let total = 0;
    for (const { number, bytes } of sizes) {
      total += bytes;
      if (total >= SLICE_BYTES) return number;
    }
    return sizes.at(-1)?.number;
  }

  between(after: number, through: number, filter: Filter = {}): Entry[] {
    return [...this.#read("between", filter, after, through)].map(entryOf);
  }

  /** The latest entries within undo's reach that it could take back: a player's own, or all that a GM may read. */
  undoable({ id, isGm }: Reader, most: number): Entry[] {
    const sql = `${ENTRIES} AND number > ? AND NOT undone
      AND (member_id = ? OR (? AND coalesce(readers, '') NOT LIKE '${NO_GMS}%'))
      AND doc ->> 'undo' != 'never' ORDER BY number DESC LIMIT ?`;
    return pageOf(this.scope.each(sql, this.lastNumber() - UNDO_REACH, id, +isGm, most), most).entries;
  }

  /** The entries in a span of numbers that hold this text anywhere. */
  holding(text: string, after: number, through: number): Entry[] {
    return this.scope.all<Row>(`SELECT ${COLUMNS} ${HOLDING}`, after, through, text).map(entryOf);
  }

  holds(text: string, after: number, through: number): boolean {
    return this.scope.get(`SELECT number ${HOLDING} LIMIT 1`, after, through, text) !== undefined;
  }

  countBy(memberId: string, after: number, through: number): number {
    return this.scope.value(`SELECT count(*) ${WITHIN} AND member_id = ?`, after, through, memberId) ?? 0;
  }

  append(entry: Entry, subjects: Iterable<string>, before: BeforeImage[]): void {
    const { number, interactionId, memberId = null, draws } = entry;
    const head = { ...this.head(), number };
    for (const draw of draws) head[draw.stream] = draw.number;
    const row = [number, interactionId, memberId, readersOf(entry), textOf(entry), JSON.stringify([...subjects])];
    this.scope.run(ADD, ...row, head.open, head.secret);
    this.#head = head;

    if (number % FILING_BATCH === 0) this.scope.run(FILE, number - FILING_BATCH);
    this.images.add(number, before);
  }

  /** For erasure, which alone may change what an entry says. */
  rewrite(entry: Entry): void {
    const sql = `WITH own AS (SELECT serial ${OWN} AND number = ?)
      UPDATE entries SET member_id = ?, readers = ?, doc = ? WHERE serial IN own`;
    this.scope.run(sql, entry.number, entry.memberId ?? null, readersOf(entry), textOf(entry));
  }

  /** Strikes an entry out. Its images go, so that it stands in the way of no other undo. */
  markUndone(number: number): void {
    this.scope.run(`UPDATE entries SET undone = 1 WHERE ${IN_CAMPAIGN} AND number = ?`, number);
    this.images.drop(number, number);
  }

  /** Their numbers, as a JSON list. */
  #unfiledAbout(subjectId: string, after: number = 0): string | undefined {
    const filed = this.lastNumber() - (this.lastNumber() % FILING_BATCH);
    const sql = `SELECT json_group_array(number) ${OWN} AND number > ? AND instr(subjects, json_quote(?))`;
    return this.scope.value(sql, Math.max(filed, after), subjectId);
  }

  *#read(which: keyof typeof SPANS, { reader, subjectId }: Filter, ...bounds: number[]): Iterable<Row> {
    const values = [reader?.id ?? null, reader?.isGm ? 1 : 0, ...bounds];
    if (!subjectId) return yield* this.scope.each<Row>(`${ENTRIES} ${SPANS[which]}`, ...values);
    const unfiled = `${ENTRIES} AND number IN (SELECT value FROM json_each(?)) ${SPANS[which]}`;
    const latest = (): Iterable<Row> => this.scope.each(unfiled, this.#unfiledAbout(subjectId), ...values);
    if (which === "older") yield* latest();
    yield* this.scope.each<Row>(`${ABOUT} ${SPANS[which]}`, subjectId, ...values);
    if (which !== "older") yield* latest();
  }
}

function pageOf(rows: Iterable<Row>, most: number): Page {
  const entries: Entry[] = [];
  let size = 0;
  for (const row of rows) {
    if (entries.length === most || size >= SLICE_BYTES) return { entries, more: true };
    entries.push(entryOf(row));
    size += row.doc.length;
  }
  return { entries, more: false };
}
