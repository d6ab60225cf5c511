/** What tasks work toward, such as a ritual. */

import type { Context } from "../../../engine/context.js";
import { requireGm } from "../../../engine/rights.js";
import { declaredIn, type Encounter } from "../../../model/encounter.js";
import { limits } from "../../../model/limits.js";
import { exactly } from "../../../model/names.js";
import type { Clock } from "../../../model/tracks.js";
import { choose, match } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import { isFull } from "../../../rules/tracks.js";
import { counted } from "../../../rules/words.js";
import { setAid } from "../../bonds/rule.js";
import { findFight } from "./finding.js";

export const openGoals = ({ goals }: Encounter): Clock[] => goals.filter((goal) => !isFull(goal));

export function addGoal(encounter: Encounter, name: string): Clock {
  if (encounter.goals.length >= limits.goals) refuse(`An encounter can have ${counted(limits.goals, "goal")}.`);
  const goal = { name, value: 0 };
  encounter.goals.push(goal);
  return goal;
}

/** Sets a new goal, or corrects one. Only a correction of progress goes by a prefix: any other new name is a new goal. */
export function setGoal(
  ctx: Context,
  { name, need, progress }: { name: string; need?: number | undefined; progress?: number | undefined },
): void {
  requireGm(ctx, "set a goal");
  const fight = findFight(ctx);
  const { goals } = fight.encounter;
  const known = need === undefined && progress !== undefined ? match(name, goals) : exactly(name, goals);
  const goal = known ?? addGoal(fight.encounter, name);
  const from = goal.value;
  goal.max = need ?? goal.max;
  goal.value = progress ?? from;
  fight.emit({ type: "goal-set", goal, from: known && goal.value !== from ? from : undefined });
}

/** The tasks toward it go too, or repeating one would set it again. */
export function removeGoal(ctx: Context, name: string): void {
  requireGm(ctx, "remove a goal");
  const fight = findFight(ctx);
  const { encounter } = fight;
  const removed = choose(name, encounter.goals, "goal");
  encounter.goals = encounter.goals.filter((goal) => goal !== removed);
  encounter.lastActions = encounter.lastActions.filter(({ goal }) => goal !== removed.name);
  for (const { aid, goal, actorId } of declaredIn(encounter))
    if (aid && goal === removed.name) setAid(encounter, actorId, "open");
  if (encounter.combat === "rounds") encounter.actions = encounter.actions.filter(({ goal }) => goal !== removed.name);
  fight.emit({ type: "goal-removed", name: removed.name });
}
