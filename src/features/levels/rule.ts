/** Levels come by milestone or by XP. Each raises one score, and under Life Points adds a roll of the path die. */

import type { Character } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { Dice } from "../../rules/chance.js";
import { withoutReviving } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import type { Ruleset } from "../../rules/ruleset.js";

export function requireRoomForLevels(levels: number, { name, level }: Character): void {
  if (level + levels > limits.level) refuse(`${name} cannot pass level ${limits.level}.`);
}

/** Gives the faces of the path dice that were rolled. */
export function gainLevels(character: Character, levels: number, rules: Ruleset, dice: Dice): number[] {
  character.level += levels;
  character.raises += levels;
  if (rules.health !== "life-points") return [];
  const faces = Array.from({ length: levels }, () => dice(Number(character.pathDie.slice(1))));
  withoutReviving(character, rules, () => {
    character.lifeBonus += faces.reduce((sum, face) => sum + face, 0);
  });
  return faces;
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
