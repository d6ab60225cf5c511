/** The names that a rule line may use in one campaign. */

import { keyOf, type Named } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import type { SheetKind } from "../traits.js";

export interface Vocabulary {
  sheet: SheetKind;
  tracks: Pick<Track, "name" | "threats">[];
  /** The goals of running encounters, which move as a track does. */
  goals: Named[];
  tribulations: Named[];
  tables: Named[];
  harms: string[];
}

/** Whose line it is. An outcome follows a call or a table's entry, and so can only make things happen. */
export type Owner = "ability" | "item" | "state" | "outcome";

/** Kinds of harm that are known beside those of the campaign's injuries. */
const COMMON_HARMS = ["acid", "cold", "fire", "holy", "lightning", "magic", "necrotic", "poison", "radiant"];

export const harmsIn = ({ harms }: Vocabulary): string[] => [...new Set([...harms.map(keyOf), ...COMMON_HARMS])];
