/** A campaign's notes. Who may read one is for the engine to say. */
import type { Note } from "../model/notes.js";
import { type Audience, audienceSchema } from "../model/shapes.js";
import { Documents, parserFor } from "./documents.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";

/** Enough of a note to find it by its title, without reading its text. */
export interface NoteListing {
  id: string;
  name: string;
  audience: Audience;
}

const NOTES = `FROM notes WHERE ${IN_CAMPAIGN}`;

export class Notes extends Documents<Note> {
  constructor(scope: Scope) {
    super(scope, "notes", parserFor("notes"));
  }

  listings(): NoteListing[] {
    return this.scope
      .all<Record<keyof NoteListing, string>>(`SELECT id, title AS name, audience ${NOTES} ORDER BY serial`)
      .map((row) => ({ ...row, audience: audienceSchema.parse(JSON.parse(row.audience)) }));
  }

  /** What each says, by its id. A search reads them all, which would be slow as documents. */
  bodies(): Map<string, string> {
    const rows = this.scope.all<{ id: string; text: string }>(`SELECT id, doc ->> 'text' AS text ${NOTES}`);
    return new Map(rows.map(({ id, text }) => [id, text]));
  }

  /** Of one member's own notes, or else of the campaign's. */
  size(ownerId: string | undefined): { count: number; pictures: number } {
    const sql = `SELECT count(*) AS count, count(picture) AS pictures ${NOTES} AND owner_id IS ?`;
    return this.scope.get(sql, ownerId ?? null) ?? { count: 0, pictures: 0 };
  }

  countBy(authorId: string): number {
    return this.scope.value(`SELECT count(*) ${NOTES} AND author_id = ?`, authorId) ?? 0;
  }
}
