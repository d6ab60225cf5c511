/** Changing values: by hand, as days pass, and when they reset. */

import { type Acting, ensureActor, ensureTargets } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { moveBy, moveTo } from "../../engine/effects.js";
import { castInPlay, emitLeftOut, findOne, requireCharacter } from "../../engine/lookup.js";
import { mayEditSheets } from "../../engine/rights.js";
import { audienceOfTrack } from "../../engine/tracks.js";
import { type Character, whoIs } from "../../model/character.js";
import { isHappening } from "../../model/effects.js";
import type { Encounter } from "../../model/encounter.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import { effectsOf } from "../../rules/effects.js";
import { refuse } from "../../rules/refusal.js";
import { hasTrack, maxOf, readingOf, tracksIn } from "../../rules/tracks.js";
import { findTrack, requireBalance, requireMaySpend } from "./spending.js";

interface Whose extends Acting {
  name: string;
  target?: string;
}

function requireOpenSheets(ctx: Context): void {
  if (!mayEditSheets(ctx))
    refuse("Sheets are locked in this campaign, so you can only spend from a track, or test it. Ask a GM.");
}

/** The party holds its tracks with no character. */
function ensureHolders(ctx: Context, track: Track, options: Whose): (Character | undefined)[] {
  if (!track.party) return ensureTargets(ctx, options);
  if (options.target !== undefined) refuse(`${track.name} belongs to the whole party, so leave out target.`);
  return [undefined];
}

export function addToTrack(ctx: Context, options: Whose & { amount: number }): void {
  const { amount, target } = options;
  const track = findTrack(ctx, options.name);
  if (amount === 0) refuse("Give an amount to add, or one such as -1 to take away.");
  if (amount > 0) requireOpenSheets(ctx);
  else requireMaySpend(ctx, track);
  const holders = ensureHolders(ctx, track, options);
  for (const holder of holders) requireBalance(ctx, track, holder, -amount);
  for (const holder of holders) moveBy(ctx, track, holder, amount);
  if (target !== undefined && !track.secret) emitLeftOut(ctx, target);
}

export function setTrack(ctx: Context, options: Whose & { value: number }): void {
  const track = findTrack(ctx, options.name);
  requireOpenSheets(ctx);
  for (const holder of ensureHolders(ctx, track, options)) moveTo(ctx, track, holder, options.value);
  if (options.target !== undefined && !track.secret) emitLeftOut(ctx, options.target);
}

/** What a track's amount can move into: the party's from a character's own, and the other way round. */
export const counterpartsOf = ({ rules, isGm }: Context, { party }: Track): Track[] =>
  tracksIn(rules, isGm).filter((other) => !other.party !== !party);

/** Paying into a shared purse, or drawing on it. */
function moveBetween(ctx: Context, from: Track, to: Track, options: Acting & { amount: number }): void {
  const character = ensureActor(ctx, options.as);
  requireBalance(ctx, from, character, options.amount);
  const amount = Math.min(options.amount, maxOf(to) - readingOf(ctx.rules, to, character).value);
  if (amount === 0) refuse(`There is no room for more ${to.name}.`);
  moveBy(ctx, from, character, -amount);
  moveBy(ctx, to, character, amount);
}

/** A character of the target's name goes before a track. */
export function giveFromTrack(ctx: Context, options: Whose & { amount: number; target: string }): void {
  const track = findTrack(ctx, options.name);
  requireOpenSheets(ctx);
  const other = exactly(options.target, ctx.records.cast())
    ? undefined
    : exactly(options.target, counterpartsOf(ctx, track));
  if (other) moveBetween(ctx, track, other, options);
  else handTo(ctx, track, options);
}

/** What the receiver has no room for stays with the giver. */
function handTo(ctx: Context, track: Track, options: Acting & { amount: number; target: string }): void {
  if (track.party)
    refuse(
      `${track.name} belongs to the whole party. /track add spends from it. To take some for a character, give the track that it goes into as the target.`,
    );
  const [giver, receiver] = [ensureActor(ctx, options.as), findOne(ctx, options.target)];
  if (giver === receiver) refuse(`${giver.name} already has it. Name someone else.`);
  requireBalance(ctx, track, giver, options.amount);
  const room = maxOf(track) - readingOf(ctx.rules, track, receiver).value;
  // An NPC's room would tell a player its value.
  const amount = receiver.npc ? options.amount : Math.min(options.amount, room);
  if (amount === 0) refuse(`${receiver.name} has no room for more ${track.name}.`);
  ctx.emit(
    { type: "track-given", giver: whoIs(giver), receiver: whoIs(receiver), name: track.name, amount },
    audienceOfTrack(ctx, track),
  );
  moveBy(ctx, track, giver, -amount);
  moveBy(ctx, track, receiver, amount);
}

/** The party, or each player's character, away or not, until it retires. */
export function allHolders(ctx: Context, { party }: Track): (Character | undefined)[] {
  return party
    ? [undefined]
    : castInPlay(ctx)
        .map(({ id }) => requireCharacter(ctx, id))
        .filter(({ outsideParty }) => !outsideParty);
}

export function passDays(ctx: Context, days: number): void {
  const moves = tracksIn(ctx.rules, true).flatMap((track) =>
    track.perDay ? allHolders(ctx, track).map((holder) => ({ track, holder, by: (track.perDay ?? 0) * days })) : [],
  );
  const standsAt = ({ track, holder }: (typeof moves)[number]): number => readingOf(ctx.rules, track, holder).value;
  const effects = moves.flatMap((move) => {
    const from = standsAt(move);
    const to = Math.min(from + move.by, maxOf(move.track));
    return move.track.states
      .filter((state) => state.from > from && state.from <= to)
      .flatMap(effectsOf)
      .filter(isHappening);
  });
  if (effects.length > limits.dayEffects)
    refuse(
      `That would set off ${effects.length} effects of tracks' states, and the most at once is ${limits.dayEffects}. Let fewer days pass at a time, or lower a per-day with /track edit.`,
    );
  for (const move of moves)
    if (standsAt(move) !== (move.by < 0 ? 0 : maxOf(move.track))) moveBy(ctx, move.track, move.holder, move.by);
}

function reset(ctx: Context, when: Track["resets"], holdersOf: (track: Track) => (Character | undefined)[]): void {
  for (const track of tracksIn(ctx.rules, true).filter(({ resets }) => resets === when))
    for (const holder of holdersOf(track))
      if (readingOf(ctx.rules, track, holder).value !== track.start) moveTo(ctx, track, holder, track.start);
}

/** A party track resets along with any player's character. */
const holds = (character: Character, track: Track): boolean =>
  track.party ? !character.npc : hasTrack(character, track);

export const resetAtRest = (ctx: Context, character: Character): void =>
  reset(ctx, "rest", (track) => (holds(character, track) ? [character] : []));

export function resetAfterEncounter(ctx: Context<Encounter>): void {
  const present = ctx.encounter.places.flatMap(({ id }) => ctx.records.characters.get(id) ?? []);
  reset(ctx, "encounter", (track) => present.filter((one) => holds(one, track)));
}

export const resetForSession = (ctx: Context): void => reset(ctx, "session", (track) => allHolders(ctx, track));
