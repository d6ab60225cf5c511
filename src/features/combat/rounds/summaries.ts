/** A declaration from the board shows on the board. It leaves no message but a private summary, which can add words to it. */

import { see } from "../../../engine/audience.js";
import { type Passage, passagesOf } from "../../../engine/passages.js";
import { mayActFor } from "../../../engine/rights.js";
import type { Action } from "../../../model/encounter.js";
import { refuse } from "../../../rules/refusal.js";
import { ableIn } from "../encounters/combatants.js";
import { type EncounterRef, type Rounds, refOfEncounter } from "../encounters/finding.js";
import { whoHas } from "./actions.js";
import { actionsLeft, isTooLate } from "./declarations.js";
import { audienceOf } from "./hand.js";

export interface DeclarationSummary extends EncounterRef {
  passages: Passage[];
  /** The first action that was declared, which carries any words. */
  actionId: string | undefined;
  /** Why some of a last round was not repeated. */
  skipped: string[];
  /** Those who have just declared, and may declare more. */
  spare: { name: string; actions: number }[];
}

export function declareFromBoard(fight: Rounds, work: () => void): DeclarationSummary {
  const { game, rules, encounter, transaction } = fight;
  const before = encounter.actions.length;
  const events = see(fight.quietly(work), fight.viewer);
  const spare = ableIn(fight)
    .filter(({ id }) => encounter.actions.slice(before).some(({ actorId }) => actorId === id) && !isTooLate(fight, id))
    .map((character) => ({ name: character.name, actions: actionsLeft(fight, character) }))
    .filter(({ actions }) => actions > 0);
  return {
    ...refOfEncounter(encounter),
    passages: passagesOf(events, { game, rules, entry: transaction.entry }),
    actionId: encounter.actions[before]?.id,
    skipped: [],
    spare,
  };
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
  return { ...summary, actionId };
}
