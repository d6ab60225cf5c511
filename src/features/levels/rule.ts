/** Levels come by milestone or by XP. What each gives depends on whether the character has a Path. */

import type { Character } from "../../model/character.js";
import type { Gifts } from "../../model/levels.js";
import { limits } from "../../model/limits.js";
import { BASE_LIFE, withoutReviving } from "../../rules/health.js";
import { extraActions, LAST_LEVEL, pathOf } from "../../rules/paths.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { highestScore, scoreOf } from "../../rules/scores.js";
import { onSheet, scoredTraits } from "../../rules/traits.js";

export const LIFE_GAIN = 2;
export const EVEN_DICE = 2;
export const MOST_LIFE = 50;

/** Someone who set out with no Powers can begin on them at this level. */
export const LATE_POWERS = 6;

export const levelsLeft = (character: Character, rules: Ruleset): number =>
  Math.max(0, (pathOf(character, rules) ? LAST_LEVEL : limits.level) - character.level);

const isPowerless = (character: Character, rules: Ruleset): boolean =>
  !!pathOf(character, rules)?.powerless && character.level < LATE_POWERS;

/** How far each score is from its highest. */
export const roomIn = (character: Character, trait: string, { sheet }: Ruleset): number =>
  highestScore(sheet, false) - scoreOf(character, trait, sheet);

export function raisable(character: Character, rules: Ruleset): string[] {
  const barred = isPowerless(character, rules) && onSheet("Power", rules.sheet);
  return scoredTraits(rules.sheet).filter((trait) => trait !== barred && roomIn(character, trait, rules) > 0);
}

/** What the level that the character has just reached gives. */
function giftsOf(character: Character, rules: Ruleset): Partial<Gifts> {
  const [path, isOdd] = [pathOf(character, rules), character.level % 2 === 1];
  if (!path) return { dice: 1, life: isOdd ? LIFE_GAIN : 0 };
  if (isOdd) {
    const life = Math.max(0, Math.min(LIFE_GAIN, MOST_LIFE - (BASE_LIFE + path.life + character.lifeBonus)));
    return { life, talents: 1, upgrades: life === 0 ? 1 : 0 };
  }
  // Once every trait is Mastered, or will be with the dice that wait, a Talent comes in their place.
  const room = scoredTraits(rules.sheet).reduce(
    (sum, trait) => sum + roomIn(character, trait, rules),
    -character.raises,
  );
  const dice = Math.max(0, Math.min(EVEN_DICE, room));
  return { dice, talents: dice === 0 ? 1 : 0, powers: isPowerless(character, rules) ? 0 : 1 };
}

/** Gives all that they brought. Life Points are stored under any kind of health, so that changing it loses nothing. */
export function gainLevels(character: Character, levels: number, rules: Ruleset): Gifts {
  const all = { dice: 0, life: 0, powers: 0, talents: 0, upgrades: 0, actions: 0 };
  const [path, actions] = [pathOf(character, rules), extraActions(character, rules)];
  withoutReviving(character, rules, () => {
    for (let left = levels; left > 0; left--) {
      character.level++;
      const { dice = 0, life = 0, ...choices } = giftsOf(character, rules);
      character.raises += dice;
      character.lifeBonus += life;
      all.dice += dice;
      all.life += life;
      for (const what of ["powers", "talents", "upgrades"] as const) {
        all[what] += choices[what] ?? 0;
        if (path) path.due[what] = Math.min(limits.level, path.due[what] + (choices[what] ?? 0));
      }
    }
  });
  return { ...all, actions: extraActions(character, rules) - actions };
}

const costOfLeaving = (level: number, rules: Ruleset): number => level * rules["xp-step"];

/** The levels that an award would pay for, and the progress that it would leave toward the next. */
export function levelsFor(character: Character, xp: number, rules: Ruleset): { levels: number; progress: number } {
  let progress = character.progress + xp;
  let levels = 0;
  while (levels < levelsLeft(character, rules) && progress >= costOfLeaving(character.level + levels, rules)) {
    progress -= costOfLeaving(character.level + levels, rules);
    levels++;
  }
  return { levels, progress };
}

/** Gives nothing at the last level. */
export function nextLevelAt(character: Character, rules: Ruleset): number | undefined {
  const { xp, progress, level } = character;
  return levelsLeft(character, rules) > 0 ? xp - progress + costOfLeaving(level, rules) : undefined;
}
