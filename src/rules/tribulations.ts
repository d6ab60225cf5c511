/** A tribulation is a named state. The same one never counts twice, and lasts while any of its sources does. */
import type { Character } from "./character.js";
import { fearAfflictions } from "./fear-states.js";
import { injuriesOf } from "./injuries.js";
import { exactly, keyOf } from "./names.js";
import type { Ruleset } from "./settings.js";
import type { Tribulation } from "./tables.js";

const hasNumbers = ({ modifiers, damagePerRound }: Tribulation): boolean => !!(modifiers?.length || damagePerRound);

export function tribulationsOf(character: Character, rules: Ruleset): Tribulation[] {
  const fromFear = fearAfflictions(character, rules).map(({ tribulation }) =>
    tribulation === undefined ? undefined : exactly(tribulation, rules.tables.tribulations),
  );
  const fromInjuries = injuriesOf(character, rules).map(({ tribulation }) => tribulation);
  // These last as long as their source, whatever length the table gives them as effects.
  const borne = [...fromFear, ...fromInjuries]
    .filter((one) => one !== undefined)
    .map(({ rounds: _, days, ...one }) => one);

  // Of several sources, the latest that has numbers is the one that counts.
  const byName = new Map<string, Tribulation>();
  for (const source of [...borne, ...character.effects]) {
    const key = keyOf(source.name);
    if (hasNumbers(source) || !byName.has(key)) byName.set(key, source);
  }
  return [...byName.values()];
}

/** Ends the chosen tribulations, whether effects or injuries brought them, and gives their names. */
export function endTribulations(
  character: Character,
  rules: Ruleset,
  chosen: (tribulation: Tribulation) => boolean,
): string[] {
  const ended = character.effects.filter(chosen);
  character.effects = character.effects.filter((effect) => !chosen(effect));
  for (const injury of injuriesOf(character, rules)) {
    if (!injury.tribulation || !chosen(injury.tribulation)) continue;
    ended.push(injury.tribulation);
    injury.tribulation = undefined;
  }
  return [...new Set(ended.map(({ name }) => name))];
}
