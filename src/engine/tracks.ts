/** The one way that a track's value is stored, whatever the cause. */

import type { OwnTrack, TrackChange } from "../mechanics/tracks/stored.js";
import type { Character } from "../rules/character.js";
import { exactly } from "../rules/names.js";
import type { Audience } from "../rules/shapes.js";
import { afflictionOf, isGameTrack, maxOf, readingOf, storeValue, type TrackReading } from "../rules/tracks.js";
import { GMS } from "./audience.js";
import type { Table } from "./table.js";

export function audienceOfTrack(table: Table, { secret, party }: OwnTrack, character?: Character): Audience {
  if (secret) return GMS;
  return character && !party ? table.audienceForNumbers(character) : table.audience;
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

/** Stores the value, stopped at 0 and at the max. The caller tells of it, and then calls `enterStates`. */
export function shiftTo(table: Table, track: OwnTrack, character: Character | undefined, wanted: number): TrackChange {
  const was = readingOf(table.rules, track, character);
  const holder = track.party || !character ? table.records.section("party") : character;
  storeValue(table.rules, holder, track, Math.min(Math.max(wanted, 0), maxOf(track)));
  return changeOf(was, readingOf(table.rules, track, character));
}

/** A goal that has since been removed gains nothing. */
export function advanceGoal(table: Table, name: string, by: number): void {
  const goal = exactly(name, table.encounter?.goals ?? []);
  if (!goal || by === 0) return;
  const from = goal.value;
  goal.value = Math.max(0, from + by);
  table.emit({ type: "goal-advanced", goal, from });
}
