/** A GM makes, changes and deletes tracks and their states. */

import type { Context } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import { readEffects } from "../../engine/rule-lines.js";
import { audienceOfTrack } from "../../engine/tracks.js";
import { limits } from "../../model/limits.js";
import { exactly, sameName } from "../../model/names.js";
import { tracksOfDice } from "../../model/procedure.js";
import type { Track, TrackDefinition } from "../../model/tracks.js";
import { procedureOf } from "../../rules/dice.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { withinRange } from "../../rules/tracks.js";
import { findTrait } from "../../rules/traits.js";
import { listed, numeral } from "../../rules/words.js";
import { requireRandomTable } from "../random-tables/play.js";
import { definitionOf, putTrack, replaceTrack } from "./definitions.js";

/** As a state's name, it removes the state. */
export const NO_STATE = "none";
export const NEVER = "never";

interface Terms {
  min?: number;
  max?: number;
  start?: number;
  party?: boolean;
  secret?: boolean;
  "per-day"?: number;
  resets?: TrackDefinition["resets"] | typeof NEVER;
  trait?: string;
  rise?: number;
  fall?: number;
}

/** What is not typed stays. 0, false and `never` take a term away. */
function withTerms<Track extends TrackDefinition>({ rules }: Context, track: Track, terms: Terms): Track {
  const resets = terms.resets ?? track.resets;
  const changed = {
    ...track,
    min: (terms.min ?? track.min) || undefined,
    max: (terms.max ?? track.max) || undefined,
    start: terms.start ?? track.start,
    party: (terms.party ?? track.party) || undefined,
    secret: (terms.secret ?? track.secret) || undefined,
    perDay: (terms["per-day"] ?? track.perDay) || undefined,
    resets: resets === NEVER ? undefined : resets,
    trait: terms.trait === undefined ? track.trait : findTrait(terms.trait, rules.sheet),
    rise: terms.rise ?? track.rise,
    fall: terms.fall ?? track.fall,
  };
  if (changed.party && (terms.trait ?? terms.rise ?? terms.fall) !== undefined)
    refuse("A party track cannot be tested, so leave out trait, rise and fall.");
  return changed;
}

function requireFreeName({ campaign }: Context, name: string, own?: Track): void {
  const taken = exactly(name, campaign.tracks);
  if (!taken || taken === own) return;
  const wayOut = taken.hidden ? "It is switched off, and /workshop show switches it on." : "/track edit changes it.";
  refuse(`There is already a track called ${taken.name}. ${wayOut}`);
}

function requireNotOfDice({ rules }: Context, { name }: Track): void {
  if (tracksOfDice(procedureOf(rules)).some((one) => sameName(one, name)))
    refuse(
      `This game's dice use ${name}, so it keeps its name and stays in view. Change the dice or the game first, or switch the track off in the workshop.`,
    );
}

/** It finds those that are switched off too. */
export function findToChange(ctx: Context, typed: string): Track {
  requireGm(ctx, "change a track");
  const { tracks } = ctx.campaign;
  return tracks.length > 0
    ? choose(typed, tracks, "track")
    : refuse("There are no tracks yet. /track create makes one.");
}

export function createTrack(ctx: Context, { name, ...terms }: Terms & { name: string }): void {
  requireGm(ctx, "make a track");
  requireFreeName(ctx, name);
  const track = putTrack(ctx.campaign, withTerms(ctx, { name, start: 0, states: [] }, terms));
  ctx.emit({ type: "track-made", track: definitionOf(track) }, audienceOfTrack(ctx, track));
}

export function editTrack(ctx: Context, { name, rename, ...terms }: Terms & { name: string; rename?: string }): void {
  const former = findToChange(ctx, name);
  if ([rename, ...Object.values(terms)].every((term) => term === undefined))
    refuse("Say what to change, such as max or rename.", "That leaves the track as it is.");
  if (rename !== undefined) requireFreeName(ctx, rename, former);
  if (terms.secret || (rename !== undefined && !sameName(rename, former.name))) requireNotOfDice(ctx, former);
  const track = replaceTrack(ctx.campaign, { ...withTerms(ctx, former, terms), name: rename ?? former.name });
  // The name that it had as a secret stays one.
  const renamed = track.name !== former.name && (track.secret || !former.secret);
  ctx.emit(
    { type: "track-edited", track: definitionOf(track), former: renamed ? former.name : undefined },
    audienceOfTrack(ctx, track),
  );
}

export function deleteTrack(ctx: Context, { name }: { name: string }): void {
  const track = findToChange(ctx, name);
  const { campaign, records } = ctx;
  requireNotOfDice(ctx, track);

  campaign.tracks = campaign.tracks.filter((one) => one !== track);

  for (const holder of [records.section("party"), ...records.characters.holding(JSON.stringify(track.id))])
    holder.tracks = holder.tracks.filter((one) => one.track !== track.id);

  ctx.emit({ type: "track-deleted", name: track.name }, audienceOfTrack(ctx, track));
}

interface StateOptions {
  name: string;
  from: number;
  state: string;
  modifier?: number;
  trait?: string;
  table?: string;
  does?: string;
}

/** It replaces a state that starts from the same value, or has the same name. */
export function setState(ctx: Context, options: StateOptions): void {
  const track = findToChange(ctx, options.name);
  const { from, state: name, modifier } = options;
  if (sameName(name, NO_STATE)) {
    removeState(ctx, track, from);
    return;
  }
  const end = withinRange(track, from);
  if (from !== end) refuse(`${track.name} stops at ${numeral(end)}, so it would never reach ${numeral(from)}.`);
  if (options.trait !== undefined && !modifier) refuse("Give the modifier that falls on that trait.");
  const others = track.states.filter((one) => one.from !== from && !sameName(one.name, name));
  if (others.length >= limits.trackStates)
    refuse(`A track can have ${limits.trackStates} states. Naming one “${NO_STATE}” removes it.`);
  const does = readEffects(ctx, options.does ?? "");
  const state = {
    name,
    from,
    modifier: modifier || undefined,
    trait: options.trait && findTrait(options.trait, ctx.rules.sheet),
    table: options.table && requireRandomTable(ctx, options.table).name,
    does: does.length > 0 ? does : undefined,
  };
  replaceTrack(ctx.campaign, { ...track, states: [...others, state].sort((a, b) => a.from - b.from) });
  const replaced = track.states.filter((one) => !others.includes(one)).map(({ name, from }) => ({ name, from }));
  ctx.emit(
    { type: "track-state-set", name: track.name, state, secret: track.secret, replaced },
    audienceOfTrack(ctx, track),
  );
}

function removeState(ctx: Context, track: Track, from: number): void {
  const { name, states } = track;
  const starts = listed(states.map((one) => `${one.name} from ${numeral(one.from)}`));
  const state =
    states.find((one) => one.from === from) ??
    refuse(`${name} has no state from ${numeral(from)}. It has ${starts || "none"}.`);
  replaceTrack(ctx.campaign, { ...track, states: states.filter((one) => one !== state) });
  ctx.emit({ type: "track-state-removed", name, state: state.name }, audienceOfTrack(ctx, track));
}
