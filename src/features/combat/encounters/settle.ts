/** After any change, by any command, the encounters that it touched catch up: turns pass and phases move. */

import type { Context } from "../../../engine/context.js";
import { combatantsOf } from "../../../engine/encounters.js";
import { catchUpWith } from "../../../engine/transaction.js";
import { ENVIRONMENT, type Encounter } from "../../../model/encounter.js";
import type { BeforeImage } from "../../../store/documents.js";
import { settleTurn } from "../initiative/turns.js";
import { isAimed, waitOf } from "../rounds/actions.js";
import { showHandIfDue } from "../rounds/hand.js";
import type { Rounds } from "./finding.js";

/** The running encounters that these changes bear on. */
function touchedBy({ records, campaign }: Context, changes: BeforeImage[]): Encounter[] {
  const running = changes.length > 0 ? records.runningEncounters() : [];
  if (running.length === 0) return [];
  const ids = new Set(
    changes.flatMap(({ collection, id, doc }) => {
      if (collection !== "prompts") return id;
      return (doc === null ? records.prompts.get(id) : records.prompts.parse(doc))?.encounterId ?? [];
    }),
  );
  if (ids.size === 0) return [];
  // A board also names those it waits on, who need not have joined.
  const waitsOnOne = ({ id }: Encounter): boolean =>
    records.promptsIn(id).some(({ waitingOn }) => waitingOn.some((one) => ids.has(one)));
  return running.filter(
    (one) => [campaign, records.section("party"), one, ...one.places].some(({ id }) => ids.has(id)) || waitsOnOne(one),
  );
}

/** Each encounter's news is told in that encounter. Gives whether there was any to settle. */
function settle(ctx: Context, changes: BeforeImage[]): boolean {
  const touched = touchedBy(ctx, changes);
  for (const encounter of touched) {
    encounter.places = encounter.places.filter(({ id }) => ctx.records.characters.get(id));
    const present = new Set(combatantsOf(ctx.records, encounter).map(({ id }) => id));
    for (const place of encounter.places) place.left = !present.has(place.id);
    present.add(ENVIRONMENT.id);
    encounter.lastActions = encounter.lastActions.filter(({ actorId }) => present.has(actorId));
    if (encounter.combat === "initiative") settleTurn(ctx.atBoardOf(encounter));
    else settlePhase(ctx.atBoardOf(encounter), present);
  }
  return touched.length > 0;
}

/** A turn or a round can fell someone, which each of their encounters must then catch up with. Gives all that has changed. */
export function settleAll(ctx: Context, saved: BeforeImage[]): BeforeImage[] {
  const { emitted } = ctx.transaction;
  let changes = catchUpWith(ctx, saved);
  for (let told = emitted.length; settle(ctx, changes); told = emitted.length) {
    changes = catchUpWith(ctx, ctx.records.save());
    if (emitted.length === told) break;
  }
  return changes;
}

/** The ids of the encounters whose boards these changes outdate. */
export function boardsOutdatedBy(ctx: Context, changes: BeforeImage[]): string[] {
  const changed = changes.filter(({ collection }) => collection === "encounters");
  return [...new Set([...changed, ...touchedBy(ctx, changes)].map(({ id }) => id))];
}

/** Nothing is done by, or to, someone who has left, and nothing waits on an action that is gone. */
function settlePhase(fight: Rounds, present: Set<string>): void {
  const { encounter, records } = fight;
  for (const action of encounter.actions)
    if (!isAimed(action.kind) && !action.use && !present.has(action.targetId ?? "")) action.targetId = undefined;
  encounter.actions = encounter.actions.filter(
    ({ actorId, targetId }) => present.has(actorId) && (targetId === undefined || present.has(targetId)),
  );
  for (const prompt of records.promptsIn(encounter.id)) {
    const actionId = "actionId" in prompt ? prompt.actionId : undefined;
    if (actionId && !encounter.actions.some(({ id }) => id === actionId)) records.prompts.remove(prompt.id);
  }
  showHandIfDue(fight);
  const { phase } = waitOf(fight, encounter);
  if (phase !== encounter.phase && phase !== "declare") fight.handOver(encounter);
  encounter.phase = phase;
}
