/** A character's one Nemesis is worth 2 dice on all rolls made against it. */
import type { Character } from "./character.js";
import { sameName } from "./names.js";
import type { Settings } from "./settings.js";

const BONUS = 2;

/** Every name and type that an enemy goes by. */
export type Enemy = string[];

/** A numbered copy goes by its first name as well: "Shade 2" is a Shade. */
export function enemyNamed(name: string): Enemy {
  return [name, name.replace(/\s+\d+$/, "")];
}

/** A hidden NPC is nobody's Nemesis, because the bonus would say what it is. */
export function enemyOf({ name, npc }: Character): Enemy {
  if (npc?.hidden) return [];
  return [...enemyNamed(name), npc?.copyOf?.name ?? name, ...(npc?.tags ?? [])];
}

export function nemesisDice({ nemesis }: Character, enemy: Enemy, rules: Settings): number {
  return rules.nemeses === "on" && nemesis !== undefined && enemy.some((name) => sameName(name, nemesis)) ? BONUS : 0;
}
