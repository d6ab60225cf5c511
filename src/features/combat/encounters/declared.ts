/** The declared actions that a member may still change. */

import { isHidden } from "../../../engine/audience.js";
import { Stale } from "../../../engine/context.js";
import { referenceTo } from "../../../engine/lookup.js";
import { mayActFor } from "../../../engine/rights.js";
import { type Action, ENVIRONMENT } from "../../../model/encounter.js";
import { type Actor, actionsOf, characterOf, deedOf } from "../rounds/actions.js";
import { isFixed } from "../rounds/amendments.js";
import { ableIn } from "./combatants.js";
import { type Fight, inRounds } from "./finding.js";
import { bandOf } from "./plan-choices.js";

export interface Changeable {
  action: Action;
  actor: Actor;
  /** Whose it is, in words. */
  name: string;
  /** It stands for the same action of each in a band. */
  every?: "every";
  /** The options that name it to an amendment or a withdrawal. */
  which: { as: string; number?: number };
}

function eachAction(fight: Fight): Changeable[] {
  const rounds = inRounds(fight);
  if (!rounds) return [];
  const { encounter, records } = rounds;
  return encounter.actions.flatMap((action) => {
    const character = records.characters.get(action.actorId);
    const { target, others = [] } = deedOf(records, action);
    const isSeen = !action.concealed && ![target ?? [], others].flat().some(isHidden);
    const isOwn = fight.isGm || (character && mayActFor(fight, character) && isSeen);
    if (!isOwn || isFixed(rounds, action)) return [];
    const actor = character ?? ENVIRONMENT;
    const number = actionsOf(encounter, actor.id).indexOf(action) + 1;
    return { action, actor, name: actor.name, which: { as: character ? referenceTo(character) : actor.name, number } };
  });
}

/** Those of a band may have declared more or fewer, so the latest of one stands for the latest of each. */
function forBand(fight: Fight, one: Changeable): Changeable | undefined {
  const character = characterOf(one.actor);
  const band = character && bandOf(character);
  if (!band) return undefined;
  const number = actionsOf(fight.encounter, character.id).at(-1) === one.action ? undefined : one.which.number;
  const all = ableIn(fight).filter(
    (npc) => bandOf(npc)?.id === band.id && actionsOf(fight.encounter, npc.id).length >= (number ?? 1),
  );
  const which = { as: all.map(referenceTo).join(", "), ...(number && { number }) };
  return all.length < 2 ? undefined : { ...one, name: band.name, every: "every", which };
}

/** Bands come first. */
export function changeableIn(fight: Fight): Changeable[] {
  const each = eachAction(fight);
  const bands = new Map(each.flatMap((one) => forBand(fight, one) ?? []).map((band) => [band.name, band]));
  return [...bands.values(), ...each];
}

export function findChangeable(fight: Fight, { action, every }: { action: string; every?: "every" }): Changeable {
  const found = eachAction(fight).find((one) => one.action.id === action);
  if (!found) throw new Stale("That action has been rolled, changed or withdrawn, so this changed nothing.");
  return (every && forBand(fight, found)) ?? found;
}
