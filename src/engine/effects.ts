/** The one place where effects happen. None can refuse, so they may follow dice. */

import { type Character, isFoe, whoIs } from "../model/character.js";
import { type Effects, type Happening, isHappening } from "../model/effects.js";
import { placeOf } from "../model/encounter.js";
import type { Events } from "../model/events.js";
import { limits } from "../model/limits.js";
import { exactly, type Named, sameName } from "../model/names.js";
import type { Audience } from "../model/shapes.js";
import { simpleDice } from "../model/simple-dice.js";
import type { Track, TrackChange } from "../model/tracks.js";
import type { GivenTribulation } from "../model/tribulations.js";
import { rollSimple } from "../rules/chance.js";
import { type EffectSource, effectsOf, effectsThat, isImmune, phrasesThat } from "../rules/effects.js";
import { gaugesOf, healDamage, isBelowHalf, isDown, takeDamage } from "../rules/health.js";
import { thingsOf } from "../rules/things.js";
import { allTracksIn, readingOf, statesReached } from "../rules/tracks.js";
import { nameOnSheet } from "../rules/traits.js";
import { endTribulations, inForce, tribulationGiven, tribulationsOf } from "../rules/tribulations.js";
import { GMS, isShared } from "./audience.js";
import { afflictionsOf, type Context } from "./context.js";
import type { Chain } from "./feature.js";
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
  /** Who used the item or the ability, on whom `self` falls. */
  user?: Character | undefined;
  /** The trait that the user rolled, with which they oppose a recovery. */
  trait?: string | undefined;
  /** Damage and healing are divided among so many. */
  among?: number | undefined;
  /** What `per success` counts. */
  successes?: number | undefined;
  /** One effect can bring a state that has more. They all draw on this, so that a chain always ends. */
  chain?: Chain | undefined;
}

/** With nobody named they are the party's, and those that need someone fall on each of its members. */
export function applyEffects(
  ctx: Context,
  on: Character | Character[] | undefined,
  effects: Happening[],
  given: Cause = {},
): void {
  const cause = { ...given, chain: given.chain ?? { left: limits.chain } };
  for (const effect of effects) {
    if (cause.chain.left-- === 0) ctx.emit({ type: "chain-cut" }, GMS);
    if (cause.chain.left < 0) return;
    const named = (effect.self && cause.user) || on;
    const all = named ? [named].flat() : party(ctx);
    if (effect.do === "call" || effect.do === "test") askOf(ctx, all, effect, cause);
    else if (effect.do === "move") move(ctx, all, effect, cause);
    else if (effect.do === "roll-table") for (const one of named ? all : [undefined]) rollOn(ctx, one, effect, cause);
    else for (const one of all) applyTo(ctx, one, effect, effect.self ? { ...cause, among: 1 } : cause);
  }
}

function move(ctx: Context, all: Character[], { name, by }: Effects["move"], { chain }: Cause): void {
  const track = exactly(name, allTracksIn(ctx.rules, true));
  if (!track) advanceGoal(ctx, name, by);
  else for (const one of track.party ? [undefined] : all) moveBy(ctx, track, one, by, { chain });
}

function rollOn(ctx: Context, character: Character | undefined, { name }: Named, cause: Cause): void {
  const random = findRandomTable(ctx, name);
  const { audience = ctx.audienceAbout(character), chain } = cause;
  if (!random) ctx.emit({ type: "track-table-missing", name }, audience);
  const follows = random ? rollRandomTable(ctx, random, { who: character && whoIs(character), audience }) : [];
  // What a secret roll brought would give it away.
  if (isShared(audience) || character?.npc) applyEffects(ctx, character, follows, { chain });
}

function askOf(ctx: Context, all: Character[], effect: Effects["call" | "test"], cause: Cause): void {
  if (effect.do === "test") for (const feature of ctx.game.features) feature.threaten?.(ctx, all, effect, cause.chain);
  else if (all.length > 0 && hasRoomToAsk(ctx.records, "call")) {
    const [trait, need] = [nameOnSheet(effect.trait, ctx.rules.sheet), effect.need];
    ctx.emit({ type: "roll-called", trait, need }, ctx.audienceAbout(...all));
    ask(ctx, all, { kind: "call", attempt: { trait }, need });
  }
}

/** Dice in an amount are rolled for each who takes it, and for each success. */
export function amountOf(
  ctx: Context,
  taker: Character | undefined,
  { amount, perSuccess }: Pick<Effects["harm"], "amount" | "perSuccess">,
  { user, successes = 1, harm }: Cause,
): number {
  const times = perSuccess ? successes : 1;
  const dice = typeof amount === "string" && simpleDice(amount);
  if (!dice || times === 0) return Number(dice ? 0 : amount) * times;
  const count = Math.min(dice.count * times, limits.dice);
  const rolled = rollSimple({ ...dice, count, plus: dice.plus * times }, ctx.diceFor(user));
  const tell = (): void =>
    ctx.emit(
      {
        type: "amount-rolled",
        who: taker && whoIs(taker),
        dice: times > 1 ? `${times} × ${amount}` : amount,
        ...rolled,
      },
      ctx.audienceAbout(taker),
    );
  // An affliction's damage names its own dice, so they are only logged.
  if (harm?.cause) ctx.quietly(tell);
  else tell();
  return Math.max(0, rolled.total);
}

