/** A failed roll can be pushed by wagering dice. If it still fails, the trait loses them until a rest. */

import type { Character } from "../../model/character.js";
import type { Affliction } from "../../model/effects.js";
import { eachTrait, numberFor, withNumber } from "../../rules/by-trait.js";
import { procedureOf } from "../../rules/dice.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { traitDice } from "../../rules/scores.js";
import { drawsOn } from "../../rules/traits.js";

export function strainAfflictions({ strain }: Character): Affliction[] {
  return eachTrait(strain).map(([trait, lost]) => ({
    name: "Overexerted",
    modifiers: [{ dice: -lost, traits: [trait] }],
  }));
}

export function largestWager(character: Character, trait: string, spare: number, rules: Ruleset): number {
  if (rules.overexertion === "off" || character.npc) return 0;
  const lost = eachTrait(character.strain).reduce(
    (sum, [name, dice]) => sum + (drawsOn(trait, name, rules.sheet) ? dice : 0),
    0,
  );
  return Math.max(0, Math.min(spare, traitDice(character, trait, rules) - lost));
}

export function loseWager(character: Character, trait: string, wager: number, rules: Ruleset): void {
  const { loses = 0 } = procedureOf(rules).push ?? {};
  const lost = (numberFor(character.strain, trait) ?? 0) + (loses === "wager" ? wager : loses);
  character.strain = withNumber(character.strain, trait, lost);
}
