/** Initiative: whose turn it is, passing it on, and a GM's corrections to the order. */

import type { Context } from "../../../engine/context.js";
import { findMany } from "../../../engine/lookup.js";
import { endOffers } from "../../../engine/prompts.js";
import { actsFor, mayActFor, requireGm } from "../../../engine/rights.js";
import { type Character, whoIs } from "../../../model/character.js";
import { moveOn, placeOf } from "../../../model/encounter.js";
import { isDying } from "../../../rules/health.js";
import { refuse } from "../../../rules/refusal.js";
import { hasAidOpen, mayStillAid, spendAidOutOfTurn } from "../../bonds/rule.js";
import { presentIn } from "../encounters/combatants.js";
import { findFight, type Initiative, requireInitiative } from "../encounters/finding.js";
import { involve, requireRoomToJoin, seat } from "../encounters/joining.js";
import { endRound } from "../encounters/lifecycle.js";
import { requireAble, requireFreeToMove } from "../hindrances.js";
import { startTurn } from "../suffering.js";
import { asAction, requireActions } from "./actions.js";
import { bandWith, hasTurns, inTurn, nextTurns, refuseOutOfTurn } from "./order.js";

const anyoneHasTurns = (fight: Initiative): boolean => presentIn(fight).some((one) => hasTurns(fight, one));

/** Moves the turn on if nobody is left in it. With nobody to take one it stays empty, and no rounds go by. */
export function settleTurn(fight: Initiative): void {
  const { encounter } = fight;
  if (!encounter.begun) return;
  const { round, turn } = encounter;
  // The start of a turn can fell someone, and then it passes on again.
  do {
    Object.assign(encounter, nextTurns(fight, encounter));
    if (encounter.turn.length === 0 && anyoneHasTurns(fight)) {
      endRound(fight);
      Object.assign(encounter, nextTurns(fight, { turn: [], done: [] }));
    }
  } while (inTurn(fight).filter((one) => startTurn(fight, one)).length > 0);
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
  const isDue = nextTurns(fight, encounter).turn.includes(attacker.id);
  if (!isDue && !fight.isGm && !hasAidOpen(fight, attacker.id)) {
    if (!wasIn) return false;
    const aid = mayStillAid(fight, attacker) ? ", or use /bond aid" : "";
    refuse(`It is not ${attacker.name}'s turn. Wait for the ping${aid}. A GM can act for anyone at any time.`);
  }
  encounter.begun = true;
  settleTurn(fight);
  spendAidOutOfTurn(fight, attacker);
  return true;
}

/** For a deed that is no attack. Joining rolls initiative, after which it would be too late to refuse one out of turn. */
export function takeTurn(fight: Initiative, character: Character): void {
  requireActions(fight, character);
  if (!fight.isGm && !placeOf(fight.encounter, character.id))
    refuse(`${character.name} is not in this encounter. Press Join first.`);
  claimTurn(fight, character);
}

/** In a shared turn each player ends their own part, and a GM all of it. */
export function nextTurn(fight: Initiative): void {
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
  const own = inTurn(fight).filter((character) => mayActFor(fight, character));
  const ending = own.filter((character) => fight.isGm || !isDying(character, fight.rules));
  if (own[0] && ending.length === 0) refuse(`${own[0].name} is Dying. Press Cling to life, which ends the turn.`);
  if (ending.length === 0) refuse("It is not your turn. Only the player whose turn it is, or a GM, can end it.");
  encounter.done.push(...ending.map(({ id }) => id));
  fight.emit({ type: "turn-ended", of: ending.map(whoIs) }, fight.audienceAbout(...ending));
}

/** The turn goes to the highest who has yet to finish theirs, so nobody loses one or gains one. */
export function setInitiative(ctx: Context, { target, initiative }: { target: string; initiative: number }): void {
  requireGm(ctx, "set initiative");
  const fight = requireInitiative(findFight(ctx));
  const { encounter } = fight;
  const named = findMany(fight, target);
  requireRoomToJoin(fight, named);
  for (const character of new Set(named.flatMap((one) => [one, ...bandWith(fight, one)]))) {
    const [who, from] = [whoIs(character), placeOf(encounter, character.id)?.initiative];
    if (from === undefined) fight.emit({ type: "joined", who });
    seat(fight, character, initiative);
    for (const place of encounter.places) if (place.id === character.id) place.initiative = initiative;
    fight.emit({ type: "initiative-set", who, from, to: initiative }, fight.audienceForNumbers(character));
  }
  const { turn } = nextTurns(fight, { turn: [], done: encounter.done });
  if (turn.join() !== encounter.turn.join()) encounter.turn = [];
}

/** No map is kept, so this only spends the Actions: one to reach what is Near, and two for what is Far. */
export function moveInTurn(fight: Initiative, to: "near" | "far"): void {
  const movers = inTurn(fight).filter((one) => actsFor(fight, one));
  if (movers.length === 0) refuseOutOfTurn(fight);
  for (const one of movers) {
    requireAble(fight, one);
    requireFreeToMove(fight, one);
    requireActions(fight, one, to === "far" ? 2 : 1);
  }
  for (const one of movers) {
    asAction(fight, one, () => fight.emit({ type: "moved", who: whoIs(one), to }));
    if (to === "far") asAction(fight, one, () => {});
  }
}
