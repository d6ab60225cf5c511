/** The scenes of a campaign's adventures, and what can be known of them without reading their text. */
import type { Scene } from "../model/adventures.js";
import { Documents, parserFor } from "./documents.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";

export interface SceneListing extends Pick<Scene, "id" | "name" | "digest"> {
  appendix: Scene["appendix"] | null;
  /** How many of its cues have been tapped. */
  marks: number;
}

export type SceneSource = Pick<Scene, "id" | "heading" | "depth" | "source"> & { instalment?: number | null };

const SCENES = `FROM scenes WHERE ${IN_CAMPAIGN}`;

export class Scenes extends Documents<Scene> {
  constructor(scope: Scope) {
    super(scope, "scenes", parserFor("scenes"));
  }

  /** `body` is the JSON of what `sceneBodySchema` gave. The parts are joined as text, since an adventure may have hundreds. */
  assemble(
    place: Pick<Scene, "id" | "adventureId">,
    body: string,
    progress: Pick<Scene, "marks" | "picture" | "characterId">,
  ): void {
    const parts = [JSON.stringify(place), body, JSON.stringify(progress)];
    this.shelve(place.id, `{${parts.map((part) => part.slice(1, -1)).join()}}`);
  }

  listings(adventureId: string): SceneListing[] {
    return this.scope.all(`SELECT id, name, appendix, digest, marks ${SCENES} AND adventure_id = ?`, adventureId);
  }

  withPictures(adventureId: string): Scene[] {
    return this.inOrder("adventure_id = ? AND picture IS NOT NULL", adventureId);
  }

  /** The Markdown of each, which is all that an export needs. */
  sources(adventureId: string): SceneSource[] {
    const fields = ["heading", "depth", "source", "instalment"].map((field) => `doc ->> '${field}' AS ${field}`);
    return this.scope.all(`SELECT id, ${fields.join()} ${SCENES} AND adventure_id = ?`, adventureId);
  }

  /** Of every adventure together. The bytes are those of the Markdown. */
  size(): { count: number; bytes: number } {
    return this.scope.get(`SELECT count(*) AS count, total(source_bytes) AS bytes ${SCENES}`) ?? { count: 0, bytes: 0 };
  }
}
