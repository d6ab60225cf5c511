/**
 * Turn order. A round remembers whose turn has passed and not a position in a list,
 * so joining, leaving and dropping can never skip or repeat anyone.
 */
import type { Dice } from "./chance.js";
import type { Character } from "./character.js";
import type { Encounter } from "./encounter.js";
import type { Part } from "./pool.js";
import { traitDice } from "./scores.js";
import type { Settings } from "./settings.js";

export interface Fighter {
  id: string;
  initiative: number;
  npc: boolean;
  down: boolean;
}

export interface InitiativeRoll {
  face: number;
  score: number;
  total: number;
}

export function rollInitiative(character: Character, rules: Settings, dice: Dice): InitiativeRoll {
  const face = dice(6);
  const score = traitDice(character, "Swiftness", rules);
  return { face, score, total: face + score };
}

/** Highest first. Players who tie share a turn. Other ties go to players, then to whoever joined first. */
export function turnOrder<T extends Fighter>(inJoiningOrder: T[]): T[][] {
  const turns: T[][] = [];
  for (const fighter of inJoiningOrder.toSorted((a, b) => b.initiative - a.initiative || +a.npc - +b.npc)) {
    const last = turns.at(-1);
    if (last && !fighter.npc && last[0]?.initiative === fighter.initiative) last.push(fighter);
    else turns.push([fighter]);
  }
  return turns;
}

/** Keeps the turn where it is if anyone there can still act, or passes it down the order. False when the round is spent. */
export function findTurn(encounter: Encounter, order: Fighter[][]): boolean {
  const ready = ({ id, down }: Fighter): boolean => !down && !encounter.done.includes(id);
  const current = order.findIndex((turn) => turn.some(({ id }) => encounter.turn.includes(id)));
  const next = order.findIndex((turn, at) => at >= current && turn.some(ready));
  const acting = order[next]?.filter(ready).map(({ id }) => id) ?? [];
  const passed = order.slice(0, Math.max(next, current, 0)).flatMap((turn) => turn.map(({ id }) => id));
  encounter.done = [...new Set([...encounter.done, ...passed, ...encounter.turn])].filter((id) => !acting.includes(id));
  encounter.turn = acting;
  return acting.length > 0;
}

/** Each player who shares a turn gets one more die on their first roll of a round. */
export function sharedTurnDie(encounter: Encounter, order: Fighter[][], id: string): Part | undefined {
  const shares = order.some((turn) => turn.length > 1 && turn.some((fighter) => fighter.id === id));
  return shares && !encounter.sharedDieSpent.includes(id) ? { name: "Shared turn", dice: 1 } : undefined;
}
