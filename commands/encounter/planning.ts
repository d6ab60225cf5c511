/** The private panel that declares an action or makes an attack. */

import { z } from "zod";
import type { Context } from "../../src/engine/context.js";
import { askWordsControl, planControl, saveWordsControl } from "../../src/features/combat/controls.js";
import { aidBond } from "../../src/features/combat/encounters/aid.js";
import { type Fight, fightOf, requireRounds } from "../../src/features/combat/encounters/finding.js";
import { hasTargets } from "../../src/features/combat/encounters/plan-choices.js";
import { advancePlan, newPlan, type Plan, type PlanStep } from "../../src/features/combat/encounters/plans.js";
import { findOwnAction, narrate } from "../../src/features/combat/rounds/summaries.js";
import { planPanel, summaryPanel, wordsForm } from "../../src/features/combat/screens/plan.js";
import { unknownControl } from "../../src/kit/control.js";
import type { Message, Modal } from "../../src/kit/message.js";
import { readValues, required } from "../../src/kit/options.js";
import { onForm } from "../shared/forms.js";
import { on, type Reply } from "../shared/kit.js";
import { note } from "../shared/options.js";
import { closed, privateMessages } from "../shared/replies.js";

const panelOf = ({ question, summary }: PlanStep): Message | undefined =>
  question ? planPanel(question) : summary && summaryPanel(summary);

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

const formForWords = (ctx: Context, ref: { encounter: string; action: string }): Modal =>
  wordsForm(ref, findOwnAction(requireRounds(fightOf(ctx, ref.encounter)), ref.action).note);

export const planControls = [
  on(planControl, (ctx, { asks, slot: _, ...plan }, { picked: [choice] }) => {
    // A choice rides in the next panel's ids, so it must be as short and plain as those that were offered.
    if (asks && asks !== "dice" && !/^[*+]?[a-z0-9]{0,8}$/.test(choice ?? "")) throw unknownControl();
    const update = panelOf(advancePlan(fightOf(ctx, plan.encounter), asks ? { ...plan, [asks]: choice } : plan));
    return update ? { update } : closed();
  }),
  on(askWordsControl, (ctx, ref) => ({ modal: formForWords(ctx, ref) })),
  onForm(saveWordsControl, formForWords, (ctx, { encounter, action }, fields) => ({
    update: summaryPanel(narrate(requireRounds(fightOf(ctx, encounter)), action, readValues(words, fields).note)),
  })),
];
