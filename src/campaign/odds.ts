/** The chances of a roll that has not been made, with the character's penalties. */

import { aimOf } from "../combat/strikes.js";
import { findActor, previewActor } from "../engine/actors.js";
import { seeSum } from "../engine/audience.js";
import { attemptOf, type PlainOptions, poolFor, requireDice } from "../engine/rolling.js";
import type { Table } from "../engine/table.js";
import { FEAR_TRAIT, threatOf } from "../mechanics/fear/index.js";
import { findEnemy } from "../mechanics/nemeses/index.js";
import { findSaved, withActorsSaved } from "../mechanics/saved/index.js";
import { choose } from "../rules/names.js";
import { atLeast, type Contest, chancesOf, contest, spreadOf } from "../rules/odds.js";
import type { Pool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { requireOn } from "../rules/settings.js";

const MOST_ROWS = 10;
/** A row this close to certain or impossible says nothing. */
const SLIGHT = 0.001;

interface OddsOptions extends PlainOptions {
  need?: number | undefined;
  "opposing-dice"?: number | undefined;
  intensity?: string | undefined;
  enemy?: string | undefined;
  saved?: string | undefined;
}

export interface Odds {
  name: string | undefined;
  pool: Pool;
  mean: number;
  need: number;
  chance: number;
  /** The chance of at least `first` successes, then of one more, and so on. */
  ladder: { first: number; chances: number[] };
  /** `intensity` is there when the other dice are a threat's. */
  against: (Contest & { dice: number; intensity: string | undefined }) | undefined;
}

export function seeOdds(table: Table, typed: OddsOptions): Odds {
  const options = withActorsSaved(table, typed);
  const { rules } = table;
  const { need = 1, intensity, "opposing-dice": opposing } = options;
  if (intensity !== undefined && opposing !== undefined) refuse("Give either an intensity or opposing-dice, not both.");
  if (intensity !== undefined) requireOn(rules, "fear");
  const needsSheet = options.pool === undefined && (options.trait ?? options.gear ?? intensity) !== undefined;
  const character = needsSheet ? previewActor(table, options.as) : findActor(table, options.as);
  const attacks = character && typed.saved !== undefined && findSaved(character, typed.saved).attack;
  const { hazard, raw } = options;
  const attempt = attacks
    ? aimOf(table, character, options).attempt
    : { ...attemptOf(table, character, options), hazard, raw };
  if (intensity !== undefined) attempt.trait ??= FEAR_TRAIT;
  requireDice(table, character, attempt);
  const pool = poolFor(table, character, attempt, findEnemy(table, options.enemy, [character]).enemy);
  const chances = chancesOf(pool);

  const threat = intensity === undefined ? undefined : choose(intensity, rules.tables.intensities, "intensity");
  const opposed = threat ? threatOf(threat) : opposing === undefined ? undefined : { pool: opposing };
  const other = opposed && poolFor(table, undefined, opposed);

  const { mean } = spreadOf(pool);
  const first = Math.max(1, Math.round(mean) - MOST_ROWS / 2 + 1);
  const rows = Array.from({ length: MOST_ROWS }, (_, at) => atLeast(chances, first + at));
  return {
    name: character?.name,
    pool: seeSum(pool, character?.playerId, table.viewer),
    mean,
    need,
    chance: atLeast(chances, need),
    ladder: { first, chances: rows.filter((chance, at) => at === 0 || chance >= SLIGHT) },
    against: other && {
      ...contest(chances, chancesOf(other)),
      dice: other.dice,
      intensity: threat?.name,
    },
  };
}
