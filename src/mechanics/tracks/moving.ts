/** The one way that a value changes, whatever the cause. */
import { GMS } from "../../engine/audience.js";
import type { Table } from "../../engine/table.js";
import type { Character } from "../../rules/character.js";
import { type Who, whoIs } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import type { Audience } from "../../rules/shapes.js";
import { findRandomTable, rollRandomTable } from "../random-tables/index.js";
import { afflictionOf, maxOf, readingOf, storeValue, type TrackReading, tracksIn } from "./rule.js";
import type { OwnTrack, TrackChange } from "./stored.js";

/** To a player, a secret track does not exist. */
export function findTrack({ rules, isGm }: Table, typed: string): OwnTrack {
  const tracks = tracksIn(rules, isGm);
  if (tracks.length === 0) refuse(`There is no track called “${typed}”. A GM makes one with /track create.`);
  return choose(typed, tracks, "track");
}

export function audienceOf(table: Table, { secret, party }: OwnTrack, character?: Character): Audience {
  if (secret) return GMS;
  return character && !party ? table.audienceForNumbers(character) : table.audience;
}

export function requireBalance(table: Table, track: OwnTrack, character: Character | undefined, needed: number): void {
  const { value } = readingOf(table.rules, track, character);
  const holder = track.party || !character ? "The party" : character.name;
  if (value < needed) refuse(`${holder} has ${value} ${track.name}, and that takes ${needed}.`);
}

export function changeOf(was: TrackReading, { track: { name, max, secret }, value, state }: TrackReading): TrackChange {
  // A secret track's states change no dice, so nothing says that they do.
  const shown = state && (secret ? { name: state.name } : afflictionOf(state));
  return { name, from: was.value, to: value, max, secret, state: shown, left: state ? undefined : was.state?.name };
}

/** Stores the value, stopped at 0 and at the max. The caller tells of it, and then calls `enterStates`. */
export function shiftTo(table: Table, track: OwnTrack, character: Character | undefined, wanted: number): TrackChange {
  const was = readingOf(table.rules, track, character);
  const holder = track.party || !character ? table.records.section("party") : character;
  storeValue(table.rules, holder, track, Math.min(Math.max(wanted, 0), maxOf(track)));
  return changeOf(was, readingOf(table.rules, track, character));
}

/** Days can move every track of every character at once. Past the limit, a GM is told that there was more. */
function claimRoomToTell(table: Table): boolean {
  const { emitted } = table.transaction;
  if (emitted.length < limits.trackNews) return true;
  if (!emitted.some(({ event }) => event.type === "tracks-untold")) table.emit({ type: "tracks-untold" }, GMS);
  return false;
}

/** Rolls the table of each state that a rise has reached, in order. */
export function enterStates(
  table: Table,
  track: OwnTrack,
  who: Who | undefined,
  { from, to }: TrackChange,
  audience: Audience,
): void {
  for (const { table: name, ...state } of track.states) {
    if (name === undefined || state.from <= from || state.from > to) continue;
    if (!claimRoomToTell(table)) return;
    const random = findRandomTable(table, name);
    if (random) rollRandomTable(table, random, { who, audience });
    else table.emit({ type: "track-table-missing", name }, audience);
  }
}

export function moveTo(
  table: Table,
  track: OwnTrack,
  character: Character | undefined,
  wanted: number,
  audience: Audience = audienceOf(table, track, character),
): void {
  const change = shiftTo(table, track, character, wanted);
  if (!claimRoomToTell(table)) return;
  const who = character && !track.party ? whoIs(character) : undefined;
  table.emit({ type: "track-changed", who, change }, audience);
  enterStates(table, track, who, change, audience);
}

export function moveBy(
  table: Table,
  track: OwnTrack,
  character: Character | undefined,
  amount: number,
  audience?: Audience,
): void {
  moveTo(table, track, character, readingOf(table.rules, track, character).value + amount, audience);
}
