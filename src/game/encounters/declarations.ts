/** The first phase of a group round: saying what each will try. */
import type { Character } from "../../rules/character.js";
import {
  type Action,
  type ActionKind,
  ENVIRONMENT,
  type Encounter,
  hasAidOpen,
  isReached,
  spendAid,
} from "../../rules/encounter.js";
import { isDown } from "../../rules/health.js";
import { limits } from "../../rules/limits.js";
import { match, sameName } from "../../rules/names.js";
import type { Attempt } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { loadForbids } from "../../rules/rounds.js";
import { counted, dice, listed, signed } from "../../rules/words.js";
import { actors, findMany, findOne } from "../cast.js";
import { ENVIRONMENT_NAME } from "../enrolment.js";
import { requireGm } from "../rights.js";
import { attemptOf, hasDice, requireDice, whisperTypedDice } from "../rolling.js";
import { say, strong } from "../story.js";
import { type AttackOptions, aimOf, requireAble, requireFairTarget, unarmed } from "../strikes.js";
import { newId, type Table } from "../table.js";
import { actionsOf, deedOf, nameOf } from "./actions.js";
import { findEncounter, requireCombat } from "./finding.js";
import { addGoal } from "./goals.js";
import { involve } from "./joining.js";

/** Wherever an actor may be `undefined`, that is the Environment. */
export type Actor = Character | undefined;

export interface Intent extends AttackOptions {
  action: ActionKind;
  targetId?: string | undefined;
  goal?: string | undefined;
  note?: string | undefined;
}

const isEnvironment = (typed: string | undefined): boolean => typed !== undefined && sameName(typed, ENVIRONMENT_NAME);

/** Naming an NPC that has copies declares for all of them that still stand. */
export function findActors(table: Table, as: string | undefined): Actor[] {
  if (isEnvironment(as)) {
    requireGm(table, "act for the Environment");
    return [undefined];
  }
  const named = actors(table, as);
  const standing = named.filter((character) => !isDown(character, table.rules));
  return standing.length > 0 ? standing : named;
}

export function findTargetId(table: Table, typed: string | undefined): string | undefined {
  return isEnvironment(typed) ? ENVIRONMENT : typed && findOne(table, typed).id;
}

/** A GM's list of targets makes an action for each. */
export function declareAction(table: Table, options: Omit<Intent, "targetId"> & { target?: string | undefined }): void {
  const encounter = requireCombat(findEncounter(table), "rounds");
  const { target } = options;
  const targetIds =
    target === undefined || isEnvironment(target)
      ? [findTargetId(table, target)]
      : findMany(table, target).map(({ id }) => id);
  for (const actor of findActors(table, options.as)) {
    for (const targetId of targetIds)
      declare(table, encounter, actor, actionOf(table, encounter, actor, { ...options, targetId }));
  }
}

export function actionOf(table: Table, encounter: Encounter, actor: Actor, intent: Intent): Action {
  const { action: kind, note } = intent;
  const action: Action = { id: newId(), actorId: actor?.id ?? ENVIRONMENT, kind, note };
  if (kind === "attack" || kind === "thwart")
    action.targetId = intent.targetId ?? refuse(`Say whom to ${kind}, with the target option.`);
  if (kind === "attack") return { ...action, ...aimOf(table, actor, intent) };

  const attempt = attemptOf(table, actor, intent);
  if (kind === "task") action.goal = goalFor(table, encounter, intent.goal);
  if (kind === "task" || kind === "thwart") return { ...action, attempt: requireDice(actor, attempt) };
  const wantsRoll = attempt.trait !== undefined || attempt.pool !== undefined;
  return wantsRoll && hasDice(actor, attempt) ? { ...action, attempt } : action;
}

/** With one goal open it need not be named, and a new name sets a new goal. */
function goalFor(table: Table, encounter: Encounter, typed: string | undefined): string {
  if (typed !== undefined) {
    const known = match(typed, encounter.goals);
    if (!known) table.tell(say`New goal: ${strong(addGoal(encounter, typed).name)}.`, { topic: "goal" });
    return known?.name ?? typed;
  }
  const [only, another] = encounter.goals.filter((goal) => !isReached(goal));
  return only && !another ? only.name : refuse("Say what the task is for, with the goal option.");
}

/** Once a character's dice are seen, or the GM has rolled for the rest, only a GM can change what it does. */
export function isTooLate(table: Table, encounter: Encounter, actorId: string): boolean {
  return (
    !table.isGm && (encounter.closed || actionsOf(encounter, actorId).some(({ successes }) => successes !== undefined))
  );
}

/** Refuses an action that its actor or its target rules out. */
export function requirePossible(table: Table, encounter: Encounter, actor: Actor, action: Action): void {
  const target = table.records.characters.get(action.targetId ?? "");
  if (action.kind === "attack" && !target)
    refuse("That cannot be attacked. Choose someone in the encounter, or thwart it.");
  if (target) requireFairTarget(table, actor, target);
  if (actor) requireAble(table, actor);
  const forbidden = actor && loadForbids(actor, action, table.rules);
  if (forbidden) refuse(forbidden);
  for (const character of [actor, target]) if (character) involve(table, encounter, character);
}

export function declare(table: Table, encounter: Encounter, actor: Actor, action: Action): void {
  const aiding = actor !== undefined && hasAidOpen(encounter, actor.id, table.rules);
  const allowed = actor ? (actor.npc?.actions ?? table.rules.actions) : limits.combatants;
  const name = actor?.name ?? ENVIRONMENT_NAME;
  if (!aiding && isTooLate(table, encounter, action.actorId)) {
    refuse(
      `The dice have fallen, so it is too late for ${name} to declare this round. A GM still can, and so can a Bond's aid.`,
    );
  }
  if (!aiding && actionsOf(encounter, action.actorId).filter(({ aid }) => !aid).length >= allowed) {
    refuse(
      `${name} has ${counted(allowed, "action")} a round, and no more to declare. Use /encounter amend or withdraw.`,
    );
  }
  requirePossible(table, encounter, actor, action);
  if (actor && spendAid(encounter, actor.id, table.rules)) action.aid = true;
  encounter.actions.push(action);
  tellDeclared(table, actor, action, "will");
}

function meansOf({ trait, pool, gear = [], modifier }: Attempt): string[] {
  const base = pool === undefined ? trait : `${dice(pool)}${trait ? ` of ${trait}` : ""}`;
  const means = [base, ...gear, !!modifier && signed(modifier)];
  return means.filter((one) => typeof one === "string");
}

export function tellDeclared(table: Table, actor: Actor, action: Action, will: string): void {
  const { attempt, strike, note, aid } = action;
  const who = nameOf(table.records, action.actorId);
  const means = actor?.npc || !attempt ? [] : meansOf(attempt);
  const line = say`${who} ${will} ${deedOf(table.records, action)}${means.length > 0 && `, with ${listed(means)}`}${actor && attempt && strike && unarmed(actor, attempt, strike)}${aid && ", as a Bond's aid"}.`;
  table.announce(line, { note });
  if (actor && attempt) whisperTypedDice(table, actor, attempt);
}
