/** A campaign's log: adding to it, and reading it a page or a slice at a time. */

import type { Entry, Stream } from "../model/entry.js";
import { BeforeImages, UNDO_REACH } from "./before-images.js";
import type { BeforeImage } from "./documents.js";
import { entryOf, NO_GMS, type Row, readersOf, textOf } from "./entry-row.js";
import { IN_CAMPAIGN, type Query, query, type Scope } from "./query.js";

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
const ENTRIES = `SELECT ${COLUMNS} FROM entries WHERE ${IN_CAMPAIGN}`;
const ABOUT = `SELECT ${COLUMNS} FROM entry_subjects CROSS JOIN entries USING (guild_id, campaign_id, number)
  WHERE ${IN_CAMPAIGN} AND subject_id = ?`;
const READABLE = `AND (readers IS NULL OR coalesce(instr(readers, ' ' || ? || ' '), 1)
  OR (? AND readers NOT LIKE '${NO_GMS}%'))`;
const OLDER = `${READABLE} AND number < ? ORDER BY number DESC LIMIT ?`;
const NEWER = `${READABLE} AND number > ? ORDER BY number LIMIT ?`;
const BETWEEN = `${READABLE} AND number > ? AND number <= ? ORDER BY number`;
const readsOf = (span: string): Record<"all" | "filed" | "unfiled", Query<Row>> => ({
  all: query(`${ENTRIES} ${span}`),
  filed: query(`${ABOUT} ${span}`),
  unfiled: query(`${ENTRIES} AND number IN (SELECT value FROM json_each(?)) ${span}`),
});
const reads = { older: readsOf(OLDER), newer: readsOf(NEWER), between: readsOf(BETWEEN) };
const unfiledAbout = query<{ numbers: string }>(`SELECT json_group_array(number) AS numbers FROM entries
  WHERE ${IN_CAMPAIGN} AND number > ? AND instr(subjects, json_quote(?))`);
const sizes = query<{ number: number; bytes: number }>(`SELECT number, octet_length(doc) AS bytes FROM entries
  WHERE ${IN_CAMPAIGN} AND number > ? ORDER BY number LIMIT ${SLICE_ENTRIES}`);
const undoable =
  query<Row>(`${ENTRIES} AND number > ? AND NOT undone AND (member_id = ? OR (? AND coalesce(readers, '') NOT LIKE '${NO_GMS}%'))
  AND doc ->> 'undo' != 'never' ORDER BY number DESC LIMIT ?`);
const one = query<Row>(`${ENTRIES} AND number = ?`);
const HOLDING = `${IN_CAMPAIGN} AND number > ? AND number <= ?
  AND instr(lower(coalesce(member_id, '') || coalesce(readers, '') || doc), lower(?))`;
const holding = query<Row>(`SELECT ${COLUMNS} FROM entries WHERE ${HOLDING}`);
const holds = query<{ number: number }>(`SELECT number FROM entries WHERE ${HOLDING} LIMIT 1`);
const head = query<Head>(`SELECT number, coalesce(last_open, 0) AS open, coalesce(last_secret, 0) AS secret
  FROM entries WHERE ${IN_CAMPAIGN} ORDER BY number DESC LIMIT 1`);
const countBy = query<{ count: number }>(
  `SELECT count(*) AS count FROM entries WHERE ${IN_CAMPAIGN} AND number > ? AND number <= ? AND member_id = ?`,
);
const add = query(`INSERT INTO entries (guild_id, campaign_id, ${COLUMNS}, subjects, last_open, last_secret)
  VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?)`);
const rewrite = query(`WITH own AS (SELECT serial FROM entries WHERE ${IN_CAMPAIGN} AND number = ?)
  UPDATE entries SET member_id = ?, readers = ?, doc = ? WHERE serial IN own`);
const markUndone = query(`UPDATE entries SET undone = 1 WHERE ${IN_CAMPAIGN} AND number = ?`);
const file = query(`INSERT INTO entry_subjects SELECT guild_id, campaign_id, value, number
  FROM entries, json_each(subjects) WHERE ${IN_CAMPAIGN} AND number > ?`);

