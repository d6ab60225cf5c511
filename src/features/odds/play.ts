/** The chances of a roll that has not been made, with the character's penalties. */

import { findActor, previewActor } from "../../engine/actors.js";
import { seeSum } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { findHelpers } from "../../engine/helpers.js";
import { attemptOf, poolFor, requireBoost, requireDice } from "../../engine/rolling.js";
import type { Character } from "../../model/character.js";
import type { Threat } from "../../model/rule-tables.js";
import type { Track } from "../../model/tracks.js";
import { procedureOf } from "../../rules/dice.js";
import { atLeast, type Contest, chanceOfGlitch, chancesOf, contest, spreadOf, sumOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";
import { chanceOfTrackOne, oddsOfResisting, oddsWithPush, type PushOdds } from "../../rules/push-odds.js";
import { pushIn, withDiceAdded } from "../../rules/pushes.js";
import { refuse } from "../../rules/refusal.js";
import { tieBetween } from "../../rules/ties.js";
import { testOf } from "../../rules/tracks.js";
import { aimOf } from "../combat/strikes.js";
import { findEnemy } from "../nemeses/play.js";
import { withoutNemesis } from "../overexertion/play.js";
import { type RollOptions, resistOf } from "../rolls/play.js";
import { withActorsSaved } from "../saved-rolls/play.js";
import { findSaved } from "../saved-rolls/rule.js";

const MOST_ROWS = 10;
/** A row this close to certain or impossible says nothing. */
const SLIGHT = 0.001;

interface OddsOptions extends RollOptions {
  "opposing-dice"?: number | undefined;
}

export interface Odds {
  name: string | undefined;
  pool: Pool;
  /** Under `muse`, the chance of winning a /challenge against `dice` plain dice, once ties are settled. */
  challenge: { chance: number; dice: number; tie: "won" | "lost" | "again" | undefined } | undefined;
  mean: number;
  need: number;
  chance: number;
  /** The chance of at least `first` successes, then of one more, and so on. */
  ladder: { first: number; chances: number[] };
  /** Each named result and its chance, from the worst up. */
  bands: { name: string; chance: number }[] | undefined;
  glitch: number | undefined;
  /** Of the table that a 1 on one of the track's dice rolls, with no push. */
  trackOne: { table: string; chance: number } | undefined;
  /** For a player who pushes whenever the roll fails. With no `name`, it is Overexertion. */
  push: (PushOdds & { name: string | undefined }) | undefined;
  resist: { track: string; tolls: { by: number; chance: number }[] } | undefined;
  /** `threat` is there when the other dice are a named threat's. */
  against: (Contest & { dice: number; threat: { name: string; track: string } | undefined }) | undefined;
}

function chanceInChallenge(
  ctx: Context,
  character: Character | undefined,
  pool: Pool,
  given?: Pool,
): Odds["challenge"] {
  const other = given ?? poolFor(ctx, undefined, { pool: pool.dice });
  const tie = tieBetween(character, undefined, pool.dice + other.dice, ctx.rules);
  const { win, lose } = contest(chancesOf(pool), chancesOf(other));
  return { chance: tie === "won" ? 1 - lose : tie === "again" ? win / (win + lose) : win, dice: other.dice, tie };
}

function bandsOf(pool: Pool): Odds["bands"] {
  const chances = chancesOf(pool);
  const bands = pool.rule.bands?.toSorted((a, b) => a.successes - b.successes);
  return bands?.map(({ name, successes }, at) => ({
    name,
    chance: sumOf(chances.subarray(successes, bands[at + 1]?.successes)),
  }));
}

function pushOdds({ rules }: Context, character: Character, pool: Pool, need: number): Odds["push"] {
  const push = pushIn(rules);
  if (!push || pool.dice === 0 || need === 0 || (!push.name && !pool.trait)) return undefined;
  const terms = withDiceAdded(push, character, pool.dice, rules);
  const whole = terms.adds > 0 ? pool.dice : withoutNemesis(pool, rules).dice;
  return { name: push.name, ...oddsWithPush(pool, terms, need, whole) };
}

export function seeOdds(ctx: Context, typed: OddsOptions, test?: { track: Track; threat: Threat }): Odds {
  const options = withActorsSaved(ctx, typed);
  const { need = 1, "opposing-dice": opposing } = options;
  if (test && opposing !== undefined) refuse("Give either an intensity or opposing-dice, not both.");

  const needsSheet = options.pool === undefined && (options.trait ?? options.gear ?? test) !== undefined;
  const character = needsSheet ? previewActor(ctx, options.as) : findActor(ctx, options.as);
  const attacks = character && typed.saved !== undefined && findSaved(character, typed.saved).attack;
  const { hazard, raw } = options;
  const attempt = attacks
    ? aimOf(ctx, character, options).attempt
    : { ...attemptOf(ctx, character, options), hazard, raw };
  if (test) attempt.trait ??= testOf(test.track).trait;
  requireDice(ctx, character, attempt);
  const helpers = findHelpers(ctx, character, options.helpers);
  // A push that comes after the roll has its odds given anyway.
  if (options.push && !pushIn(ctx.rules)?.name) requireBoost(ctx, character);
  const { enemy } = findEnemy(ctx, options.enemy, [character]);
  const pool = poolFor(ctx, character, { ...attempt, helpers, push: options.push }, enemy);
  const chances = chancesOf(pool);

  const isChallenge = ctx.rules.defence === "muse" && !test;
  const otherDice = test?.threat.dice ?? opposing;
  const other =
    otherDice === undefined ? undefined : poolFor(ctx, undefined, { pool: otherDice, mastered: test?.threat.mastered });

  const hero = character?.npc ? undefined : character;
  const { onTrackOne } = procedureOf(ctx.rules);
  const table = hero && onTrackOne;
  const resist = hero && !other && !attacks ? resistOf(ctx, attempt, options) : undefined;
  const { mean } = spreadOf(pool);
  const first = Math.max(1, Math.round(mean) - MOST_ROWS / 2 + 1);
  const rows = Array.from({ length: MOST_ROWS }, (_, at) => atLeast(chances, first + at));
  return {
    name: character?.name,
    pool: seeSum(pool, character?.playerId, ctx.viewer),
    challenge: isChallenge ? chanceInChallenge(ctx, character, pool, other) : undefined,
    mean,
    need,
    chance: atLeast(chances, need),
    ladder: { first, chances: rows.filter((chance, at) => at === 0 || chance >= SLIGHT) },
    bands: bandsOf(pool),
    glitch: pool.rule.ones === "glitch" ? chanceOfGlitch(pool) : undefined,
    trackOne: table ? { table, chance: chanceOfTrackOne(pool.fromTrack ?? 0) } : undefined,
    push: hero && !other && !raw && !resist ? pushOdds(ctx, hero, pool, need) : undefined,
    resist: resist && { track: resist.track, tolls: oddsOfResisting(pool, resist) },
    against: other && {
      ...contest(chances, chancesOf(other)),
      dice: other.dice,
      threat: test && { name: test.threat.name, track: test.track.name },
    },
  };
}
