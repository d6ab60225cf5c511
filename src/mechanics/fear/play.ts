/** Fear is a track of the game's, in `games/fear.json`. These are its commands' own options. */
import type { Acting } from "../../engine/actors.js";
import { moveTo } from "../../engine/effects.js";
import { findMany } from "../../engine/lookup.js";
import { requireGm } from "../../engine/rights.js";
import type { Table } from "../../engine/table.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { type Ruleset, requireOn } from "../../rules/settings.js";
import type { Threat } from "../../rules/tables.js";
import { resist } from "../tracks/resisting.js";
import type { OwnTrack } from "../tracks/stored.js";

interface FearOptions extends Acting {
  intensity: string;
  target?: string | undefined;
  enemy?: string | undefined;
  modifier?: number | undefined;
  endurance?: number | undefined;
}

export const fearTrack = ({ gameTracks }: Ruleset): OwnTrack =>
  gameTracks.find(({ id }) => id === "fear") ?? refuse("This game has no fear.");

export function requireFear({ rules }: Table): OwnTrack {
  requireOn(rules, "fear");
  return fearTrack(rules);
}

export function findIntensity(table: Table, typed: string): { track: OwnTrack; threat: Threat } {
  const track = requireFear(table);
  return { track, threat: choose(typed, track.threats ?? [], "intensity") };
}

export function frighten(table: Table, { intensity, enemy, modifier, endurance, ...whom }: FearOptions): void {
  const { track, threat } = findIntensity(table, intensity);
  resist(table, track, { threat, attempt: { pool: endurance, modifier }, enemy }, whom);
}

export function setFearRating(table: Table, { target, rating }: { target: string; rating: number }): void {
  requireGm(table, "set Fear");
  const track = requireFear(table);
  for (const character of findMany(table, target)) moveTo(table, track, character, rating);
}
