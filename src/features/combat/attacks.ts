/** An attack from its roll to its injury. Dice fall in this order: attack, number of targets, defence, conditions, place of injury. */

import { ensureActors, runsTheGameOnly } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { ableAmong } from "../../engine/lookup.js";
import { throwFor } from "../../engine/rolling.js";
import { type Character, whoIs } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { enemyOf } from "../../rules/enemy.js";
import { isDown } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { offerToOverexert } from "../overexertion/play.js";
import { requireStock, spend } from "../tracks/spending.js";
import { meetAttack } from "./defending.js";
import { inFightOf, inInitiative, inRounds } from "./encounters/finding.js";
import { requireRoomToJoin } from "./encounters/joining.js";
import { rememberBlows } from "./encounters/memory.js";
import { wouldGain } from "./greater-hits.js";
import { requireAble, requireFreeToAttack, requireStillHas } from "./hindrances.js";
import { landMiss, reachedOf } from "./hits.js";
import { asAction, requireActions } from "./initiative/actions.js";
import { inTurn } from "./initiative/order.js";
import { claimTurn } from "./initiative/turns.js";
import { declareAction } from "./rounds/declarations.js";
import { type AttackOptions, aimOf, type Blow, isUnarmed } from "./strikes.js";
import { findTargets, isDropped, shareOf } from "./targets.js";

/** In group rounds this declares the attack. */
export function attack(here: Context, options: AttackOptions & { target: string }): void {
  const ctx = inFightOf(here, [options.target, options.as]);
  if (inRounds(ctx)) {
    declareAction(ctx, { ...options, action: "attack" });
    return;
  }
  const targets = findTargets(ctx, options.target, options.spread);
  makeAttacks(ctx, ensureAttackers(ctx, options.as), targets, options);
}

/** A GM who names nobody, and has no character, attacks with the NPC whose turn it is. */
function ensureAttackers(ctx: Context, as: string | undefined): Character[] {
  const fight = inInitiative(ctx);
  const npcs = fight && as === undefined && runsTheGameOnly(ctx) ? inTurn(fight).filter(({ npc }) => npc) : [];
  return npcs.length > 0 ? npcs : ableAmong(ctx, ensureActors(ctx, as));
}

export function makeAttacks(ctx: Context, attackers: Character[], targets: Character[], options: AttackOptions): void {
  if (attackers.length * (options.spread ? 1 : targets.length) > limits.attacks) refuseSoMany();
  const blows = attackers.flatMap((attacker, at) => {
    const aim = aimOf(ctx, attacker, options);
    const [first, ...others] = targets;
    if (first && (options.together || (ctx.rules.defence === "muse" && !options.spread)))
      return { attacker, target: first, others, aim };
    return shareOf(targets, at, options.spread).map((target) => ({ attacker, target, aim }));
  });
  strikeBlows(ctx, blows);
}

const refuseSoMany = (): never =>
  refuse(`One command can make ${limits.attacks} attacks. Name fewer attackers or targets.`);

export function requireBlows(ctx: Context, blows: Blow[]): void {
  if (blows.length > limits.attacks) refuseSoMany();
  for (const { attacker, target, others = [], aim } of blows) {
    requireAble(ctx, attacker);
    requireStillHas(attacker, aim);
    requireFreeToAttack(ctx, attacker, [target, ...others]);
    requireActions(ctx, attacker, blows.filter((one) => one.attacker === attacker).length);
  }
  requireStock(
    ctx,
    blows.map(({ attacker, aim }) => ({ character: attacker, attempt: aim.attempt })),
  );
}

/** Every blow is checked before the first is rolled. One that an earlier blow has made pointless is skipped. */
export function strikeBlows(ctx: Context, blows: Blow[]): void {
  requireBlows(ctx, blows);
  const attackers = blows.map(({ attacker }) => attacker);
  const able = attackers.filter((attacker) => !isDown(attacker, ctx.rules));
  const fight = inInitiative(ctx);
  if (fight) requireRoomToJoin(fight, [...attackers, ...blows.flatMap(({ target }) => (target.npc ? target : []))]);

  for (const blow of blows) {
    const { attacker, target } = blow;
    const fell = able.includes(attacker) && isDown(attacker, ctx.rules) && "attacker-down";
    const because =
      fell || (isDropped(ctx, target) && "target-down") || (fight && !claimTurn(fight, attacker) && "out-of-turn");
    if (!because) asAction(ctx, attacker, () => makeAttack(ctx, blow));
    else
      ctx.emit(
        { type: "attack-skipped", attacker: whoIs(attacker), target: whoIs(target), because },
        ctx.audienceAbout(attacker, target),
      );
  }
  if (fight) rememberBlows(fight, blows);
}

function makeAttack(ctx: Context, { attacker, target, others = [], aim }: Blow): void {
  const { attempt, strike } = aim;
  const thrown = throwFor(ctx, attacker, attempt, { enemy: enemyOf(target) });
  const unarmed = isUnarmed(attacker, aim, ctx.rules) || undefined;
  const using = attacker.npc?.hidden ? undefined : strike.rider?.via;
  const sides = {
    attacker: whoIs(attacker),
    target: whoIs(target),
    others: others.length > 0 ? others.map(whoIs) : undefined,
  };
  ctx.emit({ type: "attacked", ...sides, strike, using, unarmed, thrown });
  spend(ctx, { character: attacker, attempt });
  const { successes } = thrown;
  if (successes === 0) landMiss(ctx, attacker, [target, ...others], strike);
  // A miss reaches nobody, and so asks for no defence.
  const { reached, among } = reachedOf(ctx, attacker, successes > 0 ? [target, ...others] : []);
  const hit = { strike, successes, among };
  const met = reached.map((one) => meetAttack(ctx, attacker, one, hit));

  const attack = { targetId: target.id, otherIds: others.map(({ id }) => id), strike };
  const open = met.filter((one) => wouldGain(ctx, attacker, hit, one));
  // A miss whose consequences have fallen cannot be tried again.
  if (successes === 0 ? !strike.rider?.fail.length : open.length > 0 && !met.some(({ countered }) => countered))
    offerToOverexert(ctx, attacker, thrown, {
      need: 1,
      more: true,
      among,
      attack: { ...attack, met: successes > 0 ? open : undefined },
    });
}
