import type { Character } from "../model/character.js";

/** Every name and type that the opponent in a roll goes by. */
export type Enemy = string[];

/** A numbered copy goes by its first name as well: "Ghoul 2" is a Ghoul. */
export function enemyNamed(name: string): Enemy {
  return [name, name.replace(/\s+\d+$/, "")];
}

/** A hidden NPC goes by none, because a bonus against it would say what it is. */
export function enemyOf({ name, npc }: Character): Enemy {
  if (npc?.hidden) return [];
  return [...enemyNamed(name), npc?.copyOf?.name ?? name, ...(npc?.tags ?? [])];
}