const shareOf: typeof amountOf = (ctx, taker, effect, cause) =>
  Math.floor(amountOf(ctx, taker, effect, cause) / (cause.among ?? 1));

/** Gives whether they are immune to any of these, and if so tells the table. */
export function shrugsOff(ctx: Context, character: Character, ...names: (string | undefined)[]): boolean {
  const afflictions = afflictionsOf(ctx, character);
  const to = names.find((name) => isImmune(afflictions, name));
  if (to) ctx.emit({ type: "immune", who: whoIs(character), to }, ctx.audienceAbout(character));
  return to !== undefined;
}

function applyTo(
  ctx: Context,
  character: Character,
  effect: Exclude<Happening, { do: "call" | "test" | "move" | "roll-table" }>,
  cause: Cause,
): void {
  const { rules } = ctx;
  const { chain, user, trait } = cause;
  const [who, audience] = [whoIs(character), ctx.audienceAbout(character)];
  switch (effect.do) {
    case "harm": {
      const track = effect.track ?? "physical";
      const amount = shrugsOff(ctx, character, effect.kind, track) ? 0 : shareOf(ctx, character, effect, cause);
      if (amount === 0) break;
      const wasWell = !isBelowHalf(character, rules);
      const harm = takeDamage(character, amount, track, rules, ctx.diceFor(character));
      const from = cause.harm?.cause && typeof effect.amount === "string" && `${cause.harm.cause} (${effect.amount})`;
      ctx.emit({ type: "harmed", who, harm, ...cause.harm, ...(from && { cause: from }) }, audience);
      for (const condition of harm.conditions) onGaining(ctx, character, condition, { chain });
      if (wasWell && isBelowHalf(character, rules) && !isDown(character, rules)) {
        const roused = thingsOf(character).flatMap(({ does }) => phrasesThat("below-half", does));
        applyEffects(
          ctx,
          character,
          roused.map((one) => one.effect),
          { chain },
        );
      }
      break;
    }
    case "halve-health": {
      const amount = Math.floor((gaugesOf(character, rules).find(({ marks }) => marks.length === 0)?.value ?? 0) / 2);
      if (amount > 0) applyTo(ctx, character, { do: "harm", amount }, cause);
      break;
    }
    case "lose-action": {
      const place = ctx.encounter && placeOf(ctx.encounter, character.id);
      if (place) place.lost = (place.lost ?? 0) + 1;
      break;
    }
    case "share-turn":
      shareTurn(ctx, user, character);
      break;
    case "heal": {
      // What heals each round says nothing while there is no wound.
      if (cause.harm?.cause && Object.values(character.damage).every((taken) => taken === 0)) break;
      const healing = healDamage(character, shareOf(ctx, character, effect, cause), effect.track, rules);
      ctx.emit({ type: "healed", who, healing }, audience);
      for (const feature of ctx.game.features) feature.afterHealing?.(ctx, character);
      break;
    }
    case "give": {
      const source = user && user !== character ? { id: user.id, trait } : undefined;
      if (!shrugsOff(ctx, character, effect.name))
        giveTribulation(ctx, character, { ...tribulationGiven(effect, rules), source }, chain);
      break;
    }
    case "end":
      endBy(ctx, character, "effect", () =>
        endTribulations(character, rules, ({ name }) => sameName(name, effect.name)),
      );
  }
}

/** Gives false if they have as many as there can be. What happens on gaining it does not happen twice. */
export function giveTribulation(ctx: Context, character: Character, given: GivenTribulation, chain?: Chain): boolean {
  const isNew = !exactly(given.name, tribulationsOf(character, ctx.rules));
  if (!bestow(ctx, character, given)) return false;
  const harm = { cause: given.name, secret: given.secret };
  if (isNew) onGaining(ctx, character, inForce(given, ctx.rules), { chain, harm });
  return true;
}

/** Only those of one side can share a turn. It passes to the highest who has yet to finish theirs. */
function shareTurn(ctx: Context, user: Character | undefined, partner: Character): void {
  const { encounter } = ctx;
  if (encounter?.combat !== "initiative" || !user || user === partner || isFoe(user) !== isFoe(partner)) return;
  const [own, other] = [placeOf(encounter, user.id), placeOf(encounter, partner.id)];
  if (!own || other?.initiative === undefined) return;
  ctx.emit(
    { type: "initiative-set", who: whoIs(user), from: own.initiative, to: other.initiative },
    ctx.audienceForNumbers(user),
  );
  own.initiative = other.initiative;
  encounter.turn = [];
  // Someone who has yet to act does not lose their turn by joining one that has passed.
  if (!encounter.done.includes(user.id) && encounter.done.includes(partner.id)) encounter.turn = [user.id];
}

/** For an injury, a condition, a tribulation or a track's state that has just been gained. */
export function onGaining(ctx: Context, character: Character | undefined, source: EffectSource, cause?: Cause): void {
  applyEffects(ctx, character, effectsOf(source).filter(isHappening), cause);
}

/** For each state that a move has reached, in order. A secret track only rolls tables, as anything more would betray it. */
export function enterStates(
  ctx: Context,
  track: Track,
  character: Character | undefined,
  { from, to }: TrackChange,
  cause: Cause,
): void {
  for (const state of statesReached(track, from, to)) {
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
