/** Which of an encounter's buttons a member may use. */

import { findActor } from "../../../engine/actors.js";
import { actsFor, plays } from "../../../engine/rights.js";
import { declaredIn, placeOf, turnOf } from "../../../model/encounter.js";
import { isDown } from "../../../rules/health.js";
import { hasAidOpen, mayStillAid } from "../../bonds/rule.js";
import { type BoardButton, boardButtons } from "../controls.js";
import { inTurn } from "../initiative/order.js";
import { recoveriesIn } from "../recovering.js";
import { awaitsDice } from "../rounds/actions.js";
import { isTooLate } from "../rounds/declarations.js";
import { repeatersIn } from "../rounds/repeating.js";
import { ableIn } from "./combatants.js";
import { type Fight, inInitiative, inRounds } from "./finding.js";
import { openGoals } from "./goals.js";

export function buttonsOpenTo(fight: Fight): BoardButton[] {
  const { encounter, rules, isGm } = fight;
  const rounds = inRounds(fight);
  const active = findActor(fight, undefined);
  const own = ableIn(fight).filter((character) => plays(fight, character));
  const mayJoin = active ? !placeOf(encounter, active.id) : !isGm;
  const isGathering = inInitiative(fight)?.encounter.begun === false;
  const isFree = (id: string): boolean =>
    rounds ? !isTooLate(rounds, id) : isGathering || turnOf(encounter).includes(id);
  const mayAct = isGm || mayJoin || own.some(({ id }) => isFree(id) || hasAidOpen(fight, id));
  const isOwn = ({ actorId }: { actorId: string }): boolean => isGm || own.some(({ id }) => id === actorId);

  const hasLast = rounds ? repeatersIn(rounds).length > 0 : encounter.lastActions.some(isOwn);
  const isMoving = inTurn(fight).some((one) => actsFor(fight, one) && !isDown(one, rules));
  const open: Partial<Record<BoardButton, boolean>> = {
    again: mayAct && hasLast,
    repeat: mayAct && hasLast && !!rounds,
    plan: mayAct,
    task: mayAct && !rounds && openGoals(encounter).length > 0,
    roll: declaredIn(encounter).some((action) => awaitsDice(action) && isOwn(action)),
    aid: !!active?.bond && rules.bonds === "on" && (mayJoin || mayStillAid(fight, active)),
    recover: recoveriesIn(fight).length > 0,
    near: isMoving,
    far: isMoving,
    rest: isGm && !!rounds,
    resolve: isGm && !!rounds,
    join: mayJoin,
    details: true,
    end: isGm,
  };
  return boardButtons.filter((button) => open[button]);
}
