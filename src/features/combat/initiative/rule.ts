/**
 * Turn order. A round remembers whose turn has passed and not a position in a list,
 * so joining, leaving and dropping can never skip or repeat anyone.
 */

import type { Character } from "../../../model/character.js";
import type { InitiativeRoll } from "../../../model/combat.js";
import type { InitiativeEncounter } from "../../../model/encounter.js";
import type { Dice } from "../../../rules/chance.js";
import type { Ruleset } from "../../../rules/ruleset.js";
import { traitDice } from "../../../rules/scores.js";
import { nameOnSheet } from "../../../rules/traits.js";

export interface Fighter {
  id: string;
  initiative: number;
  npc: boolean;
  /** NPCs with the same one share a turn. */
  band?: string | undefined;
  /** Someone who is down has none, and nor has a hidden NPC. */
  hasTurns: boolean;
}

export type Turns = Pick<InitiativeEncounter, "turn" | "done">;

export function rollInitiative(character: Character, rules: Ruleset, dice: Dice): InitiativeRoll {
  const face = dice(6);
  const trait = nameOnSheet("Swiftness", rules.sheet);
  const score = traitDice(character, trait, rules);
  return { face, trait, score, total: face + score };
}

/** Highest first. Players who tie share a turn, and so does a band. Other ties go to players, then to whoever joined first. */
export function turnOrder<T extends Fighter>(inJoiningOrder: T[]): T[][] {
  const turns: T[][] = [];
  for (const fighter of inJoiningOrder.toSorted((a, b) => b.initiative - a.initiative || +a.npc - +b.npc)) {
    const sharesWith = ({ initiative, band }: T): boolean =>
      initiative === fighter.initiative && (!fighter.npc || (band !== undefined && band === fighter.band));
    const shared = turns.find((turn) => turn.some(sharesWith));
    if (shared) shared.push(fighter);
    else turns.push([fighter]);
  }
  return turns;
}

/** The turn stays where it is if anyone there can still act, or passes down the order. It is empty when the round is spent. */
export function nextTurns({ turn, done }: Turns, order: Fighter[][]): Turns {
  const ready = ({ id, hasTurns }: Fighter): boolean => hasTurns && !done.includes(id);
  const current = order.findIndex((sharing) => sharing.some(({ id }) => turn.includes(id)));
  const next = order.findIndex((sharing, at) => at >= current && sharing.some(ready));
  const acting = order[next]?.filter(ready).map(({ id }) => id) ?? [];
  const passed = order.slice(0, Math.max(next, current, 0)).flatMap((sharing) => sharing.map(({ id }) => id));
  return { turn: acting, done: [...new Set([...done, ...passed, ...turn])].filter((id) => !acting.includes(id)) };
}
