/** Documents as they were before each of a campaign's recent entries, which is what lets those be undone. */
import type { BeforeImage } from "./documents.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";

/** Before-images are kept for this many entries. */
export const UNDO_REACH = 500;

const IMAGES = `FROM before_images WHERE ${IN_CAMPAIGN}`;
const LATER = `${IMAGES} AND number > ? AND collection = ? AND id = ?`;
const ADD = "INSERT INTO before_images VALUES (?, ?, ?, ?, ?, ?)";

/** A document as it was before the entry of this number. */
export interface Revision {
  number: number;
  doc: string | null;
}

export class BeforeImages {
  /** `unfiledAbout` gives the numbers, as a JSON list, of a subject's entries that the log has yet to file under it. */
  constructor(
    private readonly scope: Scope,
    private readonly unfiledAbout: (subjectId: string, after: number) => string | undefined,
  ) {}

  of(number: number): BeforeImage[] {
    return this.scope.all(`SELECT collection, id, doc ${IMAGES} AND number = ?`, number);
  }

  add(number: number, images: BeforeImage[]): void {
    for (const { collection, id, doc } of images) this.scope.run(ADD, number, collection, id, doc);
    if (images.length > 0) this.drop(0, number - UNDO_REACH);
  }

  drop(first: number, last: number): void {
    this.scope.run(`DELETE ${IMAGES} AND number BETWEEN ? AND ?`, first, last);
  }

  /** The later entries' images of the same document, oldest first. Undone entries have none. */
  after(number: number, { collection, id }: BeforeImage): Revision[] {
    return this.scope.all(`SELECT number, doc ${LATER} ORDER BY number`, number, collection, id);
  }

  /** Puts these in the place of what `after` gave. */
  replaceAfter(number: number, { collection, id }: BeforeImage, revisions: Revision[]): void {
    this.scope.run(`DELETE ${LATER}`, number, collection, id);
    for (const one of revisions) this.scope.run(ADD, one.number, collection, id, one.doc);
  }

  /** The numbers of the later entries that changed anything, and were about this character or encounter. */
  usesAfter(number: number, id: string): number[] {
    const uses = `SELECT DISTINCT number FROM entry_subjects JOIN before_images USING (guild_id, campaign_id, number)
      WHERE ${IN_CAMPAIGN} AND number > ? AND subject_id = ?`;
    const unfiledUses = `SELECT DISTINCT number ${IMAGES} AND number > ? AND number IN (SELECT value FROM json_each(?))`;
    const unfiled = this.scope.all<{ number: number }>(unfiledUses, number, this.unfiledAbout(id, number));
    return [...this.scope.all<{ number: number }>(uses, number, id), ...unfiled].map((use) => use.number);
  }
}
