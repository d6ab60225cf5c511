/** The one way that a track's value is stored, whatever the cause. */

import type { Character } from "../model/character.js";
import { exactly } from "../model/names.js";
import type { Audience } from "../model/shapes.js";
import type { Track, TrackChange } from "../model/tracks.js";
import { afflictionOf, isGameTrack, readingOf, storeValue, type TrackReading, withinRange } from "../rules/tracks.js";
import { GMS } from "./audience.js";
import type { Context } from "./context.js";

export function audienceOfTrack(ctx: Context, { secret, party }: Track, character?: Character): Audience {
  if (secret) return GMS;
  return character && !party ? ctx.audienceForNumbers(character) : ctx.audience;
}

export function changeOf(was: TrackReading, { track, value, state }: TrackReading): TrackChange {
  const { name, max, secret } = track;
  // A secret track's states change no dice, so nothing says that they do.
  const shown = state && (secret ? { name: state.name } : afflictionOf(state));
  return {
    name,
    from: was.value,
    to: value,
    max,
    secret,
    ofGame: isGameTrack(track) || undefined,
    state: shown,
    left: state ? undefined : was.state?.name,
  };
}

/** Stores the value, stopped at the min and the max. The caller tells of it, and then calls `enterStates`. */
export function shiftTo(ctx: Context, track: Track, character: Character | undefined, wanted: number): TrackChange {
  const was = readingOf(ctx.rules, track, character);
  const holder = track.party || !character ? ctx.records.section("party") : character;
  storeValue(ctx.rules, holder, track, withinRange(track, wanted));
  return changeOf(was, readingOf(ctx.rules, track, character));
}

/** A goal that has since been removed gains nothing. */
export function advanceGoal(ctx: Context, name: string, by: number): void {
  const goal = exactly(name, ctx.encounter?.goals ?? []);
  if (!goal || by === 0) return;
  const from = goal.value;
  goal.value = Math.max(0, from + by);
  ctx.emit({ type: "goal-advanced", goal, from });
}
