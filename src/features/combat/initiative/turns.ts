/** Initiative: whose turn it is, and passing it on. */
import { endOffers } from "../../../engine/prompts.js";
import { mayActFor, requireGm } from "../../../engine/rights.js";
import type { Character } from "../../../model/character.js";
import { whoIs } from "../../../model/character.js";
import { moveOn, placeOf } from "../../../model/encounter.js";
import { refuse } from "../../../rules/refusal.js";
import { mayStillAid, spendAidOutOfTurn } from "../../bonds/play.js";
import { hasAidOpen } from "../../bonds/rule.js";
import { type Fight, type Initiative, requireInitiative } from "../encounters/finding.js";
import { involve } from "../encounters/joining.js";
import { endRound } from "../encounters/round-end.js";
import { inTurn, orderOf } from "./order.js";
import { nextTurns } from "./rule.js";

const anyoneHasTurns = (fight: Initiative): boolean =>
  orderOf(fight).some((turn) => turn.some(({ hasTurns }) => hasTurns));

/** Moves the turn on if nobody is left in it. With nobody to take one it rests, and no rounds go by. */
export function settleTurn(fight: Initiative): void {
  const { encounter } = fight;
  if (!encounter.begun) return;
  const { round, turn } = encounter;
  Object.assign(encounter, nextTurns(encounter, orderOf(fight)));
  if (encounter.turn.length === 0 && anyoneHasTurns(fight)) {
    endRound(fight);
    Object.assign(encounter, nextTurns({ turn: [], done: [] }, orderOf(fight)), { sharedDieSpent: [] });
  }
  if (encounter.round === round && encounter.turn.every((id) => turn.includes(id))) return;
  moveOn(encounter);
  if (!encounter.turn.some((id) => turn.includes(id))) endOffers(fight, encounter.id);
  fight.handOver(encounter);
}

/**
 * Gives whether the attack can be made now, which also begins the fight. A player attacks in turn or by a Bond's aid,
 * and a GM at any time. Someone who has only just joined keeps their initiative, and so is not refused.
 */
export function claimTurn(fight: Initiative, attacker: Character): boolean {
  const { encounter } = fight;
  const wasIn = placeOf(encounter, attacker.id) !== undefined;
  involve(fight, attacker);
  const isDue = nextTurns(encounter, orderOf(fight)).turn.includes(attacker.id);
  if (!isDue && !fight.isGm && !hasAidOpen(encounter, attacker.id, fight.rules)) {
    if (!wasIn) return false;
    const aid = mayStillAid(fight, attacker) ? ", or use /bond aid" : "";
    refuse(`It is not ${attacker.name}'s turn. Wait for the ping${aid}. A GM can act for anyone at any time.`);
  }
  encounter.begun = true;
  settleTurn(fight);
  spendAidOutOfTurn(fight, attacker);
  return true;
}

/** In a shared turn each player ends their own part, and a GM all of it. */
export function nextTurn(any: Fight): void {
  const fight = requireInitiative(any);
  const { encounter } = fight;
  if (!anyoneHasTurns(fight))
    refuse(
      `Nobody in this encounter can act. Add${fight.isGm ? ", reveal" : ""} or heal someone, or use /encounter end.`,
    );
  if (!encounter.begun) {
    requireGm(fight, "begin the fight");
    encounter.begun = true;
    fight.emit({ type: "fight-begun" });
    return;
  }
  const ending = inTurn(fight).filter((character) => mayActFor(fight, character));
  if (ending.length === 0) refuse("It is not your turn. Only the player whose turn it is, or a GM, can end it.");
  encounter.done.push(...ending.map(({ id }) => id));
  fight.emit({ type: "turn-ended", of: ending.map(whoIs) }, fight.audienceAbout(...ending));
}
