/** What tasks work toward, such as a ritual. */
import { type Encounter, type Goal, isReached } from "../../rules/encounter.js";
import { limits } from "../../rules/limits.js";
import { exactly, match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { counted } from "../../rules/words.js";
import type { Line } from "../../store/entry.js";
import { requireGm } from "../rights.js";
import { change, say, strong } from "../story.js";
import type { Table } from "../table.js";
import { findEncounter } from "./finding.js";

export function addGoal(encounter: Encounter, name: string): Goal {
  if (encounter.goals.length >= limits.goals) refuse(`An encounter can have ${counted(limits.goals, "goal")}.`);
  const goal = { name, progress: 0 };
  encounter.goals.push(goal);
  return goal;
}

export function progressLine(goal: Goal, from: number): Line {
  const progress = change({ name: goal.name, from, to: goal.progress });
  return say`${progress}${goal.need !== undefined && ` of ${goal.need}`}.${isReached(goal) && " The goal is reached!"}`;
}

/** Sets a new goal, or corrects one. Only a correction of progress goes by a prefix: any other new name is a new goal. */
export function setGoal(
  table: Table,
  { name, need, progress }: { name: string; need?: number | undefined; progress?: number | undefined },
): void {
  requireGm(table, "set a goal");
  const encounter = findEncounter(table);
  const known =
    need === undefined && progress !== undefined ? match(name, encounter.goals) : exactly(name, encounter.goals);
  const goal = known ?? addGoal(encounter, name);
  const from = goal.progress;
  goal.need = need ?? goal.need;
  goal.progress = progress ?? from;
  const set = say`Goal: ${strong(goal.name)}, with progress ${goal.progress}${goal.need !== undefined && ` of ${goal.need}`}.`;
  table.tell(known && goal.progress !== from ? progressLine(goal, from) : set, { topic: "goal" });
}
