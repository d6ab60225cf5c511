/** Who makes a declared action, what it is, and the phase that the round's actions put it in. */

import type { Character } from "../../../model/character.js";
import { whoIs } from "../../../model/character.js";
import type { Deed } from "../../../model/combat.js";
import {
  type Action,
  declaredIn,
  ENVIRONMENT,
  type Encounter,
  type Environment,
  type RoundsEncounter,
} from "../../../model/encounter.js";
import type { Who } from "../../../model/facts.js";
import type { Records } from "../../../store/records.js";
import type { Use } from "../../tracks/spending.js";
import { ableIn, ablePlayersIn, isAttended, type ReadFight } from "../encounters/combatants.js";
import { awaitsDice } from "./rule.js";

export type Actor = Character | Environment;

/** The Environment has none. */
export const characterOf = (actor: Actor): Character | undefined => ("scores" in actor ? actor : undefined);

export function whoHas(records: Records, id: string): Who {
  const character = records.characters.get(id);
  return character ? whoIs(character) : { is: id === ENVIRONMENT.id ? "environment" : "erased" };
}

export function deedOf(records: Records, { kind, targetId, goal, strike }: Action): Deed {
  // An NPC's kind of harm is the GM's to know, and nobody's deed says it.
  const shown = strike && { ...strike, harm: undefined };
  return { kind, target: targetId === undefined ? undefined : whoHas(records, targetId), goal, strike: shown };
}

export const targetOf = ({ characters }: Records, { targetId }: Action): Character | undefined =>
  targetId === undefined ? undefined : characters.get(targetId);

export const actionsOf = (encounter: Encounter, actorId: string): Action[] =>
  declaredIn(encounter).filter((action) => action.actorId === actorId);

export const hasDeclared = (encounter: Encounter, actorId: string): boolean =>
  declaredIn(encounter).some((action) => action.actorId === actorId);

export const usesOf = ({ characters }: Records, actions: Action[]): Use[] =>
  actions.map(({ actorId, attempt }) => ({ character: characters.get(actorId), attempt }));

/** The players' characters who are waited for, and have declared nothing. */
export const undeclaredIn = (ctx: ReadFight): Character[] =>
  ablePlayersIn(ctx).filter((hero) => isAttended(hero) && !hasDeclared(ctx.encounter, hero.id));

export interface RoundWait {
  phase: RoundsEncounter["phase"];
  players: Character[];
  gm: boolean;
}

/** Who the round waits on, and for what. */
export function waitOf(ctx: ReadFight<RoundsEncounter>): RoundWait {
  const { actions, closed } = ctx.encounter;
  const able = ableIn(ctx);
  const playerOf = ({ actorId }: Action): Character[] => {
    const character = ctx.records.characters.get(actorId);
    return character && !character.npc ? [character] : [];
  };
  const opposed = actions.some((action) => playerOf(action).length === 0);
  const silent = undeclaredIn(ctx);
  const gmSilent = !opposed && able.some(({ npc }) => npc && !npc.hidden);
  if (actions.length === 0 || (!closed && (silent.length > 0 || gmSilent))) {
    return { phase: "declare", players: silent, gm: gmSilent || silent.length === 0 };
  }
  const unrolled = actions.filter(awaitsDice);
  if (unrolled.length === 0) return { phase: "resolve", players: [], gm: true };
  const players = [...new Set(unrolled.flatMap(playerOf))];
  return { phase: "roll", players, gm: players.length === 0 };
}
