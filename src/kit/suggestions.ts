import { clip } from "./clip.js";
import type { Suggestion } from "./message.js";

const MOST = 25;
const LONGEST = 100;

/** Picks those that answer to what was typed, the closest first. It is the application's, so that its lookups agree. */
export type Search = (typed: string, among: readonly Suggestion[]) => readonly Suggestion[];

/** The candidates that the search finds, within Discord's limits. */
export function narrow(candidates: (string | Suggestion)[], typed: string, search: Search): Suggestion[] {
  const all = candidates.map((one) => (typeof one === "string" ? { name: one, value: one } : one));
  // A value that is cut short still finds its name, as a prefix.
  return search(typed, all)
    .slice(0, MOST)
    .map(({ name, value }) => ({
      name: clip(name, LONGEST),
      value: typeof value === "string" ? clip(value, LONGEST, "") : value,
    }));
}
