/**
 * The one chain of upgrades, for a database's documents, the log's entries and files alike. All other code knows only
 * today's shapes. A released step never changes.
 */
import type { Json } from "./json.js";
import { toFormat2 } from "./to-2.js";
import { toFormat3 } from "./to-3.js";

const steps: ((bundle: Json) => void)[] = [toFormat2, toFormat3];

/** The version of today's shapes. Raise it by adding a step, with a migration so that older releases refuse the database. */
export const FORMAT = steps.length + 1;

/**
 * A bundle is what is upgraded together: any of a `campaign`, its collections by their names, an `entry`, a `pack` and
 * rule `tables`. A step changes it in place.
 */
export function upgrade(bundle: Json, from: number): Json {
  for (const step of steps.slice(from - 1)) step(bundle);
  return bundle;
}
