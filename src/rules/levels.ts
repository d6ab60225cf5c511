/** Levels come by milestone or by XP. Each raises one score, and under Life Points adds a roll of the path die. */
import type { Dice } from "./chance.js";
import type { Character } from "./character.js";
import { limits } from "./limits.js";
import { refuse } from "./refusal.js";
import type { Settings } from "./settings.js";

/** Gives the faces of the path dice that were rolled. */
export function gainLevels(character: Character, levels: number, rules: Settings, dice: Dice): number[] {
  if (character.level + levels > limits.level) refuse(`${character.name} cannot pass level ${limits.level}.`);
  character.level += levels;
  character.raises += levels;
  if (rules.health !== "life-points") return [];
  const faces = Array.from({ length: levels }, () => dice(Number(character.pathDie.slice(1))));
  character.lifeBonus += faces.reduce((sum, face) => sum + face, 0);
  return faces;
}

const costOfLeaving = (level: number, rules: Settings): number => level * rules["xp-step"];

/** Adds the XP, and gives how many levels it pays for. */
export function earnXp(character: Character, amount: number, rules: Settings): number {
  character.xp += amount;
  character.progress += amount;
  let levels = 0;
  while (levels < limits.level && character.progress >= costOfLeaving(character.level + levels, rules)) {
    character.progress -= costOfLeaving(character.level + levels, rules);
    levels++;
  }
  return levels;
}

export function nextLevelAt({ xp, progress, level }: Character, rules: Settings): number {
  return xp - progress + costOfLeaving(level, rules);
}
