/** The second phase of a group round: everyone rolls. */

import { GMS } from "../../../engine/audience.js";
import { requireGm } from "../../../engine/rights.js";
import { throwFor, throwPlain } from "../../../engine/rolling.js";
import { growsWithSuccesses } from "../../../engine/things.js";
import type { Action } from "../../../model/encounter.js";
import { enemyOf } from "../../../rules/enemy.js";
import { refuse } from "../../../rules/refusal.js";
import type { Ruleset } from "../../../rules/ruleset.js";
import { requireStock, spend } from "../../tracks/spending.js";
import type { Rounds } from "../encounters/finding.js";
import { requireStillHas } from "../hindrances.js";
import { awaitsDice, factsOf, isOwnToRoll, targetOf, usesOf } from "./actions.js";
import { equipped } from "./drafting.js";
import { showHandIfDue } from "./hand.js";

export function rollOwn(fight: Rounds): void {
  const own = fight.encounter.actions.filter((action) => isOwnToRoll(fight, action));
  if (own.length === 0) refuse("You have nothing to roll. Declare an action first, from Attack or Declare.");
  rollEach(fight, own);
}

/** Whether "Roll for the rest" has anything to roll, or a hand to show. */
export const anyRemaining = ({ encounter }: Rounds): boolean =>
  encounter.actions.some((action) => awaitsDice(action) || action.concealed);

export function rollRemaining(fight: Rounds): void {
  requireGm(fight, "roll for the rest");
  if (!anyRemaining(fight)) refuse("Nothing is waiting to be rolled. Declare, or Resolve.");
  fight.encounter.closed = true;
  rollEach(fight, fight.encounter.actions.filter(awaitsDice));
}

const gainsFromMore = ({ kind, use, attempt }: Action, rules: Ruleset): boolean =>
  ["attack", "heal", "task"].includes(kind) || (!!use && growsWithSuccesses(use.pass, attempt?.trait, rules));

/** Dice fall in the order declared. */
export function rollEach(fight: Rounds, actions: Action[]): void {
  const { records } = fight;
  showHandIfDue(fight);
  for (const action of actions) requireStillHas(records.characters.get(action.actorId), action);
  requireStock(fight, usesOf(records, actions));
  for (const action of actions) {
    const character = records.characters.get(action.actorId);
    const target = targetOf(records, action);
    // Gear may have changed hands since the action was declared.
    const { attempt = {} } = Object.assign(action, equipped(character, fight.rules, action));
    const circumstances = {
      enemy: target && action.kind !== "heal" ? enemyOf(target) : undefined,
      purpose: { need: action.use?.need ?? 1, more: gainsFromMore(action, fight.rules), actionId: action.id },
    };
    const thrown = character ? throwFor(fight, character, attempt, circumstances) : throwPlain(fight, attempt);
    action.successes = thrown.successes;
    fight.emit({ type: "action-rolled", ...factsOf(records, action), thrown }, action.concealed ? GMS : fight.audience);
    spend(fight, { character, attempt });
  }
}
