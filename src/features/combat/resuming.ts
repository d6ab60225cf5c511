/** What rode on a roll, once Overexertion has turned it to a pass or added to it. */

import type { Context } from "../../engine/context.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { requireNotOnTheBrink } from "../../engine/rights.js";
import { landMore, landStakes } from "../../engine/things.js";
import { advanceGoal } from "../../engine/tracks.js";
import type { Character } from "../../model/character.js";
import { declaredIn } from "../../model/encounter.js";
import { passes } from "../../rules/dice.js";
import type { Offer } from "../overexertion/play.js";
import { meetAttack } from "./defending.js";
import { growHit, requireStillOpen } from "./greater-hits.js";
import { landHealing } from "./harm.js";
import { reachedOf } from "./hits.js";
import { shakeOff } from "./shaking-off.js";
import { isDropped } from "./targets.js";

type CarryOn = (total: number) => void;

/** Checks that it can still be done, and gives what does it. Of a roll that had passed, only the difference lands. */
export function resume(ctx: Context, character: Character, offer: Offer): CarryOn {
  const { attack, actionId, goal, prize, healing, recover, successes: from, among, trait } = offer;
  const hadPassed = passes(from, offer.need);
  if (attack ?? healing) requireNotOnTheBrink(ctx, character);
  if (attack) return resumeAttack(ctx, character, offer, attack);
  const action = ctx.encounter && declaredIn(ctx.encounter).find(({ id }) => id === actionId);
  return (total) => {
    if (action) action.successes = total;
    if (goal !== undefined) advanceGoal(ctx, goal, total - from);
    if (recover !== undefined) shakeOff(ctx, character, recover);
    const targets = ctx.records.characters.getAll(prize?.targetIds ?? healing?.patientIds ?? []);
    if (hadPassed) {
      const effects = prize?.effects ?? [{ do: "heal", amount: 1, perSuccess: true, track: healing?.track }];
      if (targets.length > 0) landMore(ctx, character, targets, effects, { from, to: total, among });
      return;
    }
    const { reached, among: shares } = reachedOf(ctx, character, targets);
    if (prize) landStakes(ctx, character, reached, prize.effects, { successes: total, trait, among: shares });
    else for (const one of reached) landHealing(ctx, one, Math.floor(total / (shares ?? 1)), healing?.track);
  };
}

function resumeAttack(
  ctx: Context,
  attacker: Character,
  { successes, among, entry }: Offer,
  { targetId, otherIds = [], strike, met }: NonNullable<Offer["attack"]>,
): CarryOn {
  if (met) {
    const hit = { strike, successes, among };
    const open = requireStillOpen(ctx, attacker, hit, met, entry);
    return (total) => {
      for (const one of open) growHit(ctx, attacker, hit, one, total);
    };
  }
  const targets = ctx.records.characters.getAll([targetId, ...otherIds]).filter((one) => !isDropped(ctx, one));
  if (targets.length === 0) refuseAsSettled();
  return (total) => {
    const { reached, among: shares } = reachedOf(ctx, attacker, targets);
    for (const one of reached) meetAttack(ctx, attacker, one, { strike, successes: total, among: shares });
  };
}
