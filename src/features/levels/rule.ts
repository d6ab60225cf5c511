/** Levels come by milestone or by XP. Each raises one score, and each odd one adds Life Points. */

import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { withoutReviving } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import type { Ruleset } from "../../rules/ruleset.js";

export function requireRoomForLevels(levels: number, { name, level }: Character): void {
  if (level + levels > limits.level) refuse(`${name} cannot pass level ${limits.level}.`);
}

export const LIFE_GAIN = 2;

/** Gives the Life Points that were gained. They are stored under any kind of health, so that changing it loses nothing. */
export function gainLevels(character: Character, levels: number, rules: Ruleset): number {
  const life = LIFE_GAIN * (Math.ceil((character.level + levels) / 2) - Math.ceil(character.level / 2));
  character.level += levels;
  character.raises += levels;
  withoutReviving(character, rules, () => {
    character.lifeBonus += life;
  });
  return rules.health === "life-points" ? life : 0;
}

const costOfLeaving = (level: number, rules: Ruleset): number => level * rules["xp-step"];

/** The levels that an award would pay for, and the progress that it would leave toward the next. */
export function levelsFor(character: Character, xp: number, rules: Ruleset): { levels: number; progress: number } {
  let progress = character.progress + xp;
  let levels = 0;
  while (levels < limits.level && progress >= costOfLeaving(character.level + levels, rules)) {
    progress -= costOfLeaving(character.level + levels, rules);
    levels++;
  }
  return { levels, progress };
}

export function nextLevelAt({ xp, progress, level }: Character, rules: Ruleset): number {
  return xp - progress + costOfLeaving(level, rules);
}
