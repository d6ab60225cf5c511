/** From typed pool options to dice on the table. Every roll of a pool goes through here. */
import type { Character, Item } from "../rules/character.js";
import type { Enemy } from "../rules/enemy.js";
import type { Thrown } from "../rules/facts.js";
import { limits } from "../rules/limits.js";
import { choose, entriesAmong } from "../rules/names.js";
import { type Attempt, buildPool, type Pool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import type { Stake } from "../rules/strike.js";
import { findTrait, nameOnSheet, onSheet, type SheetKind } from "../rules/traits.js";
import type { Acting } from "./actors.js";
import { afflictionsOf, mechanicsOn } from "./mechanic.js";
import type { Table } from "./table.js";

/** The options that are the same wherever dice are rolled. */
export interface PoolOptions extends Acting {
  trait?: string | undefined;
  pool?: number | undefined;
  modifier?: number | undefined;
  gear?: string | undefined;
  mastered?: boolean | undefined;
  /** It comes only from a saved roll. */
  spends?: string | undefined;
}

/** What a roll can add that is no attack and no challenge. */
export interface PlainOptions extends PoolOptions {
  hazard?: boolean | undefined;
  raw?: boolean | undefined;
}

export const traitOfGear = (gear: Item[], sheet: SheetKind): string | undefined =>
  gear.find(({ trait }) => trait && onSheet(trait, sheet))?.trait;

/** Gear that remembers a trait supplies it, unless one is typed. */
export function attemptOf(table: Table, character: Character | undefined, options: PoolOptions): Attempt {
  const { pool, modifier, mastered, spends } = options;
  const items = character?.items ?? [];
  const named = options.gear === undefined ? [] : entriesAmong(options.gear, items);
  const gear = [...new Set(named.map((name) => choose(name, items, "item")))];
  if (gear.length > limits.gear) refuse(`A roll can use at most ${limits.gear} items.`);

  const { sheet } = table.rules;
  if (options.trait && /^\d+$/.test(options.trait))
    refuse(`A trait is a word. For plain dice, use pool:${options.trait}.`);
  const trait = options.trait === undefined ? traitOfGear(gear, sheet) : findTrait(options.trait, sheet);
  return { trait, pool, modifier, mastered, spends, gear: gear.length > 0 ? gear.map(({ name }) => name) : undefined };
}

export const hasDice = (character: Character | undefined, { trait, pool }: Attempt): boolean =>
  pool !== undefined || (character !== undefined && (trait !== undefined || character.npc !== undefined));

export function requireDice({ rules }: Table, character: Character | undefined, attempt: Attempt): Attempt {
  if (hasDice(character, attempt)) return attempt;
  return refuse(
    character
      ? `Say what to roll: a trait, such as trait:${nameOnSheet("Might", rules.sheet)}, or dice, such as pool:5.`
      : "Say how many dice to roll, such as pool:5.",
  );
}

export function plainAttemptOf(table: Table, character: Character | undefined, options: PlainOptions): Attempt {
  const { hazard, raw } = options;
  return requireDice(table, character, { hazard, raw, ...attemptOf(table, character, options) });
}

/** The pool as it would be if it were rolled now. */
export function poolFor(table: Table, character: Character | undefined, attempt: Attempt, enemy: Enemy = []): Pool {
  if (!character) return buildPool(undefined, attempt, table.rules);
  const bonuses = mechanicsOn(table).flatMap(
    (mechanic) =>
      mechanic.poolParts?.(table, character, enemy).map((part) => ({ ...part, source: mechanic.name })) ?? [],
  );
  return buildPool(character, attempt, table.rules, { bonuses, afflictions: afflictionsOf(table, character) });
}

interface Circumstances {
  enemy?: Enemy | undefined;
  stake?: Stake | undefined;
}

/** With no character, the dice are the member's own. */
export function throwFor(
  table: Table,
  character: Character | undefined,
  attempt: Attempt,
  { enemy, stake }: Circumstances = {},
): Thrown {
  const pool = poolFor(table, character, attempt, enemy);
  const roll = table.roll(pool, character, stake?.secret);
  if (character) {
    for (const mechanic of table.game.mechanics)
      mechanic.afterRoll?.(table, character, { pool, roll }, attempt.raw ? undefined : stake);
  }
  const whose = character?.npc ? { npc: true } : { playerId: character?.playerId ?? table.member.id };
  return { successes: roll.successes, ...whose, pool, roll };
}

/** Dice that belong to nobody, such as a threat's. */
export function throwPlain(table: Table, attempt: Attempt): Thrown {
  const pool = buildPool(undefined, attempt, table.rules);
  const roll = table.roll(pool, undefined);
  return { successes: roll.successes, pool, roll };
}

/** It counts toward nobody's luck, and uses nothing up. */
export function throwUnseen(table: Table, character: Character | undefined, attempt: Attempt): Thrown {
  const pool = poolFor(table, character, attempt);
  const roll = table.roll(pool, undefined, true);
  return { successes: roll.successes, pool, roll };
}
