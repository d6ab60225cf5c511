/** The chances of a roll that has not been made, with the character's penalties. */

import { findActor, previewActor } from "../../engine/actors.js";
import { seeSum } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { findHelpers } from "../../engine/helpers.js";
import { attemptOf, type PlainOptions, poolFor, requireDice } from "../../engine/rolling.js";
import type { Character } from "../../model/character.js";
import type { Threat } from "../../model/rule-tables.js";
import type { Track } from "../../model/tracks.js";
import { atLeast, type Contest, chancesOf, contest, spreadOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { tieBetween } from "../../rules/ties.js";
import { testOf } from "../../rules/tracks.js";
import { aimOf } from "../combat/strikes.js";
import { findEnemy } from "../nemeses/play.js";
import { withActorsSaved } from "../saved-rolls/play.js";
import { findSaved } from "../saved-rolls/rule.js";

const MOST_ROWS = 10;
/** A row this close to certain or impossible says nothing. */
const SLIGHT = 0.001;

interface OddsOptions extends PlainOptions {
  need?: number | undefined;
  "opposing-dice"?: number | undefined;
  enemy?: string | undefined;
  saved?: string | undefined;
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
  const pool = poolFor(ctx, character, { ...attempt, helpers }, findEnemy(ctx, options.enemy, [character]).enemy);
  const chances = chancesOf(pool);

  const isChallenge = ctx.rules.defence === "muse" && !test;
  const otherDice = test?.threat.dice ?? opposing;
  const other =
    otherDice === undefined ? undefined : poolFor(ctx, undefined, { pool: otherDice, mastered: test?.threat.mastered });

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
    against: other && {
      ...contest(chances, chancesOf(other)),
      dice: other.dice,
      threat: test && { name: test.threat.name, track: test.track.name },
    },
  };
}
