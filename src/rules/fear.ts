/** A fear roll is Endurance against the threat's dice. Losing raises Fear by 2. Holding, ties included, lowers it by 1. */
import type { Character } from "./character.js";
import { fearState } from "./fear-states.js";
import { buildPool, type Pool } from "./pool.js";
import type { Ruleset } from "./settings.js";
import type { FearState, Intensity } from "./tables.js";
import type { Change } from "./words.js";

export const FEAR_TRAIT = "Endurance";
const RISE = 2;
const FALL = 1;

export interface FearChange extends Change {
  state: FearState;
}

export function threatPool({ dice, mastered }: Intensity, rules: Ruleset): Pool {
  return buildPool(undefined, { pool: dice, mastered }, rules);
}

export function setFear(character: Character, rating: number, rules: Ruleset): FearChange {
  const from = character.fear;
  character.fear = Math.max(0, rating);
  return { name: "Fear", from, to: character.fear, state: fearState(character.fear, rules) };
}

export function faceFear(
  character: Character,
  successes: { own: number; threat: number },
  rules: Ruleset,
  mayFall: boolean = true,
): { held: boolean; fear: FearChange } {
  const held = successes.own >= successes.threat;
  const fall = mayFall ? FALL : 0;
  return { held, fear: setFear(character, character.fear + (held ? -fall : RISE), rules) };
}
