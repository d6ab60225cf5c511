/** Group rounds: everyone declares, everyone rolls, and thwarts cancel successes before anything lands. */
import type { Character } from "./character.js";
import type { Action } from "./encounter.js";
import { loadBarring, type Movement } from "./load.js";
import type { Ruleset } from "./settings.js";
import { drawsOn } from "./traits.js";
import { capitalised } from "./words.js";

export interface Tally {
  action: Action;
  rolled: number;
  /** What stands after thwarts. For a thwart, its spare successes, which are lost. */
  left: number;
  cancelledBy: { actorId: string; successes: number }[];
}

export const awaitsDice = (action: Action): boolean => action.attempt !== undefined && action.successes === undefined;

/** Thwarts cancel an opponent's attacks first, then its other actions, each in the order declared, and never a thwart. */
export function tallyRound(actions: Action[]): Tally[] {
  const tallies = actions.map((action): Tally => {
    const rolled = action.successes ?? 0;
    return { action, rolled, left: rolled, cancelledBy: [] };
  });
  const attacksFirst = tallies
    .filter(({ action }) => action.kind !== "thwart")
    .sort((a, b) => +(b.action.kind === "attack") - +(a.action.kind === "attack"));

  for (const thwart of tallies.filter(({ action }) => action.kind === "thwart")) {
    for (const opposed of attacksFirst.filter(({ action }) => action.actorId === thwart.action.targetId)) {
      const successes = Math.min(thwart.left, opposed.left);
      if (successes === 0) continue;
      thwart.left -= successes;
      opposed.left -= successes;
      opposed.cancelledBy.push({ actorId: thwart.action.actorId, successes });
    }
  }
  return tallies;
}

/** Why a heavy load rules an action out, if it does. */
export function loadForbids(character: Character, action: Action, rules: Ruleset): string | undefined {
  const movement = movementOf(action);
  const load = movement && loadBarring(character, movement, rules);
  if (!load) return undefined;
  if (movement === "move") return `${character.name} is ${load} and cannot move.`;
  const counts = `A thwart with ${action.attempt?.trait} counts as a ${capitalised(movement)}`;
  return `${counts}, which ${character.name} cannot do while ${load}.`;
}

function movementOf({ kind, attempt }: Action): Movement | undefined {
  if (kind === "move") return "move";
  if (kind !== "thwart" || !attempt?.trait) return undefined;
  const traits = drawsOn(attempt.trait);
  if (traits.includes("Swiftness")) return "dodge";
  return traits.includes("Might") ? "counter" : undefined;
}
