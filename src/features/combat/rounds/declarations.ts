/** The first phase of a group round: saying what each will try. */

import { ensureActors } from "../../../engine/actors.js";
import { afflictionsOf, type Context } from "../../../engine/context.js";
import { ableAmong, findAimedAt, findOne } from "../../../engine/lookup.js";
import { requireGm } from "../../../engine/rights.js";
import { type Action, ENVIRONMENT, placeOf } from "../../../model/encounter.js";
import { limits } from "../../../model/limits.js";
import { capitalised, exactly, sameName } from "../../../model/names.js";
import { actionsEach } from "../../../rules/actions.js";
import { barredBy } from "../../../rules/describe.js";
import { barring } from "../../../rules/effects.js";
import { refuse } from "../../../rules/refusal.js";
import { recoverableOf } from "../../../rules/tribulations.js";
import { counted } from "../../../rules/words.js";
import { hasAidOpen, mayStillAid, setAid } from "../../bonds/rule.js";
import { withSaved } from "../../saved-rolls/rule.js";
import { requireStock } from "../../tracks/spending.js";
import { findFight, type Rounds, requireRounds } from "../encounters/finding.js";
import { addGoal } from "../encounters/goals.js";
import { involve } from "../encounters/joining.js";
import { rememberWeapon } from "../encounters/memory.js";
import { requireAble, requireFreeToAttack, requireFreeToMove, requireStillHas } from "../hindrances.js";
import { emitTypedDice, isUnarmed, withWeaponAtHand } from "../strikes.js";
import { findTargets, requireFairTarget, shareOf } from "../targets.js";
import { type Actor, actionsOf, characterOf, factsOf, movementOf, targetOf, usesOf } from "./actions.js";
import { draft, type Intent } from "./drafting.js";
import { audienceOf, concealIfEarly } from "./hand.js";

const isEnvironment = (typed: string | undefined): boolean => typed !== undefined && sameName(typed, ENVIRONMENT.name);

/** Naming an NPC that has copies declares for all of them that still stand. */
export function ensureDeclarers(ctx: Context, as: string | undefined): Actor[] {
  if (!isEnvironment(as)) return ableAmong(ctx, ensureActors(ctx, as));
  requireGm(ctx, "act for the Environment");
  return [ENVIRONMENT];
}

export function findTargetId(ctx: Context, typed: string | undefined): string | undefined {
  return isEnvironment(typed) ? ENVIRONMENT.id : typed && findOne(ctx, typed).id;
}

/** An intent as it is typed, with its target by name. */
export type Declaration = Omit<Intent, "targetId"> & { target?: string | undefined };

function findTargetIds(fight: Rounds, { action, target, spread }: Declaration): (string | undefined)[] {
  if (target === undefined || isEnvironment(target)) return [findTargetId(fight, target)];
  const isHostile = action === "attack" || action === "thwart";
  return (isHostile ? findTargets(fight, target, spread) : findAimedAt(fight, target)).map(({ id }) => id);
}

export function declareAction(ctx: Context, options: Declaration): void {
  const fight = requireRounds(findFight(ctx));
  const targetIds = findTargetIds(fight, options);
  declareEach(fight, ensureDeclarers(fight, options.as), targetIds, options);
}

/** A list of targets makes an action for each, unless the actors are spread over them. */
export function declareEach(fight: Rounds, actors: Actor[], targetIds: (string | undefined)[], options: Intent): void {
  for (const [at, actor] of actors.entries()) {
    const given = withSaved(characterOf(actor), options);
    const intent = options.action === "attack" ? withWeaponAtHand(fight, characterOf(actor), given) : given;
    const [first, ...others] = targetIds.filter((id) => id !== undefined);
    const isOneRoll =
      options.together || (fight.rules.defence === "muse" && options.action === "attack" && !options.spread);
    const otherIds = isOneRoll && others.length > 0 ? others : undefined;
    for (const targetId of otherIds ? [first] : shareOf(targetIds, at, options.spread))
      declare(fight, actor, { ...draft(fight, actor, { ...intent, targetId }), otherIds });
  }
}

/** Once a character's dice are seen, or the GM has rolled for the rest, only a GM can change what it does. */
export function isTooLate({ isGm, encounter }: Rounds, actorId: string): boolean {
  return !isGm && (encounter.closed || actionsOf(encounter, actorId).some(({ successes }) => successes !== undefined));
}

