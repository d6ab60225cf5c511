/** Group rounds: everyone declares, everyone rolls, and thwarts cancel successes before anything lands. */

import type { Movement } from "../../../model/effects.js";
import type { Action, ActionKind, RoundsEncounter } from "../../../model/encounter.js";
import { drawsOn, type SheetKind } from "../../../rules/traits.js";

export interface Tally {
  action: Action;
  rolled: number;
  /** What stands after thwarts. For a thwart, its spare successes, which are lost. */
  left: number;
  /** The ids of those whose thwarts cancelled some of it. */
  thwarters: Set<string>;
}

/** These need a target. Any other kind of action may name one. */
export const isAimed = (kind: ActionKind): boolean => kind === "attack" || kind === "thwart" || kind === "heal";

export const awaitsDice = (action: Action): boolean => action.attempt !== undefined && action.successes === undefined;

/** Thwarts cancel an opponent's attacks first, then its other actions, each in the order declared, and never a thwart. */
export function tallyRound(actions: Action[]): Tally[] {
  const tallies = actions.map((action): Tally => {
    const rolled = action.successes ?? 0;
    return { action, rolled, left: rolled, thwarters: new Set() };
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
      opposed.thwarters.add(thwart.action.actorId);
    }
  }
  return tallies;
}

/** What an action counts as, where a heavy load could bar it. */
export function movementOf(kind: ActionKind, trait: string | undefined, sheet: SheetKind): Movement | undefined {
  if (kind === "move") return "move";
  if (kind !== "thwart" || !trait) return undefined;
  if (drawsOn(trait, "Swiftness", sheet)) return "dodge";
  return drawsOn(trait, "Might", sheet) ? "counter" : undefined;
}

/** A note belongs to its moment, except where it is all that says what the action is. */
function forRepeating({ successes: _, concealed, note, noteBy, ...action }: Action): Action {
  return action.kind === "move" || action.kind === "other" ? { ...action, note, noteBy } : action;
}

/** Clears the round, and remembers what each did last. */
export function clearActions(encounter: RoundsEncounter): void {
  const repeatable = encounter.actions.filter((action) => !action.aid);
  const idle = encounter.lastActions.filter((old) => !repeatable.some(({ actorId }) => actorId === old.actorId));
  encounter.lastActions = [...idle, ...repeatable.map(forRepeating)];
  encounter.actions = [];
  encounter.closed = false;
  encounter.phase = "declare";
}
