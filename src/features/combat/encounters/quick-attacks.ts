/** Attacks that take one tap: a pick from the Attack menu, and Again in initiative. */

import { ensureActor } from "../../../engine/actors.js";
import { actsFor, plays, requireGm } from "../../../engine/rights.js";
import { type Character, isFoe, isRunByGm } from "../../../model/character.js";
import { placeOf } from "../../../model/encounter.js";
import { refuse } from "../../../rules/refusal.js";
import { listed } from "../../../rules/words.js";
import { hasAidOpen } from "../../bonds/rule.js";
import { makeAttacks, requireBlows, strikeBlows } from "../attacks.js";
import { refuseOutOfTurn } from "../initiative/order.js";
import { hasDeclared } from "../rounds/actions.js";
import { declareEach, isTooLate } from "../rounds/declarations.js";
import { equipped } from "../rounds/drafting.js";
import { repeatersIn } from "../rounds/repeating.js";
import { declareFromBoard } from "../rounds/summaries.js";
import { type Blow, weaponAtHand } from "../strikes.js";
import { ableHeroesIn, ableIn, presentIn } from "./combatants.js";
import { type Fight, type Initiative, inRounds, requireInitiative } from "./finding.js";
import { aimedAgain, type LostAim, lostAimOf, repeatEach } from "./memory.js";
import { requireVisible } from "./plan-choices.js";
import { advancePlan, newPlan, type PlanStep } from "./plans.js";

/** The menu's entries that name no one combatant. */
export const SPREAD = "*spread";
export const SOMEONE_ELSE = "*else";
export const USE = "*use";

/** Whom a tap could act for: in initiative those in turn, and in group rounds those who have not declared. */
function dueIn(fight: Fight): Character[] {
  const { encounter } = fight;
  const isDue = ({ id, npc }: Character): boolean => {
    if (encounter.combat === "rounds") return !hasDeclared(encounter, id);
    return encounter.begun ? encounter.turn.includes(id) || hasAidOpen(fight, id) : !npc;
  };
  return ableIn(fight).filter((character) => isDue(character) && !character.npc?.hidden);
}

/** Empty where it is not plain who is meant. A GM who plays a hero means that hero by a pick of a foe in group rounds. */
function ensureAttackers(fight: Fight, target: Character): Character[] {
  const isOwn = (character: Character): boolean => plays(fight, character);
  const [due, own] = [dueIn(fight), presentIn(fight).filter(isOwn)];
  const isAllyDue = due.some((one) => isRunByGm(one) && !isFoe(one));
  const asHero = inRounds(fight) && isFoe(target) && own.length > 0 && (due.some(isOwn) || !isAllyDue);
  const npcs = fight.isGm && !asHero ? due.filter((one) => isRunByGm(one) && one !== target) : [];
  const opposed = npcs.filter((one) => isFoe(one) !== isFoe(target));
  if (npcs.length > 0) return opposed.length > 0 ? opposed : npcs;
  if (own.length === 0) return fight.isGm ? [] : [ensureActor(fight, undefined)];
  const heroes = due.some(isOwn) || !inRounds(fight) ? due.filter(isOwn) : own;
  return heroes.length === 1 && !(fight.isGm && heroes.includes(target)) ? heroes : [];
}

/** A GM who picks a hero means a foe's attack, and never one by the hero whose turn it is. */
function isOutOfTurn(fight: Fight, target: Character): boolean {
  const { encounter, isGm } = fight;
  if (!isGm || target.npc || encounter.combat === "rounds" || !encounter.begun) return false;
  return !ableIn(fight).some(({ id, npc }) => npc && (npc.hidden || encounter.turn.includes(id)));
}

/** Whatever a pick leaves open, such as who attacks or with which weapon, the panel asks. */
export function attackByPick(fight: Fight, pick: string): PlanStep {
  if (pick === SPREAD) return spreadOverHeroes(fight);
  const plan = { ...newPlan(fight.encounter), kind: "attack" as const };
  if (pick === SOMEONE_ELSE) return advancePlan(fight, plan);
  const target = requireVisible(fight, pick);
  const attackers = ensureAttackers(fight, target);
  const [first] = attackers;
  if (!first && isOutOfTurn(fight, target)) refuseOutOfTurn(fight);
  if (first && weaponAtHand(fight, first)) return attackWithWhatIsAtHand(fight, attackers, [target]);
  return advancePlan(fight, { ...plan, target: pick, actor: first && placeOf(fight.encounter, first.id)?.id });
}

function spreadOverHeroes(fight: Fight): PlanStep {
  requireGm(fight, "spread the foes over the heroes");
  const [npcs, heroes] = [dueIn(fight).filter((one) => one.npc && isFoe(one)), ableHeroesIn(fight)];
  if (npcs.length === 0) refuse(inRounds(fight) ? "Every NPC in sight has declared." : "It is no NPC's turn.");
  if (heroes.length === 0) refuse("No hero is standing.");
  return attackWithWhatIsAtHand(fight, npcs, heroes);
}

/** The attackers take one target each, in turn. */
function attackWithWhatIsAtHand(fight: Fight, attackers: Character[], targets: Character[]): PlanStep {
  const [rounds, targetIds] = [inRounds(fight), targets.map(({ id }) => id)];
  const intent = { action: "attack", spread: true } as const;
  if (rounds) return { summary: declareFromBoard(rounds, () => declareEach(rounds, attackers, targetIds, intent)) };
  makeAttacks(fight, attackers, targets, intent);
  return {};
}

/** Again serves only for a turn's first attack, so that a double click strikes once. */
function freshIn(fight: Initiative): Character[] {
  const { encounter } = fight;
  const due = dueIn(fight).filter((character) => actsFor(fight, character));
  if (due.length === 0) refuseOutOfTurn(fight);
  const fresh = due.filter(({ id }) => placeOf(encounter, id)?.attackedAt !== encounter.revision);
  return fresh.length > 0
    ? fresh
    : refuse("Again is for a turn's first attack. For another, pick from the Attack menu.");
}

/** What the member must aim anew before Again can repeat it. */
export function lostAimIn(fight: Fight): LostAim | undefined {
  const rounds = inRounds(fight);
  if (!rounds) return lostAimOf(fight, freshIn(requireInitiative(fight)));
  return lostAimOf(
    fight,
    repeatersIn(rounds).filter(({ id }) => !isTooLate(rounds, id)),
  );
}

/** Gives why any was skipped. */
export function attackAgain(fight: Initiative): string[] {
  const fresh = freshIn(fight);
  const blows: Blow[] = [];
  const skipped = repeatEach(fight.encounter, fresh, (attacker, last) => {
    const { attempt, strike } = equipped(attacker, fight.rules, last);
    const { targetId, otherIds } = aimedAgain(fight, last);
    if (!attempt || !strike || !targetId) return;
    const others = ableIn(fight).filter(({ id }) => otherIds?.includes(id));
    const blow = { attacker, target: requireVisible(fight, targetId), others, aim: { attempt, strike } };
    requireBlows(fight, [...blows, blow]);
    blows.push(blow);
  });
  if (blows.length === 0)
    refuse(
      skipped.join(" ") ||
        `There is no attack by ${listed(fresh.map(({ name }) => name))} to repeat. Pick from the Attack menu.`,
    );
  strikeBlows(fight, blows);
  return skipped;
}
