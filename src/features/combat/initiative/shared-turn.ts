/** Each player who shares a turn gets one more die on their first roll of a round. */
import type { Context } from "../../../engine/context.js";
import type { Character } from "../../../model/character.js";
import type { Part } from "../../../model/facts.js";
import { inInitiative } from "../encounters/finding.js";
import { orderOf } from "./order.js";

export function sharedTurnParts(ctx: Context, { id, npc }: Character): Part[] {
  const fight = npc ? undefined : inInitiative(ctx);
  if (!fight?.encounter.begun || fight.encounter.ended || fight.encounter.sharedDieSpent.includes(id)) return [];
  const shares = orderOf(fight).some((turn) => turn.length > 1 && turn.some((fighter) => fighter.id === id));
  return shares ? [{ name: "Shared turn", dice: 1 }] : [];
}

export function spendSharedDie(ctx: Context, { id }: Character): void {
  inInitiative(ctx)?.encounter.sharedDieSpent.push(id);
}
