/** Who makes a declared action, what it is, and the phase that the round's actions put it in. */

import type { Context } from "../../../engine/context.js";
import { actsFor } from "../../../engine/rights.js";
import { type Character, isFoe, isRunByGm, whoIs } from "../../../model/character.js";
import type { Deed } from "../../../model/combat.js";
import type { Movement } from "../../../model/effects.js";
import {
  type Action,
  type ActionKind,
  declaredIn,
  ENVIRONMENT,
  type Encounter,
  type Environment,
  type RoundsEncounter,
} from "../../../model/encounter.js";
import { type Who, wasFoe } from "../../../model/facts.js";
import { drawsOn, type SheetKind } from "../../../rules/traits.js";
import type { Records } from "../../../store/records.js";
import type { Use } from "../../tracks/spending.js";
import { ableIn, ablePlayersIn, isAttended, type ReadFight } from "../encounters/combatants.js";
import { usedIn } from "../hindrances.js";

export type Actor = Character | Environment;

/** The Environment has none. */
export const characterOf = (actor: Actor): Character | undefined => ("scores" in actor ? actor : undefined);

export function whoHas(records: Records, id: string): Who {
  const character = records.characters.get(id);
  return character ? whoIs(character) : { is: id === ENVIRONMENT.id ? "environment" : "erased" };
}

export function deedOf(records: Records, action: Action): Deed {
  const { kind, targetId, otherIds, goal, strike } = action;
  // What an NPC means to use is a secret until it is done.
  const using = action.concealed || !records.characters.get(action.actorId)?.npc ? usedIn(action) : undefined;
  const others = otherIds?.map((id) => whoHas(records, id));
  // An NPC's kind of harm is the GM's to know, and nobody's deed says it.
  const shown = strike && { ...strike, harm: undefined, rider: undefined };
  return {
    kind,
    target: targetId === undefined ? undefined : whoHas(records, targetId),
    goal,
    strike: shown,
    using,
    others,
    recover: action.recover,
  };
}

/** Who does what, as an event tells it. */
export function factsOf(records: Records, action: Action): { who: Who; deed: Deed } {
  return { who: whoHas(records, action.actorId), deed: deedOf(records, action) };
}

export const targetOf = ({ characters }: Records, { targetId }: Action): Character | undefined =>
  targetId === undefined ? undefined : characters.get(targetId);

export const actionsOf = (encounter: Encounter, actorId: string): Action[] =>
  declaredIn(encounter).filter((action) => action.actorId === actorId);

export const hasDeclared = (encounter: Encounter, actorId: string): boolean => actionsOf(encounter, actorId).length > 0;

export const usesOf = ({ characters }: Records, actions: Action[]): Use[] =>
  actions.map(({ actorId, attempt, use }) => ({
    character: characters.get(actorId),
    attempt: attempt ?? (use && { gear: [use.name] }),
  }));

/** These need a target. Any other kind of action may name one. */
export const isAimed = (kind: ActionKind): boolean => kind === "attack" || kind === "thwart" || kind === "heal";

export const awaitsDice = (action: Action): boolean => action.attempt !== undefined && action.successes === undefined;

/** Whether the member's Roll throws its dice. The Environment's are a GM's. */
export function isOwnToRoll(ctx: Context, action: Action): boolean {
  const character = ctx.records.characters.get(action.actorId);
  return awaitsDice(action) && (character ? actsFor(ctx, character) : ctx.isGm);
}

/** What an action counts as, where a heavy load could bar it. */
export function movementOf(kind: ActionKind, trait: string | undefined, sheet: SheetKind): Movement | undefined {
  if (kind === "move") return "move";
  if (kind !== "thwart" || !trait) return undefined;
  if (drawsOn(trait, "Swiftness", sheet)) return "dodge";
  return drawsOn(trait, "Might", sheet) ? "counter" : undefined;
}

/** The players' characters who are waited for, and have declared nothing. */
export const undeclaredIn = (ctx: ReadFight): Character[] =>
  ablePlayersIn(ctx).filter((hero) => isAttended(hero) && !hasDeclared(ctx.encounter, hero.id));

interface RoundWait {
  phase: RoundsEncounter["phase"];
  players: Character[];
  gm: boolean;
}

/** Who the round waits on, and for what. */
export function waitOf(ctx: ReadFight, { actions, closed }: RoundsEncounter): RoundWait {
  const playerOf = ({ actorId }: Action): Character[] => {
    const character = ctx.records.characters.get(actorId);
    return character && !isRunByGm(character) ? [character] : [];
  };
  const silent = undeclaredIn(ctx);
  // The GM is awaited until something is declared for the foes, and for any allies that the GM runs.
  const declared = actions.filter((action) => playerOf(action).length === 0);
  const gmSilent = ableIn(ctx)
    .filter((one) => isRunByGm(one) && !one.npc?.hidden)
    .some((npc) => !declared.some(({ actorId }) => wasFoe(whoHas(ctx.records, actorId)) === isFoe(npc)));
  if (actions.length === 0 || (!closed && (silent.length > 0 || gmSilent))) {
    return { phase: "declare", players: silent, gm: gmSilent || silent.length === 0 };
  }
  const unrolled = actions.filter(awaitsDice);
  if (unrolled.length === 0) return { phase: "resolve", players: [], gm: true };
  const players = [...new Set(unrolled.flatMap(playerOf))];
  return { phase: "roll", players, gm: players.length === 0 };
}
