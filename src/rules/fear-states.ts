/** What a Fear Rating does to a character. */
import type { Character } from "./character.js";
import type { Ruleset } from "./settings.js";
import type { FearState } from "./tables.js";

export function fearState(rating: number, rules: Ruleset): FearState {
  return rules.tables.fearStates.findLast(({ from }) => from <= rating) ?? { name: "Unafraid", from: 0 };
}

export function fearAfflictions(character: Character, rules: Ruleset): FearState[] {
  if (rules.fear === "off") return [];
  const state = fearState(character.fear, rules);
  return state.from > 0 || state.modifiers || state.tribulation || state.damagePerRound ? [state] : [];
}
