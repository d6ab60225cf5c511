/** Encumbrance: the limit is Might + Endurance, and each multiple of it that the load passes is a worse state. */
import type { Character } from "./character.js";
import { traitDice } from "./scores.js";
import type { Ruleset } from "./settings.js";
import type { Affliction } from "./tables.js";

/** Makes a fresh `skills` character carry as much as a fresh `traits` one. */
const SKILLS_ALLOWANCE = 6;

export type Movement = "dodge" | "counter" | "move";

interface LoadState {
  name: string;
  dice: number;
  bars: Movement[];
}

const unburdened: LoadState = { name: "unburdened", dice: 0, bars: [] };

/** Over once, twice and three times the limit. */
const burdens: LoadState[] = [
  { name: "Burdened", dice: -2, bars: ["dodge"] },
  { name: "Overloaded", dice: -4, bars: ["dodge", "counter"] },
  { name: "Immobilized", dice: -4, bars: ["dodge", "counter", "move"] },
];

export interface Load {
  carried: number;
  limit: number;
  state: LoadState;
}

/** Gives nothing for an NPC, or with encumbrance off. */
export function loadOf(character: Character, rules: Ruleset): Load | undefined {
  if (rules.encumbrance === "off" || character.npc) return undefined;
  const strength = traitDice(character, "Might", rules) + traitDice(character, "Endurance", rules);
  const limit = Math.max(0, strength + (rules.sheet === "skills" ? SKILLS_ALLOWANCE : 0) + character.carryBonus);
  const carried = character.items.reduce((sum, item) => sum + item.weight * item.quantity, 0);
  return { carried, limit, state: burdens.findLast((_, at) => carried > limit * (at + 1)) ?? unburdened };
}

export function loadAfflictions(character: Character, rules: Ruleset): Affliction[] {
  const { name, dice } = loadOf(character, rules)?.state ?? unburdened;
  return dice === 0 ? [] : [{ name, modifiers: [{ dice, traits: ["Swiftness", "Subterfuge"] }] }];
}

/** The load that rules this out, such as `Burdened (Load 12/11)`. */
export function loadBarring(character: Character, movement: Movement, rules: Ruleset): string | undefined {
  const load = loadOf(character, rules);
  return load?.state.bars.includes(movement) ? `${load.state.name} (Load ${load.carried}/${load.limit})` : undefined;
}
