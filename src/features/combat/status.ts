/** How someone is doing, in brief, for the board and for the GM. */

import { ONLOOKER, type Viewer, withKnownTribulations } from "../../engine/audience.js";
import { featuresOn, type ReadContext } from "../../engine/context.js";
import { type Character, isFoe } from "../../model/character.js";
import { fallenWords, type Gauge, gaugesOf, injuriesOf, isDown, isDying } from "../../rules/health.js";
import { numeral } from "../../rules/words.js";

export interface Status {
  npc: boolean;
  foe: boolean;
  down: boolean;
  /** What they are called if they are down. */
  fallen: string | undefined;
  dying: boolean;
  hurt: boolean;
  away: boolean;
  /** Empty where an NPC's numbers must not be shown. */
  gauges: Gauge[];
  /** The names of all that weighs on them. */
  states: string[];
}

export function statusOf(
  ctx: ReadContext,
  whole: Character,
  viewer: Viewer = ONLOOKER,
  numbers: boolean = !whole.npc,
): Status {
  const character = withKnownTribulations(whole, viewer);
  const { rules } = ctx;
  const gauges = gaugesOf(character, rules);
  const states = featuresOn(ctx).flatMap(
    ({ statusNames, afflictions }) =>
      (numbers ? statusNames?.(character, rules) : undefined) ??
      afflictions?.(character, rules).flatMap(({ name, innate }) => (innate ? [] : name)) ??
      [],
  );
  const damaged = gauges.some(({ value, max, marks }) => value !== (marks.length > 0 ? 0 : max));
  return {
    npc: character.npc !== undefined,
    foe: isFoe(character),
    down: isDown(character, rules),
    fallen: fallenWords(character, rules),
    dying: isDying(character, rules),
    hurt: damaged || (numbers && injuriesOf(character, rules).length > 0),
    away: character.away,
    gauges: numbers ? gauges : [],
    states: [...new Set(states)],
  };
}

/** How someone is doing, in a few words, worst first. */
export function statusWords({ fallen, hurt, away, gauges, states }: Status): string[] {
  if (gauges.length === 0) return [fallen ?? (hurt ? "hurt" : "unhurt"), ...states];
  const shown = gauges.filter(({ value, marks }) => marks.length === 0 || value > 0);
  return [
    ...(fallen ? [fallen] : []),
    ...shown.map(({ name, value, max }) => `${name} ${numeral(value)}/${max}`),
    ...(shown.length === 0 && !hurt ? ["unhurt"] : []),
    ...states,
    ...(away ? ["away"] : []),
  ];
}
