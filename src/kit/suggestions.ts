import { clip } from "./clip.js";
import type { Suggestion } from "./reply.js";

const MOST = 25;
const LONGEST = 100;

/** The candidates that hold what was typed, those that start with it first, within Discord's limits. */
export function narrow(candidates: (string | Suggestion)[], typed: string): Suggestion[] {
  const key = typed.trim().replace(/\s+/g, " ").toLowerCase();
  const starting: Suggestion[] = [];
  const holding: Suggestion[] = [];
  for (const candidate of candidates) {
    const { name, value } = typeof candidate === "string" ? { name: candidate, value: candidate } : candidate;
    const at = name.toLowerCase().indexOf(key);
    if (at < 0) continue;
    // A value that is cut short still finds its name, as a prefix.
    const fitting = { name: clip(name, LONGEST), value: typeof value === "string" ? clip(value, LONGEST, "") : value };
    (at === 0 ? starting : holding).push(fitting);
    if (starting.length === MOST) break;
  }
  return [...starting, ...holding].slice(0, MOST);
}
