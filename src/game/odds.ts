/** The chances of a roll that has not been made, with the character's penalties. */
import { sumOf } from "../rules/describe.js";
import { FEAR_TRAIT, threatPool } from "../rules/fear.js";
import { choose } from "../rules/names.js";
import { atLeast, type Contest, chancesOf, contest, meanOf } from "../rules/odds.js";
import { buildPool, type Pool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { requireModule } from "../rules/settings.js";
import { dice } from "../rules/words.js";
import { actor, actorIfAny } from "./cast.js";
import { findEnemy } from "./enemies.js";
import { attemptOf, type PoolOptions, poolFor, requireDice } from "./rolling.js";
import type { Table } from "./table.js";

const MOST_ROWS = 10;
/** A row this close to certain or impossible says nothing. */
const SLIGHT = 0.001;

interface OddsOptions extends PoolOptions {
  need?: number | undefined;
  "opposing-dice"?: number | undefined;
  intensity?: string | undefined;
  enemy?: string | undefined;
}

export interface Odds {
  name: string | undefined;
  sum: string;
  dice: number;
  mean: number;
  need: number;
  chance: number;
  /** The chance of at least `first` successes, then of one more, and so on. */
  ladder: { first: number; chances: number[] };
  against: (Contest & { name: string; fear: boolean }) | undefined;
}

export function seeOdds(table: Table, options: OddsOptions): Odds {
  const { rules } = table;
  const { need = 1, intensity, "opposing-dice": opposing } = options;
  if (intensity !== undefined && opposing !== undefined) refuse("Give either an intensity or opposing-dice, not both.");
  if (intensity !== undefined) requireModule(rules, "fear");
  const needsSheet = options.pool === undefined && (options.trait ?? options.gear ?? intensity) !== undefined;
  const character = needsSheet ? actor(table, options.as) : actorIfAny(table, options.as);
  const attempt = attemptOf(table, character, options);
  if (intensity !== undefined) attempt.trait ??= FEAR_TRAIT;
  const pool = poolFor(
    table,
    character,
    requireDice(character, attempt),
    findEnemy(table, options.enemy, [character]).enemy,
  );
  const chances = chancesOf(pool.dice, pool.rule);

  const versus = (other: Pool, name: string): Odds["against"] => ({
    ...contest(chances, chancesOf(other.dice, other.rule)),
    name,
    fear: intensity !== undefined,
  });
  const threat = intensity === undefined ? undefined : choose(intensity, rules.tables.intensities, "intensity");
  const plain =
    opposing === undefined ? undefined : versus(buildPool(undefined, { pool: opposing }, rules), dice(opposing));

  const mean = meanOf(chances);
  const first = Math.max(1, Math.round(mean) - MOST_ROWS / 2 + 1);
  const rows = Array.from({ length: MOST_ROWS }, (_, at) => atLeast(chances, first + at));
  return {
    name: character?.name,
    sum: sumOf(pool),
    dice: pool.dice,
    mean,
    need,
    chance: atLeast(chances, need),
    ladder: { first, chances: rows.filter((chance, at) => at === 0 || chance >= SLIGHT) },
    against: threat ? versus(threatPool(threat, rules), threat.name) : plain,
  };
}
