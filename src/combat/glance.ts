/** How someone is doing, in brief, for the board and for the GM. */
import { ONLOOKER, type Viewer, withKnownTribulations } from "../engine/audience.js";
import { mechanicsOn, type Scene } from "../engine/mechanic.js";
import type { Character } from "../rules/character.js";
import { isFoe } from "../rules/character.js";
import { type Gauge, gaugesOf, injuriesOf, isDown } from "../rules/health.js";

export interface Glance {
  npc: boolean;
  foe: boolean;
  down: boolean;
  hurt: boolean;
  away: boolean;
  /** Empty where an NPC's numbers must not be shown. */
  gauges: Gauge[];
  /** The names of all that weighs on them. */
  states: string[];
}

export function glanceAt(
  scene: Scene,
  whole: Character,
  viewer: Viewer = ONLOOKER,
  numbers: boolean = !whole.npc,
): Glance {
  const character = withKnownTribulations(whole, viewer);
  const { rules } = scene;
  const gauges = gaugesOf(character, rules);
  const states = mechanicsOn(scene).flatMap(
    ({ glance, afflictions }) =>
      (numbers ? glance?.(character, rules) : undefined) ??
      afflictions?.(character, rules).map(({ name }) => name) ??
      [],
  );
  const damaged = gauges.some(({ value, max, marks }) => value !== (marks.length > 0 ? 0 : max));
  return {
    npc: character.npc !== undefined,
    foe: isFoe(character),
    down: isDown(character, rules),
    hurt: damaged || (numbers && injuriesOf(character, rules).length > 0),
    away: character.away,
    gauges: numbers ? gauges : [],
    states: [...new Set(states)],
  };
}
