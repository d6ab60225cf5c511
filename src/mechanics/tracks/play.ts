/** Changing values: by hand, as days pass, and when they reset. */
import { type Acting, ensureActor, ensureTargets, findActor } from "../../engine/actors.js";
import { moveBy, moveTo } from "../../engine/effects.js";
import { castInPlay, emitLeftOut, findOne, requireCharacter } from "../../engine/lookup.js";
import { mayEditSheets } from "../../engine/rights.js";
import type { Table } from "../../engine/table.js";
import { audienceOfTrack } from "../../engine/tracks.js";
import type { Character } from "../../rules/character.js";
import type { Encounter } from "../../rules/encounter.js";
import { whoIs } from "../../rules/facts.js";
import { exactly } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import {
  hasTrack,
  maxOf,
  ownReadings,
  partyReadings,
  readingOf,
  type TrackReading,
  tracksIn,
} from "../../rules/tracks.js";
import { findTrack, requireBalance, requireMaySpend } from "./spending.js";
import type { OwnTrack } from "./stored.js";

interface Whose extends Acting {
  name: string;
  target?: string | undefined;
}

function requireOpenSheets(table: Table): void {
  if (!mayEditSheets(table))
    refuse("Sheets are locked in this campaign, so you can only spend from a track, or test it. Ask a GM.");
}

/** The party holds its tracks with no character. */
function ensureHolders(table: Table, track: OwnTrack, options: Whose): (Character | undefined)[] {
  if (!track.party) return ensureTargets(table, options);
  if (options.target !== undefined) refuse(`${track.name} belongs to the whole party, so leave out target.`);
  return [undefined];
}

export function addToTrack(table: Table, options: Whose & { amount: number }): void {
  const { amount, target } = options;
  const track = findTrack(table, options.name);
  if (amount === 0) refuse("Give an amount to add, or one such as -1 to take away.");
  if (amount > 0) requireOpenSheets(table);
  else requireMaySpend(table, track);
  const holders = ensureHolders(table, track, options);
  for (const holder of holders) requireBalance(table, track, holder, -amount);
  for (const holder of holders) moveBy(table, track, holder, amount);
  if (target !== undefined && !track.secret) emitLeftOut(table, target);
}

export function setTrack(table: Table, options: Whose & { value: number }): void {
  const track = findTrack(table, options.name);
  requireOpenSheets(table);
  for (const holder of ensureHolders(table, track, options)) moveTo(table, track, holder, options.value);
  if (options.target !== undefined && !track.secret) emitLeftOut(table, options.target);
}

/** What a track's amount can move into: the party's from a character's own, and the other way round. */
export const counterpartsOf = ({ rules, isGm }: Table, { party }: OwnTrack): OwnTrack[] =>
  tracksIn(rules, isGm).filter((other) => !other.party !== !party);

/** Paying into a shared purse, or drawing on it. */
function moveBetween(table: Table, from: OwnTrack, to: OwnTrack, options: Acting & { amount: number }): void {
  const character = ensureActor(table, options.as);
  requireBalance(table, from, character, options.amount);
  const amount = Math.min(options.amount, maxOf(to) - readingOf(table.rules, to, character).value);
  if (amount === 0) refuse(`There is no room for more ${to.name}.`);
  moveBy(table, from, character, -amount);
  moveBy(table, to, character, amount);
}

/** A character of the target's name goes before a track. */
export function giveFromTrack(table: Table, options: Whose & { amount: number; target: string }): void {
  const track = findTrack(table, options.name);
  requireOpenSheets(table);
  const other = exactly(options.target, table.records.cast())
    ? undefined
    : exactly(options.target, counterpartsOf(table, track));
  if (other) moveBetween(table, track, other, options);
  else handTo(table, track, options);
}

/** What the receiver has no room for stays with the giver. */
function handTo(table: Table, track: OwnTrack, options: Acting & { amount: number; target: string }): void {
  if (track.party)
    refuse(
      `${track.name} belongs to the whole party. /track add spends from it. To take some for a character, give the track that it goes into as the target.`,
    );
  const [giver, receiver] = [ensureActor(table, options.as), findOne(table, options.target)];
  if (giver === receiver) refuse(`${giver.name} already has it. Name someone else.`);
  requireBalance(table, track, giver, options.amount);
  const room = maxOf(track) - readingOf(table.rules, track, receiver).value;
  // An NPC's room would tell a player its value.
  const amount = receiver.npc ? options.amount : Math.min(options.amount, room);
  if (amount === 0) refuse(`${receiver.name} has no room for more ${track.name}.`);
  table.emit(
    { type: "track-given", giver: whoIs(giver), receiver: whoIs(receiver), name: track.name, amount },
    audienceOfTrack(table, track),
  );
  moveBy(table, track, giver, -amount);
  moveBy(table, track, receiver, amount);
}

/** The party, or each player's character, away or not, until it retires. */
export function allHolders(table: Table, { party }: OwnTrack): (Character | undefined)[] {
  return party
    ? [undefined]
    : castInPlay(table)
        .map(({ id }) => requireCharacter(table, id))
        .filter(({ outsideParty }) => !outsideParty);
}

export function passDays(table: Table, days: number): void {
  for (const track of tracksIn(table.rules, true)) {
    const { perDay } = track;
    if (!perDay) continue;
    for (const holder of allHolders(table, track)) {
      const { value } = readingOf(table.rules, track, holder);
      if (value !== (perDay < 0 ? 0 : maxOf(track))) moveBy(table, track, holder, perDay * days);
    }
  }
}

function reset(
  table: Table,
  when: OwnTrack["resets"],
  holdersOf: (track: OwnTrack) => (Character | undefined)[],
): void {
  for (const track of tracksIn(table.rules, true).filter(({ resets }) => resets === when))
    for (const holder of holdersOf(track))
      if (readingOf(table.rules, track, holder).value !== track.start) moveTo(table, track, holder, track.start);
}

/** A party track resets along with any player's character. */
const holds = (character: Character, track: OwnTrack): boolean =>
  track.party ? !character.npc : hasTrack(character, track);

export const resetAtRest = (table: Table, character: Character): void =>
  reset(table, "rest", (track) => (holds(character, track) ? [character] : []));

export function resetAfterEncounter(table: Table<Encounter>): void {
  const present = table.encounter.places.flatMap(({ id }) => table.records.characters.get(id) ?? []);
  reset(table, "encounter", (track) => present.filter((one) => holds(one, track)));
}

export const resetForSession = (table: Table): void => reset(table, "session", (track) => allHolders(table, track));

export interface ListedTrack {
  track: OwnTrack;
  /** The party's, or that of the member's own character. */
  reading: TrackReading | undefined;
}

export function listTracks(table: Table): ListedTrack[] {
  const { rules, isGm } = table;
  const character = findActor(table, undefined);
  const readings = [...partyReadings(rules, isGm), ...(character ? ownReadings(character, rules, isGm) : [])];
  return (isGm ? rules.tracks : tracksIn(rules)).map((track) => ({
    track,
    reading: readings.find((reading) => reading.track === track),
  }));
}
