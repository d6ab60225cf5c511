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

/** Each mechanic offers its own, in the order that a sum shows them. */
const sources: ((character: Character, rules: Ruleset) => Affliction[])[] = [
  fearAfflictions,
  injuriesOf,
  loadAfflictions,
  conditionsOf,
  strainAfflictions,
  tribulationsOf,
];

export function afflictionsOf(character: Character, rules: Ruleset): Affliction[] {
  return sources.flatMap((source) => source(character, rules));
}
