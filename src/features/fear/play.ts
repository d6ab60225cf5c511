/** Fear is a track of the game's, in `games/fear.json`. These are its commands' own options. */
import type { Acting } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { moveTo } from "../../engine/effects.js";
import { findMany } from "../../engine/lookup.js";
import { requireGm } from "../../engine/rights.js";
import type { Threat } from "../../model/rule-tables.js";
import type { Track } from "../../model/tracks.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { type Ruleset, requireOn } from "../../rules/ruleset.js";
import { resist } from "../tracks/resisting.js";

interface FearOptions extends Acting {
  intensity: string;
  target?: string;
  enemy?: string;
  modifier?: number;
  endurance?: number;
}

export const fearTrack = ({ gameTracks }: Ruleset): Track =>
  gameTracks.find(({ id }) => id === "fear") ?? refuse("This game has no fear.");

export function requireFear({ rules }: Context): Track {
  requireOn(rules, "fear");
  return fearTrack(rules);
}

export function findIntensity(ctx: Context, typed: string): { track: Track; threat: Threat } {
  const track = requireFear(ctx);
  return { track, threat: choose(typed, track.threats ?? [], "intensity") };
}

export function frighten(ctx: Context, { intensity, enemy, modifier, endurance, ...whom }: FearOptions): void {
  const { track, threat } = findIntensity(ctx, intensity);
  resist(ctx, track, { threat, attempt: { pool: endurance, modifier }, enemy }, whom);
}

export function setFearRating(ctx: Context, { target, rating }: { target: string; rating: number }): void {
  requireGm(ctx, "set Fear");
  const track = requireFear(ctx);
  for (const character of findMany(ctx, target)) moveTo(ctx, track, character, rating);
}
