/** The GM's hand: what the opposition declares and rolls is concealed until the players have committed themselves. */

import { GMS } from "../../../engine/audience.js";
import { isRunByGm } from "../../../model/character.js";
import type { Action } from "../../../model/encounter.js";
import { wasFoe } from "../../../model/facts.js";
import type { Audience } from "../../../model/shapes.js";
import { presentIn } from "../encounters/combatants.js";
import type { Rounds } from "../encounters/finding.js";
import { factsOf, targetOf, undeclaredIn, whoHas } from "./actions.js";

/** Players may join by declaring, so an encounter with none yet is still waiting for them. */
function awaitsPlayers(fight: Rounds): boolean {
  return !fight.encounter.closed && (undeclaredIn(fight).length > 0 || presentIn(fight).every(isRunByGm));
}

export function concealIfEarly(fight: Rounds, action: Action): void {
  const isOpposition = wasFoe(whoHas(fight.records, action.actorId));
  action.concealed = (isOpposition && awaitsPlayers(fight)) || undefined;
}

/** Who hears of an action, apart from its dice. */
export function audienceOf(fight: Rounds, action: Action): Audience {
  const { records } = fight;
  if (action.concealed) return GMS;
  return fight.audienceAbout(records.characters.get(action.actorId), targetOf(records, action));
}

/** The board shows what was declared, so only what was rolled is posted. */
export function showHandIfDue(fight: Rounds): void {
  const { records, encounter } = fight;
  const concealed = encounter.actions.filter((action) => action.concealed);
  if (concealed.length === 0 || awaitsPlayers(fight)) return;
  for (const action of concealed) {
    action.concealed = undefined;
    const { successes, note, noteBy } = action;
    const shown = { type: "action-shown", ...factsOf(records, action) } as const;
    if (successes !== undefined) fight.emit({ ...shown, successes });
    else fight.quietly(() => fight.emit({ ...shown, note, noteBy }, audienceOf(fight, action)));
  }
}
