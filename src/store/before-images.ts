/** Documents as they were before each of a campaign's recent entries, which is what lets those be undone. */
import type { BeforeImage } from "./documents.js";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";

/** Before-images are kept for this many entries. */
export const UNDO_REACH = 500;

const add = query("INSERT INTO before_images VALUES (?, ?, ?, ?, ?, ?)");
const drop = query(`DELETE FROM before_images WHERE ${IN_CAMPAIGN} AND number BETWEEN ? AND ?`);
const ofEntry = query<BeforeImage>(`SELECT collection, id, doc FROM before_images WHERE ${IN_CAMPAIGN} AND number = ?`);
const laterChange = query<{ number: number | null }>(`SELECT max(number) AS number FROM before_images
  WHERE ${IN_CAMPAIGN} AND number > ? AND collection = ? AND id = ?`);
const laterUse = query<{ number: number | null }>(`SELECT max(number) AS number
  FROM entry_subjects JOIN before_images USING (guild_id, campaign_id, number)
  WHERE ${IN_CAMPAIGN} AND number > ? AND subject_id = ?`);
const laterUnfiledUse = query<{ number: number | null }>(`SELECT max(number) AS number FROM before_images
  WHERE ${IN_CAMPAIGN} AND number > ? AND number IN (SELECT value FROM json_each(?))`);

export class BeforeImages {
  /** `unfiledAbout` gives the numbers, as a JSON list, of a subject's entries that the log has yet to file under it. */
  constructor(
    private readonly scope: Scope,
    private readonly unfiledAbout: (subjectId: string, after: number) => string | undefined,
  ) {}

  of(number: number): BeforeImage[] {
    return this.scope.all(ofEntry, number);
  }

  add(number: number, images: BeforeImage[]): void {
    for (const { collection, id, doc } of images) this.scope.run(add, number, collection, id, doc);
    if (images.length > 0) this.drop(0, number - UNDO_REACH);
  }

  drop(first: number, last: number): void {
    this.scope.run(drop, first, last);
  }

  /**
   * The latest entry that stands in the way of restoring this image: one that changed the document again or,
   * where restoring would remove the document, one that built on it. Undone entries have no images, so never do.
   */
  obstacleTo(number: number, { collection, id, doc }: BeforeImage): number | undefined {
    const changed = this.scope.get(laterChange, number, collection, id)?.number;
    if (changed || doc !== null) return changed ?? undefined;
    const unfiled = this.scope.get(laterUnfiledUse, number, this.unfiledAbout(id, number))?.number;
    return unfiled ?? this.scope.get(laterUse, number, id)?.number ?? undefined;
  }
}
