/** A campaign's notes. Who may read one is for the engine to say. */
import type { Note } from "../model/notes.js";
import { type Audience, audienceSchema } from "../model/shapes.js";
import { collection, Documents } from "./documents.js";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";

/** Enough of a note to find it by its title, without reading its text. */
export interface NoteListing {
  id: string;
  name: string;
  audience: Audience;
}

type NotesSize = Record<"count" | "pictures", number>;

const NOTES = `FROM notes WHERE ${IN_CAMPAIGN}`;
const listings = query<Record<keyof NoteListing, string>>(
  `SELECT id, title AS name, audience ${NOTES} ORDER BY serial`,
);
const bodies = query<{ id: string; text: string }>(`SELECT id, doc ->> 'text' AS text ${NOTES}`);
const size = query<NotesSize>(`SELECT count(*) AS count, count(picture) AS pictures ${NOTES} AND owner_id IS ?`);
const countBy = query<{ count: number }>(`SELECT count(*) AS count ${NOTES} AND author_id = ?`);

export class Notes extends Documents<Note> {
  constructor(scope: Scope) {
    super(scope, collection("notes"));
  }

  listings(): NoteListing[] {
    return this.scope
      .all(listings)
      .map((row) => ({ ...row, audience: audienceSchema.parse(JSON.parse(row.audience)) }));
  }

  /** What each says, by its id. A search reads them all, which would be slow as documents. */
  bodies(): Map<string, string> {
    return new Map(this.scope.all(bodies).map(({ id, text }) => [id, text]));
  }

  /** Of one member's own notes, or else of the campaign's. */
  size(ownerId: string | undefined): NotesSize {
    return this.scope.get(size, ownerId ?? null) ?? { count: 0, pictures: 0 };
  }

  countBy(authorId: string): number {
    return this.scope.get(countBy, authorId)?.count ?? 0;
  }
}
