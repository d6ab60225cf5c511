/** The rest of a group round: rolling the actions, then resolving them all at once. */
import { landHit } from "../../rules/attack.js";
import type { Action, Encounter } from "../../rules/encounter.js";
import { enemyOf } from "../../rules/nemesis.js";
import { refuse } from "../../rules/refusal.js";
import { awaitsDice, type Tally, tallyRound } from "../../rules/rounds.js";
import { successes } from "../../rules/words.js";
import { tellHit } from "../harm.js";
import { offerOverexertion } from "../overexertion-offer.js";
import { plays, requireGm } from "../rights.js";
import { scored, throwFor } from "../rolling.js";
import { type SeenLine, seeLine } from "../secrets.js";
import { say, series, strong } from "../story.js";
import type { Table } from "../table.js";
import { deedOf, nameOf } from "./actions.js";
import { requireCombat } from "./finding.js";
import { progressLine } from "./goals.js";
import { endRound } from "./round-end.js";

/** The member's own actions or, for the rest, all that are left. Dice fall in the order declared. */
export function rollActions(table: Table, encounter: Encounter, forTheRest: boolean): void {
  requireCombat(encounter, "rounds");
  if (forTheRest) requireGm(table, "roll for the rest");
  const { characters } = table.records;
  const isMine = ({ actorId }: Action): boolean => {
    const character = characters.get(actorId);
    return character && !character.npc ? plays(table, character) : table.isGm;
  };
  const rolling = encounter.actions.filter((action) => awaitsDice(action) && (forTheRest || isMine(action)));
  if (rolling.length === 0)
    refuse(
      forTheRest
        ? "Nothing is waiting to be rolled. Declare, or Resolve."
        : "You have nothing to roll. Declare an action first.",
    );
  if (forTheRest) encounter.closed = true;

  for (const action of rolling) {
    const character = characters.get(action.actorId);
    const target = characters.get(action.targetId ?? "");
    const result = throwFor(table, character, action.attempt ?? {}, { enemy: target && enemyOf(target) });
    action.successes = result.roll.successes;
    const line = say`${nameOf(table.records, action.actorId)} rolls to ${deedOf(table.records, action)}: ${scored(action.successes)}.`;
    table.tell(line, {
      topic: "roll",
      thrown: [character ? result.thrown : { ...result.thrown, playerId: undefined }],
    });
    if (character) offerOverexertion(table, character, result, { actionId: action.id });
  }
}

/** Those with actions that resolving now would waste. */
export function unrolledIn(table: Table, encounter: Encounter): SeenLine {
  requireGm(table, "resolve a round");
  const ids = new Set(
    requireCombat(encounter, "rounds")
      .actions.filter(awaitsDice)
      .map(({ actorId }) => actorId),
  );
  return seeLine(series([...ids].map((id) => nameOf(table.records, id))), table.viewer);
}

/** Everything happens at once, so someone who falls in this round still acts in it. */
export function resolveRound(table: Table, encounter: Encounter): void {
  requireGm(table, "resolve a round");
  if (requireCombat(encounter, "rounds").actions.length === 0)
    refuse("Nobody has declared anything this round, so there is nothing to resolve.");
  const tallies = tallyRound(encounter.actions);
  table.tell(say`${strong(`Round ${encounter.round} is resolved.`)}`);
  for (const kind of ["thwart", "move", "other", "task", "attack"]) {
    for (const tally of tallies.filter(({ action }) => action.kind === kind)) play(table, encounter, tally);
  }
  endRound(table, encounter);
}

function play(table: Table, encounter: Encounter, { action, rolled, left, cancelledBy }: Tally): void {
  const { records } = table;
  const { kind, note, strike } = action;
  const who = nameOf(records, action.actorId);
  const deed = deedOf(records, action);
  if (awaitsDice(action)) {
    table.announce(say`${who} never rolled to ${deed}.`);
    return;
  }
  if (!action.attempt) {
    table.announce(say`${who} ${kind === "move" ? "moves" : "acts"}.`, { note });
    return;
  }
  if (rolled === 0) {
    table.tell(say`${who} tries to ${deed}, and fails.`, { note });
    return;
  }

  if (kind === "thwart") {
    const opponent = nameOf(records, action.targetId);
    const effect = left === rolled ? "but there is nothing left to cancel" : `and cancels ${successes(rolled - left)}`;
    table.tell(say`${who} thwarts ${opponent}, ${effect}.`, { topic: "guard", note });
    return;
  }
  const thwarters = series([...new Set(cancelledBy.map(({ actorId }) => actorId))].map((id) => nameOf(records, id)));
  if (left === 0) {
    table.tell(say`${who} tries to ${deed}, and is stopped by ${thwarters}.`, { note });
    return;
  }

  const result = say`${scored(left)}${left < rolled && say` left of ${rolled}, despite ${thwarters}`}`;
  const goal = encounter.goals.find(({ name }) => name === action.goal);
  const victim = records.characters.get(action.targetId ?? "");
  if (goal) {
    goal.progress += left;
    table.tell(say`${who} makes progress with ${result}: ${progressLine(goal, goal.progress - left)}`, {
      topic: "goal",
      note,
    });
  } else if (victim && strike) {
    table.tell(say`${who} hits ${victim} with ${result}.`, { topic: "attack", note });
    tellHit(
      table,
      victim,
      landHit(victim, strike, { successes: rolled, margin: left }, table.rules, table.diceFor(victim)),
    );
  } else table.tell(say`${who} ${kind === "move" ? "moves" : "acts"} with ${result}.`, { note });
}
