/** What days, rounds and rest do to a character. */
import { afflictionsOf } from "./afflictions.js";
import type { Dice } from "./chance.js";
import type { Character } from "./character.js";
import { type Harm, type Healing, healDamage, isDown, takeDamage, tracksOf } from "./health.js";
import { exactly } from "./names.js";
import type { Ruleset } from "./settings.js";
import { tribulationsOf } from "./tribulations.js";

export const REST_HEALS = 4;

/** Gives the names of what ended. Days pass for injuries even while that module is off. */
export function passDays(character: Character, days: number, rules: Ruleset): string[] {
  for (const injury of character.injuries) injury.days -= days;
  const healed = character.injuries.filter((injury) => injury.days <= 0);
  character.injuries = character.injuries.filter((injury) => injury.days > 0);
  const shown = rules.injuries === "on" ? healed.map(({ name }) => name) : [];
  return [...shown, ...runDown(character, "days", days, rules)];
}

export interface RoundToll {
  harms: { cause: string; harm: Harm }[];
  ended: string[];
}

/** Damage per round falls first, so an effect of one round still bites once. */
export function passRound(character: Character, rules: Ruleset, dice: Dice): RoundToll {
  const harms: RoundToll["harms"] = [];
  for (const { name, damagePerRound, track = "physical" } of afflictionsOf(character, rules)) {
    if (!damagePerRound || isDown(character, rules)) continue;
    harms.push({ cause: name, harm: takeDamage(character, damagePerRound, track, rules, dice) });
  }
  return { harms, ended: runDown(character, "rounds", 1, rules) };
}

function runDown(character: Character, unit: "days" | "rounds", passed: number, rules: Ruleset): string[] {
  const names = new Set(character.effects.map(({ name }) => name));
  character.effects = character.effects.flatMap((effect) => {
    const left = effect[unit];
    if (left === undefined) return [effect];
    return left > passed ? [{ ...effect, [unit]: left - passed }] : [];
  });
  const lasting = tribulationsOf(character, rules);
  return [...names].filter((name) => !exactly(name, lasting));
}

/** A rest heals each track, and gives back the dice lost to Overexertion. */
export function rest(character: Character, heal: number, rules: Ruleset): { healings: Healing[]; restored: string[] } {
  const restored = rules.overexertion === "on" ? Object.keys(character.strain) : [];
  character.strain = {};
  const inPlay = tracksOf(character, rules);
  const healings = (inPlay.length > 0 ? inPlay : [undefined]).map((track) => healDamage(character, heal, track, rules));
  return { healings, restored };
}