export class Log {
  readonly images: BeforeImages;
  #head: Head | undefined;

  constructor(private readonly scope: Scope) {
    this.images = new BeforeImages(scope, (subjectId, after) => this.#unfiledAbout(subjectId, after));
  }

  head(): Head {
    this.#head ??= this.scope.get(head) ?? { number: 0, open: 0, secret: 0 };
    return this.#head;
  }

  lastNumber(): number {
    return this.head().number;
  }

  get(number: number): Entry | undefined {
    const row = this.scope.get(one, number);
    return row && entryOf(row);
  }

  /** Up to `most` entries beyond the one numbered `from`, nearest first, and fewer where they are large. */
  page(direction: "older" | "newer", from: number, most: number, filter: Filter = {}): Page {
    return pageOf(this.#read(direction, filter, from, most + 1), most);
  }

  /** The number of the last entry in the slice that follows `after`, if any does. */
  sliceEnd(after: number): number | undefined {
    let before = 0;
    const fits = ({ bytes }: { bytes: number }): boolean => {
      before += bytes;
      return before - bytes < SLICE_BYTES;
    };
    return this.scope.all(sizes, after).filter(fits).at(-1)?.number;
  }

  between(after: number, through: number, filter: Filter = {}): Entry[] {
    return [...this.#read("between", filter, after, through)].map(entryOf);
  }

  /** The latest entries within undo's reach that it could take back: a player's own, or all that a GM may read. */
  undoable({ id, isGm }: Reader, most: number): Entry[] {
    return pageOf(this.scope.each(undoable, this.lastNumber() - UNDO_REACH, id, +isGm, most), most).entries;
  }

  /** The entries in a span of numbers that hold this text anywhere. */
  holding(text: string, after: number, through: number): Entry[] {
    return this.scope.all(holding, after, through, text).map(entryOf);
  }

  holds(text: string, after: number, through: number): boolean {
    return this.scope.get(holds, after, through, text) !== undefined;
  }

  countBy(memberId: string, after: number, through: number): number {
    return this.scope.get(countBy, after, through, memberId)?.count ?? 0;
  }

  append(entry: Entry, subjects: Iterable<string>, before: BeforeImage[]): void {
    const { number, interactionId, memberId = null, draws } = entry;
    const head = { ...this.head(), number };
    for (const draw of draws) head[draw.stream] = draw.number;
    const row = [number, interactionId, memberId, readersOf(entry), textOf(entry), JSON.stringify([...subjects])];
    this.scope.run(add, ...row, head.open, head.secret);
    this.#head = head;

    if (number % FILING_BATCH === 0) this.scope.run(file, number - FILING_BATCH);
    this.images.add(number, before);
  }

  /** For erasure, which alone may change what an entry says. */
  rewrite(entry: Entry): void {
    this.scope.run(rewrite, entry.number, entry.memberId ?? null, readersOf(entry), textOf(entry));
  }

  /** Strikes an entry out. Its images go, so that it stands in the way of no other undo. */
  markUndone(number: number): void {
    this.scope.run(markUndone, number);
    this.images.drop(number, number);
  }

  /** Their numbers, as a JSON list. */
  #unfiledAbout(subjectId: string, after: number = 0): string | undefined {
    const filed = this.lastNumber() - (this.lastNumber() % FILING_BATCH);
    return this.scope.get(unfiledAbout, Math.max(filed, after), subjectId)?.numbers;
  }

  *#read(which: keyof typeof reads, { reader, subjectId }: Filter, ...bounds: number[]): Iterable<Row> {
    const values = [reader?.id ?? null, reader?.isGm ? 1 : 0, ...bounds];
    const { all, filed, unfiled } = reads[which];
    if (!subjectId) return yield* this.scope.each(all, ...values);
    const latest = (): Iterable<Row> => this.scope.each(unfiled, this.#unfiledAbout(subjectId), ...values);
    if (which === "older") yield* latest();
    yield* this.scope.each(filed, subjectId, ...values);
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
