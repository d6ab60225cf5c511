/** The private panel that declares an action or makes an attack. */
import { aidBond } from "../../src/game/encounters/aid.js";
import { enterEncounter } from "../../src/game/encounters/finding.js";
import { hasTargets } from "../../src/game/encounters/plan-choices.js";
import { follow, newPlan } from "../../src/game/encounters/plans.js";
import type { Table } from "../../src/game/table.js";
import { unknownControl } from "../../src/kit/control.js";
import type { Encounter } from "../../src/rules/encounter.js";
import * as controls from "../../src/views/controls.js";
import { planPanel } from "../../src/views/plan.js";
import { on, type Reply } from "../shared/kit.js";
import { closed, opened } from "../shared/replies.js";

export function openPlan(table: Table, encounter: Encounter, actorId?: string): Reply {
  const step = follow(table, encounter, newPlan(encounter, actorId));
  return step ? opened(planPanel(step)) : {};
}

/** The aid's panel opens at once. In initiative it may be any deed, so an attack is only offered if there is a target. */
export function aid(
  table: Table,
  encounter: Encounter,
  options: { note?: string | undefined; as?: string | undefined },
): Reply {
  const { id } = aidBond(table, encounter, options);
  return encounter.combat === "rounds" || hasTargets(table, encounter) ? openPlan(table, encounter, id) : {};
}

export const planControl = on(controls.plan, (table, { asks, slot: _, ...plan }, { picked: [choice] }) => {
  // A choice rides in the next panel's ids, so it must be as short and plain as those that were offered.
  if (asks && asks !== "dice" && !/^\*?[a-z0-9]{0,8}$/.test(choice ?? "")) throw unknownControl();
  const step = follow(table, enterEncounter(table, plan.encounter), asks ? { ...plan, [asks]: choice } : plan);
  return step ? { update: planPanel(step) } : closed();
});
