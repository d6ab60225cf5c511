/** The one place where effects happen. None can refuse, so they may follow dice. */

import type { Character } from "../model/character.js";
import { whoIs } from "../model/character.js";
import type { Happening } from "../model/effects.js";
import type { Events } from "../model/events.js";
import { limits } from "../model/limits.js";
import { exactly, sameName } from "../model/names.js";
import type { Audience } from "../model/shapes.js";
import type { Track, TrackChange } from "../model/tracks.js";
import { type EffectSource, effectsOf, effectsThat, isHappening } from "../rules/effects.js";
import { healDamage, takeDamage } from "../rules/health.js";
import { allTracksIn, readingOf } from "../rules/tracks.js";
import { nameOnSheet } from "../rules/traits.js";
import { endTribulations, tribulationCalled } from "../rules/tribulations.js";
import { GMS } from "./audience.js";
import type { Context } from "./context.js";
import { hasRoomToAsk } from "./limits.js";
import { party } from "./lookup.js";
import { ask } from "./prompts.js";
import { findRandomTable, rollRandomTable } from "./random-tables.js";
import { advanceGoal, audienceOfTrack, shiftTo } from "./tracks.js";
import { bestow, endBy } from "./tribulations.js";

export interface Cause {
  /** Who hears of a track that moves or a table that is rolled, if not whoever usually would. */
  audience?: Audience | undefined;
  /** What is told with any damage. */
  harm?: Pick<Events["harmed"], "armor" | "cause" | "secret">;
  /** One effect can bring a state that has more. They all draw on this, so that a chain always ends. */
  chain?: { left: number } | undefined;
}

/** With no character they are the party's, and those that need someone fall on each of its members. */
export function applyEffects(
  ctx: Context,
  character: Character | undefined,
  effects: Happening[],
  cause: Cause = {},
): void {
  const { chain = { left: limits.chain } } = cause;
  for (const effect of effects) {
    if (chain.left-- === 0) ctx.emit({ type: "chain-cut" }, GMS);
    if (chain.left < 0) return;
    const isTheParty = effect.do === "roll-table" || (effect.do === "move" && !isEachOwn(ctx, effect.name));
    for (const one of character || isTheParty ? [character] : party(ctx)) apply(ctx, one, effect, { ...cause, chain });
  }
}

const isEachOwn = ({ rules }: Context, name: string): boolean =>
  allTracksIn(rules, true).some((track) => !track.party && sameName(track.name, name));

function apply(ctx: Context, character: Character | undefined, effect: Happening, cause: Cause): void {
  if (effect.do === "move") {
    const track = exactly(effect.name, allTracksIn(ctx.rules, true));
    if (track) moveBy(ctx, track, character, effect.by, { chain: cause.chain });
    else advanceGoal(ctx, effect.name, effect.by);
  } else if (effect.do === "roll-table") {
    const random = findRandomTable(ctx, effect.name);
    const { audience = ctx.audienceAbout(character) } = cause;
    if (random) rollRandomTable(ctx, random, { who: character && whoIs(character), audience });
    else ctx.emit({ type: "track-table-missing", name: effect.name }, audience);
  } else if (character) applyTo(ctx, character, effect, cause);
}

function applyTo(
  ctx: Context,
  character: Character,
  effect: Exclude<Happening, { do: "move" | "roll-table" }>,
  { harm: details, chain }: Cause,
): void {
  const { rules, records } = ctx;
  const [who, audience] = [whoIs(character), ctx.audienceAbout(character)];
  switch (effect.do) {
    case "harm": {
      const harm = takeDamage(character, effect.amount, effect.track ?? "physical", rules, ctx.diceFor(character));
      ctx.emit({ type: "harmed", who, harm, ...details }, audience);
      for (const condition of harm.conditions) onGaining(ctx, character, condition, { chain });
      break;
    }
    case "heal":
      ctx.emit({ type: "healed", who, healing: healDamage(character, effect.amount, effect.track, rules) }, audience);
      break;
    case "give": {
      const tribulation = tribulationCalled(effect.name, rules);
      if (bestow(ctx, character, tribulation)) onGaining(ctx, character, tribulation, { chain });
      break;
    }
    case "end":
      endBy(ctx, character, "effect", () =>
        endTribulations(character, rules, ({ name }) => sameName(name, effect.name)),
      );
      break;
    case "call": {
      if (!hasRoomToAsk(records, "call")) break;
      const [trait, need] = [nameOnSheet(effect.trait, rules.sheet), effect.need];
      ctx.emit({ type: "roll-called", trait, need }, audience);
      ask(ctx, [character], { kind: "call", attempt: { trait }, need });
    }
  }
}

/** For an injury, a condition, a tribulation or a track's state that has just been gained. */
export function onGaining(ctx: Context, character: Character | undefined, source: EffectSource, cause?: Cause): void {
  applyEffects(ctx, character, effectsOf(source).filter(isHappening), cause);
}

/** For each state that a rise has reached, in order. A secret track only rolls tables, as anything more would betray it. */
export function enterStates(
  ctx: Context,
  track: Track,
  character: Character | undefined,
  { from, to }: TrackChange,
  cause: Cause,
): void {
  for (const state of track.states.filter((one) => one.from > from && one.from <= to)) {
    const source = track.secret ? { name: state.name, does: effectsThat("roll-table", state) } : state;
    onGaining(ctx, track.party ? undefined : character, source, cause);
  }
}

export function moveTo(
  ctx: Context,
  track: Track,
  character: Character | undefined,
  wanted: number,
  cause: Cause = {},
): void {
  const { audience = audienceOfTrack(ctx, track, character) } = cause;
  const change = shiftTo(ctx, track, character, wanted);
  ctx.emit({ type: "track-changed", who: character && !track.party ? whoIs(character) : undefined, change }, audience);
  enterStates(ctx, track, character, change, { ...cause, audience });
}

export function moveBy(
  ctx: Context,
  track: Track,
  character: Character | undefined,
  amount: number,
  cause?: Cause,
): void {
  moveTo(ctx, track, character, readingOf(ctx.rules, track, character).value + amount, cause);
}
