/** A declaration shows on the board, however it is made. It leaves no message but a private summary, with the next step. */

import { see } from "../../../engine/audience.js";
import type { Context } from "../../../engine/context.js";
import { type Passage, passagesOf } from "../../../engine/passages.js";
import { mayActFor } from "../../../engine/rights.js";
import type { Action } from "../../../model/encounter.js";
import type { GameEvent } from "../../../model/events.js";
import { refuse } from "../../../rules/refusal.js";
import { ableIn } from "../encounters/combatants.js";
import { type EncounterRef, type Rounds, refOfEncounter } from "../encounters/finding.js";
import { awaitsDice, isOwnToRoll, whoHas } from "./actions.js";
import { actionsLeft, isTooLate } from "./declarations.js";
import { audienceOf } from "./hand.js";

export interface DeclarationSummary extends EncounterRef {
  passages: Passage[];
  /** The first action that was declared, which carries any words. */
  actionId: string | undefined;
  /** It was declared for several at once. */
  several: boolean;
  /** The member's Roll would throw dice for it. */
  toRoll: boolean;
  /** Why some of a last round was not repeated. */
  skipped: string[];
  /** Those who have just declared, and may declare more. */
  spare: { name: string; actions: number }[];
  /** Rolling would give those up, as it does for anyone but a GM. */
  lostByRolling: boolean;
}

function summaryOf(fight: Rounds, events: GameEvent[]): DeclarationSummary {
  const { game, rules, encounter, transaction } = fight;
  const count = events.filter((event) => event.type === "declared" && !event.amended).length;
  const declared = encounter.actions.slice(encounter.actions.length - count);
  const spare = ableIn(fight)
    .filter(({ id }) => declared.some(({ actorId }) => actorId === id) && !isTooLate(fight, id))
    .map((character) => ({ name: character.name, actions: actionsLeft(fight, character) }))
    .filter(({ actions }) => actions > 0);
  return {
    ...refOfEncounter(encounter),
    passages: passagesOf(see(events, fight.viewer), { game, rules, entry: transaction.entry }),
    actionId: declared[0]?.id,
    several: new Set(declared.map(({ actorId }) => actorId)).size > 1,
    toRoll: declared.some((action) => isOwnToRoll(fight, action)),
    skipped: [],
    spare,
    lostByRolling: !fight.isGm,
  };
}

export const declareFromBoard = (fight: Rounds, work: () => void): DeclarationSummary =>
  summaryOf(fight, fight.quietly(work));

const ON_THE_BOARD: GameEvent["type"][] = [
  "declared",
  "withdrawn",
  "joined",
  "goal-declared",
  "pool-set",
  "harm-amended",
];

/** Keeps from the table what any command or sheet has just declared. Dice that are taken back are news, and are posted. */
export function takeDeclarations(ctx: Context): DeclarationSummary | undefined {
  const loud = ctx.transaction.emitted.filter(({ quiet }) => !quiet);
  const id = loud.find(({ event }) => event.type === "declared" || event.type === "withdrawn")?.encounterId;
  const encounter = id === undefined ? undefined : ctx.records.encounters.get(id);
  if (encounter?.combat !== "rounds" || loud.some(({ event }) => event.type === "roll-voided")) return undefined;
  const taken = loud.filter(({ event }) => ON_THE_BOARD.includes(event.type));
  for (const one of taken) one.quiet = true;
  return summaryOf(
    ctx.in(encounter),
    taken.map(({ event }) => event),
  );
}

export function findOwnAction(fight: Rounds, actionId: string): Action {
  const action =
    fight.encounter.actions.find(({ id }) => id === actionId) ??
    refuse("That action has been resolved, changed or withdrawn, so it takes no more words.");
  const character = fight.records.characters.get(action.actorId);
  return (character ? mayActFor(fight, character) : fight.isGm) ? action : refuse("That action is not yours.");
}

/** Words change no dice, so they are welcome until the round is resolved. */
export function narrate(fight: Rounds, actionId: string, note: string): DeclarationSummary {
  const { records } = fight;
  const action = findOwnAction(fight, actionId);
  Object.assign(action, { note, noteBy: fight.member.id });
  const summary = declareFromBoard(fight, () =>
    fight.emit({ type: "narrated", who: whoHas(records, action.actorId), note }, audienceOf(fight, action)),
  );
  return { ...summary, actionId, toRoll: awaitsDice(action) };
}
