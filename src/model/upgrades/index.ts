/**
 * The one chain of upgrades, for a database's documents, the log's entries and files alike. All other code knows only
 * today's shapes. A released step never changes.
 */
import type { Json } from "./json.js";
import { toFormat2 } from "./to-2.js";
import { toFormat3 } from "./to-3.js";

/**
 * What is upgraded together: any of a `campaign`, its collections by their names, an `entry`, a `pack` and rule `tables`.
 * A step changes it in place.
 */
export type Bundle = Json;

const steps: ((bundle: Bundle) => void)[] = [toFormat2, toFormat3];

/** The version of today's shapes. Raise it by adding a step, with a migration so that older releases refuse the database. */
export const FORMAT = steps.length + 1;

export function upgrade(bundle: Bundle, from: number): Bundle {
  for (const step of steps.slice(from - 1)) step(bundle);
  return bundle;
}
