/** The private panel that declares an action or makes an attack. */

import { z } from "zod";
import { aidBond } from "../../src/combat/encounter/aid.js";
import { type Fight, fightOf, requireRounds } from "../../src/combat/encounter/finding.js";
import { hasTargets } from "../../src/combat/encounter/plan-choices.js";
import { advancePlan, newPlan, type Plan, type PlanStep } from "../../src/combat/encounter/plans.js";
import { findOwnAction, narrate } from "../../src/combat/rounds/receipts.js";
import type { Table } from "../../src/engine/table.js";
import { unknownControl } from "../../src/kit/control.js";
import { readValues, required } from "../../src/kit/options.js";
import type { Message, Modal } from "../../src/kit/reply.js";
import * as controls from "../../src/views/controls.js";
import { planPanel, receiptPanel, wordsForm } from "../../src/views/plan.js";
import { onEdit } from "../shared/forms.js";
import { on, type Reply } from "../shared/kit.js";
import { note } from "../shared/options.js";
import { closed, privateMessages } from "../shared/replies.js";

const panelOf = ({ question, receipt }: PlanStep): Message | undefined =>
  question ? planPanel(question) : receipt && receiptPanel(receipt);

export function openStep(step: PlanStep): Reply {
  const message = panelOf(step);
  return message ? privateMessages(message) : {};
}

export function openPlan(fight: Fight, start: Pick<Plan, "actor" | "kind"> = {}): Reply {
  return openStep(advancePlan(fight, { ...newPlan(fight.encounter), ...start }));
}

/** The aid's panel opens at once. In initiative it may be any deed, so an attack is only offered if there is a target. */
export function aid(fight: Fight, options: { note?: string | undefined; as?: string | undefined }): Reply {
  const { id } = aidBond(fight, options);
  return fight.encounter.combat === "rounds" || hasTargets(fight) ? openPlan(fight, { actor: id }) : {};
}

const words = z.object({ note: required(note) });

const formForWords = (table: Table, ref: { encounter: string; action: string }): Modal =>
  wordsForm(ref, findOwnAction(requireRounds(fightOf(table, ref.encounter)), ref.action).note);

export const planControls = [
  on(controls.plan, (table, { asks, slot: _, ...plan }, { picked: [choice] }) => {
    // A choice rides in the next panel's ids, so it must be as short and plain as those that were offered.
    if (asks && asks !== "dice" && !/^\*?[a-z0-9]{0,8}$/.test(choice ?? "")) throw unknownControl();
    const update = panelOf(advancePlan(fightOf(table, plan.encounter), asks ? { ...plan, [asks]: choice } : plan));
    return update ? { update } : closed();
  }),
  on(controls.askWords, (table, ref) => ({ modal: formForWords(table, ref) })),
  onEdit(controls.saveWords, formForWords, (table, { encounter, action }, fields) => ({
    update: receiptPanel(narrate(requireRounds(fightOf(table, encounter)), action, readValues(words, fields).note)),
  })),
];
