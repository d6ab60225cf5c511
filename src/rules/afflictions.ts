/** All that weighs on a character, as one list. Pools, sheets, the board and the end of a round read only this. */
import type { Character } from "./character.js";
import { fearAfflictions } from "./fear-states.js";
import { conditionsOf } from "./health.js";
import { injuriesOf } from "./injuries.js";
import { loadAfflictions } from "./load.js";
import { strainAfflictions } from "./overexertion.js";
import type { Ruleset } from "./settings.js";
import type { Affliction } from "./tables.js";
import { tribulationsOf } from "./tribulations.js";

type Source = (character: Character, rules: Ruleset) => Affliction[];

/** A sheet lists these together, under Effects. A new mechanic needs only to be added here. */
const effects: Source[] = [strainAfflictions, tribulationsOf];

/** In the order that a sum shows them. The first four have lines of their own on a sheet. */
const sources: Source[] = [fearAfflictions, injuriesOf, loadAfflictions, conditionsOf, ...effects];

export function effectsOf(character: Character, rules: Ruleset): Affliction[] {
  return effects.flatMap((source) => source(character, rules));
}

export function afflictionsOf(character: Character, rules: Ruleset): Affliction[] {
  const all: Affliction[] = [];
  for (const source of sources) all.push(...source(character, rules));
  return all;
}
