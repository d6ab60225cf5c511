/** From typed pool options to dice on the table. Every roll of a pool goes through here. */
import type { Character } from "../rules/character.js";
import { sumOf } from "../rules/describe.js";
import { type Roll, rollDice } from "../rules/dice.js";
import { spendAid } from "../rules/encounter.js";
import { sharedTurnDie } from "../rules/initiative.js";
import { limits } from "../rules/limits.js";
import { choose, entriesAmong } from "../rules/names.js";
import type { Enemy } from "../rules/nemesis.js";
import { type Attempt, buildPool, type Part, type Pool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { findTrait, onSheet } from "../rules/traits.js";
import { successes } from "../rules/words.js";
import type { Line, Thrown } from "../store/entry.js";
import { orderOf } from "./encounters/combatants.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

/** The options that are the same wherever dice are rolled. */
export interface PoolOptions {
  trait?: string | undefined;
  pool?: number | undefined;
  modifier?: number | undefined;
  gear?: string | undefined;
  mastered?: boolean | undefined;
  as?: string | undefined;
}

export interface Throw {
  pool: Pool;
  roll: Roll;
  thrown: Thrown;
}

export const scored = (count: number): Line => strong(successes(count));

/** Gear that remembers a trait supplies it, and failing that the trait is `usual`, unless a pool is typed. */
export function attemptOf(
  table: Table,
  character: Character | undefined,
  options: PoolOptions,
  usual?: string,
): Attempt {
  const { pool, modifier, mastered } = options;
  const items = character?.items ?? [];
  const gear = [...new Set(entriesAmong(options.gear ?? "", items).map((name) => choose(name, items, "item")))];
  if (gear.length > limits.gear) refuse(`A roll can use at most ${limits.gear} items.`);

  const { sheet } = table.rules;
  if (/^\d+$/.test(options.trait ?? "")) refuse(`A trait is a word. For plain dice, use pool:${options.trait}.`);
  const typed = options.trait === undefined ? undefined : findTrait(options.trait, sheet);
  const remembered = gear.find((item) => item.trait && onSheet(item.trait, sheet))?.trait;
  const trait = typed ?? remembered ?? (pool === undefined ? usual : undefined);
  return { trait, pool, modifier, mastered, gear: gear.length > 0 ? gear.map(({ name }) => name) : undefined };
}

export const hasDice = (character: Character | undefined, { trait, pool }: Attempt): boolean =>
  pool !== undefined || (character !== undefined && (trait !== undefined || character.npc !== undefined));

export function requireDice(character: Character | undefined, attempt: Attempt): Attempt {
  if (hasDice(character, attempt)) return attempt;
  return refuse(
    character
      ? "Say what to roll: a trait, such as trait:Might, or dice, such as pool:5."
      : "Say how many dice to roll, such as pool:5.",
  );
}

/** The pool as it would be if it were rolled now. */
export function poolFor(table: Table, character: Character | undefined, attempt: Attempt, enemy?: Enemy): Pool {
  return buildPool(character, attempt, table.rules, { enemy, bonus: character && turnBonus(table, character) });
}

function turnBonus(table: Table, { id }: Character): Part | undefined {
  const { encounter } = table;
  return encounter?.begun ? sharedTurnDie(encounter, orderOf(table, encounter), id) : undefined;
}

export function throwFor(
  table: Table,
  character: Character | undefined,
  attempt: Attempt,
  { enemy, secret }: { enemy?: Enemy | undefined; secret?: boolean | undefined } = {},
): Throw {
  const pool = poolFor(table, character, attempt, enemy);
  if (character) {
    if (!attempt.raw && turnBonus(table, character)) table.encounter?.sharedDieSpent.push(character.id);
    // An offer to Overexert ends with the next roll. Actions that are rolled together count as one.
    for (const offer of table.records.offers(character.id)) {
      if (!table.prompts.includes(offer)) table.records.prompts.remove(offer.id);
    }
  }
  const roll = rollDice(pool.dice, pool.rule, table.diceFor(character, secret));
  const whose = character?.npc ? { npc: true } : { playerId: character?.playerId ?? table.member.id };
  const tribulations = pool.tribulations.length > 0 ? pool.tribulations : undefined;
  return { pool, roll, thrown: { ...whose, sum: sumOf(pool), tribulations, roll } };
}

/** Discord shows a command's options to anyone who clicks its reply, so an NPC's typed dice make that reply private. */
export function whisperTypedDice(table: Table, character: Character, attempt: Attempt): void {
  if (character.npc && (attempt.pool ?? attempt.modifier) !== undefined)
    table.whisper(say`${character}: ${sumOf(poolFor(table, character, attempt))}`);
}

/** In initiative, a roll made out of turn is the action that a Bond's aid gave. */
export function actOutOfTurn({ encounter, rules }: Table, { id }: Character): void {
  if (encounter?.combat === "initiative" && !encounter.turn.includes(id)) spendAid(encounter, id, rules);
}

/** Dice that belong to nobody, such as a threat's. */
export function throwPlain(table: Table, pool: Pool, label: string): Throw {
  const roll = rollDice(pool.dice, pool.rule, table.diceFor(undefined));
  return { pool, roll, thrown: { label: [label], sum: sumOf(pool), roll } };
}

export const labelled = (character: Character, { thrown }: Throw): Thrown => ({ ...thrown, label: say`${character}` });
