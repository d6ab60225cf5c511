/** The rest of a group round: rolling the actions, then resolving them all at once. */
import { GMS, seeWho } from "../../../engine/audience.js";
import { actsFor, requireGm } from "../../../engine/rights.js";
import { throwFor, throwPlain } from "../../../engine/rolling.js";
import type { Action } from "../../../model/encounter.js";
import type { Who } from "../../../model/facts.js";
import { enemyOf } from "../../../rules/enemy.js";
import { refuse } from "../../../rules/refusal.js";
import { requireStock, spend } from "../../tracks/spending.js";
import { type Fight, type Rounds, requireRounds } from "../encounters/finding.js";
import { endRound } from "../encounters/round-end.js";
import { landHealing, landHit } from "../harm.js";
import { deedOf, targetOf, usesOf, whoHas } from "./actions.js";
import { equipped } from "./drafting.js";
import { showHandIfDue } from "./hand.js";
import { awaitsDice, clearActions, type Tally, tallyRound } from "./rule.js";

/** The member's own actions or, for the rest, all that are left. Dice fall in the order declared. */
export function rollActions(any: Fight, forTheRest: boolean): void {
  const fight = requireRounds(any);
  const { encounter, records } = fight;
  if (forTheRest) requireGm(fight, "roll for the rest");
  const isMine = ({ actorId }: Action): boolean => {
    const character = records.characters.get(actorId);
    return character ? actsFor(fight, character) : fight.isGm;
  };
  const rolling = encounter.actions.filter((action) => awaitsDice(action) && (forTheRest || isMine(action)));
  const showsHand = forTheRest && encounter.actions.some(({ concealed }) => concealed);
  if (rolling.length === 0 && !showsHand)
    refuse(
      forTheRest
        ? "Nothing is waiting to be rolled. Declare, or Resolve."
        : "You have nothing to roll. Declare an action first.",
    );
  if (forTheRest) encounter.closed = true;
  rollEach(fight, rolling);
}

export function rollEach(fight: Rounds, actions: Action[]): void {
  const { records } = fight;
  showHandIfDue(fight);
  requireStock(fight, usesOf(records, actions));
  for (const action of actions) {
    const character = records.characters.get(action.actorId);
    const target = targetOf(records, action);
    // Gear may have changed hands since the action was declared.
    const { attempt = {} } = Object.assign(action, equipped(character, fight.rules, action));
    const circumstances = {
      enemy: target && action.kind !== "heal" ? enemyOf(target) : undefined,
      purpose: { need: 1, actionId: action.id },
    };
    const thrown = character ? throwFor(fight, character, attempt, circumstances) : throwPlain(fight, attempt);
    action.successes = thrown.successes;
    fight.emit(
      { type: "action-rolled", who: whoHas(records, action.actorId), deed: deedOf(records, action), thrown },
      action.concealed ? GMS : fight.audience,
    );
    spend(fight, { character, attempt });
  }
}

/** Those with actions that resolving now would waste. */
export function unrolledIn(fight: Fight): Who[] {
  requireGm(fight, "resolve a round");
  const waiting = requireRounds(fight).encounter.actions.filter(awaitsDice);
  return [...new Set(waiting.map(({ actorId }) => actorId))].map((id) =>
    seeWho(whoHas(fight.records, id), fight.viewer),
  );
}

/** Everything happens at once, so someone who falls in this round still acts in it. Healing lands before the blows. */
export function resolveRound(any: Fight): void {
  requireGm(any, "resolve a round");
  const fight = requireRounds(any);
  const { encounter } = fight;
  if (encounter.actions.length === 0)
    refuse("Nobody has declared anything this round, so there is nothing to resolve.");
  const tallies = tallyRound(encounter.actions);
  fight.emit({ type: "round-resolved", round: encounter.round });
  for (const kind of ["thwart", "move", "other", "task", "heal", "attack"]) {
    for (const tally of tallies.filter(({ action }) => action.kind === kind)) resolveAction(fight, tally);
  }
  endRound(fight);
  clearActions(encounter);
}

function resolveAction(fight: Rounds, { action, rolled, left, thwarters }: Tally): void {
  const { records } = fight;
  const { note, noteBy, strike, attempt } = action;
  const [who, deed] = [whoHas(records, action.actorId), deedOf(records, action)];
  const victim = targetOf(records, action);
  // What a hidden NPC does without dice passes unnoticed.
  const quiet = fight.audienceAbout(records.characters.get(action.actorId), victim);
  if (awaitsDice(action)) {
    fight.emit({ type: "action-unrolled", who, deed }, quiet);
    return;
  }
  const goal = left > 0 ? fight.encounter.goals.find(({ name }) => name === action.goal) : undefined;
  if (goal) goal.value += left;
  const thwartedBy = [...thwarters].map((id) => whoHas(records, id));
  fight.emit(
    { type: "action-resolved", who, deed, rolled: attempt && rolled, left, thwartedBy, goal, note, noteBy },
    attempt ? fight.audience : quiet,
  );
  if (victim && strike && left > 0)
    landHit(fight, [records.characters.get(action.actorId), victim], strike, { successes: rolled, margin: left });
  if (victim && action.kind === "heal" && left > 0) landHealing(fight, victim, left, action.track);
}
