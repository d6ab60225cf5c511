/** Reading and writing a track's value. With no character, the value is the party's. */
import type { Character } from "../../rules/character.js";
import { procedureOf } from "../../rules/dice.js";
import type { Part } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { sameName } from "../../rules/names.js";
import { RESISTED, type Swing, stateAt } from "../../rules/ratings.js";
import type { Ruleset } from "../../rules/settings.js";
import type { Affliction } from "../../rules/tables.js";
import type { OwnTrack, TrackDefinition, TrackState, TrackValues } from "./stored.js";

type Sheet = Pick<Character, "tracks" | "npc">;

export interface TrackReading {
  track: OwnTrack;
  value: number;
  state: TrackState | undefined;
}

/** The tracks that are in play, as far as a viewer may know of them. */
export const tracksIn = ({ tracks }: Ruleset, withSecrets: boolean = false): OwnTrack[] =>
  tracks.filter(({ hidden, secret }) => !hidden && (withSecrets || !secret));

export const isClock = ({ party, max }: TrackDefinition): boolean => !!party && max !== undefined;

export const maxOf = ({ max }: TrackDefinition): number => max ?? limits.trackValue;

/** It costs more dice at its top than at 0, as hunger does. Lowering one is a relief, and no spending. */
export const isBurden = ({ states }: TrackDefinition): boolean =>
  (states.at(-1)?.modifier ?? 0) < Math.min(0, stateAt(states, 0)?.modifier ?? 0);

export function testOf(track: TrackDefinition): Swing & { trait: string } {
  const { trait = RESISTED.trait, rise = RESISTED.rise, fall = RESISTED.fall } = track;
  return { trait, rise, fall };
}

const storedIn = (values: TrackValues, { id }: OwnTrack): number | undefined =>
  values.find(({ track }) => track === id)?.value;

/** A value above a max that has been lowered is kept, and reads as the max. */
export function readingOf({ partyTracks }: Ruleset, track: OwnTrack, character: Sheet | undefined): TrackReading {
  const stored = storedIn(track.party || !character ? partyTracks : character.tracks, track);
  const value = Math.min(stored ?? track.start, maxOf(track));
  return { track, value, state: stateAt(track.states, value) };
}

export const partyReadings = (rules: Ruleset, withSecrets: boolean = false): TrackReading[] =>
  tracksIn(rules, withSecrets).flatMap((track) => (track.party ? readingOf(rules, track, undefined) : []));

/** An NPC has only the tracks that it has been given a value on. */
export const hasTrack = ({ npc, tracks }: Sheet, track: OwnTrack): boolean =>
  !track.party && (!npc || storedIn(tracks, track) !== undefined);

export const ownReadings = (character: Sheet, rules: Ruleset, withSecrets: boolean = false): TrackReading[] =>
  tracksIn(rules, withSecrets).flatMap((track) =>
    hasTrack(character, track) ? readingOf(rules, track, character) : [],
  );

/** Every open track that bears on a character. An NPC is not of the party. */
export const sheetReadings = (character: Sheet, rules: Ruleset): TrackReading[] => [
  ...ownReadings(character, rules),
  ...(character.npc ? [] : partyReadings(rules)),
];

export function afflictionOf({ name, modifier, trait }: TrackState): Affliction {
  return modifier ? { name, modifiers: [{ dice: modifier, traits: trait ? [trait] : undefined }] } : { name };
}

/** A state from 0 that changes no dice is only the name for all being well. */
export const afflictionsIn = (readings: TrackReading[]): Affliction[] =>
  readings.flatMap(({ state }) => (state && (state.from > 0 || state.modifier) ? afflictionOf(state) : []));

/** Values whose track is gone are dropped here, so that they take no room. */
export function storeValue({ tracks }: Ruleset, holder: Pick<Sheet, "tracks">, { id }: OwnTrack, value: number): void {
  const others = holder.tracks.filter(({ track }) => track !== id && tracks.some((one) => one.id === track));
  holder.tracks = [...others, { track: id, value }];
}

/** The dice of the track that the game's procedure names. */
export function trackDice(character: Sheet, rules: Ruleset): Part[] {
  const { track: name } = procedureOf(rules);
  const readings = name ? sheetReadings(character, rules).filter(({ track }) => sameName(track.name, name)) : [];
  return readings.map(({ track, value }) => ({ name: track.name, dice: Math.max(0, value) }));
}