export function requireInTime(fight: Rounds, actor: Actor): void {
  const character = characterOf(actor);
  if (hasAidOpen(fight, actor.id) || !isTooLate(fight, actor.id)) return;
  const aid = character && mayStillAid(fight, character) ? ", and so can a Bond's aid" : "";
  refuse(`The dice have fallen, so it is too late for ${actor.name} to declare this round. A GM still can${aid}.`);
}

function actionsAllowed({ rules, encounter }: Rounds, actor: Actor): number {
  const character = characterOf(actor);
  return character
    ? Math.max(0, actionsEach(character, rules) - (placeOf(encounter, actor.id)?.lost ?? 0))
    : limits.combatants;
}

/** A Bond's aid is extra. */
export const actionsLeft = (fight: Rounds, actor: Actor): number =>
  actionsAllowed(fight, actor) - actionsOf(fight.encounter, actor.id).filter(({ aid }) => !aid).length;

export function requireActionLeft(fight: Rounds, actor: Actor): void {
  requireInTime(fight, actor);
  if (!hasAidOpen(fight, actor.id) && actionsLeft(fight, actor) <= 0)
    refuse(
      `${actor.name} has ${counted(actionsAllowed(fight, actor), "action")} a round, and no more to declare. More, on the board, changes or withdraws one.`,
    );
}

/** Refuses an action that its actor or its target rules out. */
export function requirePossible(fight: Rounds, actor: Actor, action: Action): void {
  const [character, target] = [characterOf(actor), targetOf(fight.records, action)];
  if (action.kind === "attack" && !target)
    refuse("That cannot be attacked. Choose someone in the encounter, or thwart it.");
  if (action.kind === "heal" && !target) refuse("Say whom to heal, with the target option.");
  if (target && (action.kind === "attack" || action.kind === "thwart")) requireFairTarget(fight, character, target);
  if (!character) return;
  if (action.recover === undefined) requireAble(fight, character);
  else if (!exactly(action.recover, recoverableOf(character, fight.rules)))
    refuse(`${character.name} is no longer ${action.recover}.`);
  if (target && action.kind === "attack") requireFreeToAttack(fight, character, [target]);
  if (action.successes === undefined) requireStillHas(character, action);
  const movement = movementOf(action.kind, action.attempt?.trait, fight.rules.sheet);
  if (movement === "move") requireFreeToMove(fight, character);
  const hindrance = movement && barring(afflictionsOf(fight, character), movement);
  if (hindrance)
    refuse(
      `A thwart with ${action.attempt?.trait} counts as a ${capitalised(movement)}, which ${character.name} cannot do while ${barredBy(hindrance)}.`,
    );
}

export function declare(fight: Rounds, actor: Actor, action: Action): void {
  const { encounter } = fight;
  if (encounter.actions.length >= limits.roundActions)
    refuse(`A round can have ${limits.roundActions} actions. Resolve it, or make room with /encounter withdraw.`);
  requireActionLeft(fight, actor);
  requirePossible(fight, actor, action);
  const promised = encounter.actions.filter(({ successes }) => successes === undefined);
  requireStock(fight, usesOf(fight.records, [action]), usesOf(fight.records, promised));
  bringIn(fight, actor, action);
  if (hasAidOpen(fight, actor.id)) {
    setAid(encounter, actor.id, "spent");
    action.aid = true;
  }
  concealIfEarly(fight, action);
  encounter.actions.push(action);
  emitDeclared(fight, actor, action);
}

/** Brings an action's actor, target, weapon and goal into the encounter. */
export function bringIn(fight: Rounds, actor: Actor, action: Action): void {
  const { goal, actorId, targetId = actorId, otherIds = [] } = action;
  involve(fight, ...fight.records.characters.getAll([actor.id, targetId, ...otherIds]));
  rememberWeapon(fight.encounter, action);
  if (goal !== undefined && !exactly(goal, fight.encounter.goals))
    fight.emit({ type: "goal-declared", name: addGoal(fight.encounter, goal).name });
}

export function emitDeclared(fight: Rounds, actor: Actor, action: Action, amended?: true): void {
  const { attempt, strike, note, noteBy, aid } = action;
  const character = characterOf(actor);
  const unarmed =
    (character && attempt && strike && isUnarmed(character, { attempt, strike }, fight.rules)) || undefined;
  const means = { attempt: character?.npc ? undefined : attempt, unarmed };
  fight.emit(
    { type: "declared", ...factsOf(fight.records, action), ...means, aid, amended, note, noteBy },
    audienceOf(fight, action),
  );
  if (character && attempt) emitTypedDice(fight, character, attempt);
}
