/** A campaign's log, and the before-images that let its recent entries be undone. */
import type { BeforeImage } from "./documents.js";
import { type Entry, entrySchema } from "./entry.js";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";

/** Before-images are kept for this many entries. */
export const UNDO_REACH = 500;

interface Row {
  number: number;
  interaction_id: string;
  member_id: string | null;
  readers: string | null;
  undone: number;
  doc: string;
}

export interface Reading {
  /** Absent for a GM, who may read everything. */
  readerId?: string | undefined;
  subjectId?: string | undefined;
}

const COLUMNS = "number, interaction_id, member_id, readers, undone, doc";
const ENTRIES = `SELECT ${COLUMNS} FROM entries WHERE ${IN_CAMPAIGN}`;
const ABOUT = `SELECT ${COLUMNS} FROM entry_subjects CROSS JOIN entries USING (guild_id, campaign_id, number)
  WHERE ${IN_CAMPAIGN} AND subject_id = ?`;
const READABLE = "AND (readers IS NULL OR coalesce(instr(readers, ' ' || ? || ' '), 1))";
const OLDER = `${READABLE} AND number < ? ORDER BY number DESC LIMIT ?`;
const NEWER = `${READABLE} AND number > ? ORDER BY number LIMIT ?`;
const pages = {
  older: { all: query<Row>(`${ENTRIES} ${OLDER}`), about: query<Row>(`${ABOUT} ${OLDER}`) },
  newer: { all: query<Row>(`${ENTRIES} ${NEWER}`), about: query<Row>(`${ABOUT} ${NEWER}`) },
};
const one = query<Row>(`${ENTRIES} AND number = ?`);
const holding = query<Row>(`WITH slice AS (${ENTRIES} AND number > ? AND number <= ?)
  SELECT * FROM slice WHERE instr(coalesce(member_id, '') || coalesce(readers, '') || doc, ?)`);
const last = query<{ last: number | null }>(`SELECT max(number) AS last FROM entries WHERE ${IN_CAMPAIGN}`);
const countBy = query<{ count: number }>(
  `SELECT count(*) AS count FROM entries WHERE ${IN_CAMPAIGN} AND member_id = ?`,
);
const write = query(`INSERT INTO entries (guild_id, campaign_id, ${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
  ON CONFLICT (guild_id, campaign_id, number) DO UPDATE
  SET member_id = excluded.member_id, readers = excluded.readers, undone = excluded.undone, doc = excluded.doc`);
const addSubject = query("INSERT INTO entry_subjects VALUES (?, ?, ?, ?)");

const addImage = query("INSERT INTO before_images VALUES (?, ?, ?, ?, ?, ?)");
const dropImages = query(`DELETE FROM before_images WHERE ${IN_CAMPAIGN} AND number BETWEEN ? AND ?`);
const images = query<BeforeImage>(`SELECT collection, id, doc FROM before_images WHERE ${IN_CAMPAIGN} AND number = ?`);
const laterChange = query<{ number: number | null }>(`SELECT max(number) AS number FROM before_images
  WHERE ${IN_CAMPAIGN} AND number > ? AND collection = ? AND id = ?`);
const laterUse = query<{ number: number | null }>(`SELECT max(number) AS number
  FROM entry_subjects JOIN before_images USING (guild_id, campaign_id, number)
  WHERE ${IN_CAMPAIGN} AND number > ? AND subject_id = ?`);

export class Log {
  constructor(private readonly scope: Scope) {}

  lastNumber(): number {
    return this.scope.get(last)?.last ?? 0;
  }

  get(number: number): Entry | undefined {
    const row = this.scope.get(one, number);
    return row && entryOf(row);
  }

  /** Up to `most` entries beyond the one numbered `from`, nearest first. */
  page(direction: "older" | "newer", from: number, most: number, { readerId, subjectId }: Reading = {}): Entry[] {
    const values = [readerId ?? null, from, most];
    const { all, about } = pages[direction];
    return (subjectId ? this.scope.all(about, subjectId, ...values) : this.scope.all(all, ...values)).map(entryOf);
  }

  /** The entries in a span of numbers that hold this text anywhere. */
  holding(text: string, after: number, through: number): Entry[] {
    return this.scope.all(holding, after, through, text).map(entryOf);
  }

  countBy(memberId: string): number {
    return this.scope.get(countBy, memberId)?.count ?? 0;
  }

  append(entry: Entry, subjects: Iterable<string>, before: BeforeImage[]): void {
    this.rewrite(entry);
    for (const subject of subjects) this.scope.run(addSubject, subject, entry.number);
    for (const { collection, id, doc } of before) this.scope.run(addImage, entry.number, collection, id, doc);
    if (before.length > 0) this.dropImages(0, entry.number - UNDO_REACH);
  }

  /** Only undo, which strikes an entry out, and erasure may change one. */
  rewrite({ number, interactionId, memberId, readers, undone, ...doc }: Entry): void {
    const audience = readers ? ` ${readers.join(" ")} ` : null;
    this.scope.run(write, number, interactionId, memberId ?? null, audience, +undone, JSON.stringify(doc));
  }

  imagesOf(number: number): BeforeImage[] {
    return this.scope.all(images, number);
  }

  dropImages(first: number, last: number): void {
    this.scope.run(dropImages, first, last);
  }

  /**
   * The latest entry that stands in the way of restoring this image: one that changed the document again or,
   * where restoring would remove the document, one that built on it. Undone entries have no images, so never do.
   */
  obstacleTo(number: number, { collection, id, doc }: BeforeImage): number | undefined {
    const changed = this.scope.get(laterChange, number, collection, id)?.number;
    return changed ?? (doc === null ? this.scope.get(laterUse, number, id)?.number : undefined) ?? undefined;
  }
}

function entryOf(row: Row): Entry {
  return {
    ...entrySchema.parse(JSON.parse(row.doc)),
    number: row.number,
    interactionId: row.interaction_id,
    memberId: row.member_id ?? undefined,
    readers: row.readers?.split(" ").filter(Boolean),
    undone: row.undone === 1,
  };
}
