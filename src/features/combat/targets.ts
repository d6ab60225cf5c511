/** Whom an action can be aimed at. */

import { maySee, seeCharacter } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { MOST_OFFERED } from "../../engine/controls.js";
import { nameOf } from "../../engine/lines.js";
import { findAimedAt, thoseNear } from "../../engine/lookup.js";
import { type Character, isFoe } from "../../model/character.js";
import { isDown } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";

export const isDropped = ({ rules }: Context, character: Character): boolean =>
  !!character.npc && isDown(character, rules);

export const findTargets = (ctx: Context, typed: string, spread?: boolean): Character[] =>
  stillUp(ctx, findAimedAt(ctx, typed), spread);

/** A list of targets leaves out the NPCs that are down, unless that is all of them. A spread leaves out anyone who is. */
export function stillUp(ctx: Context, named: Character[], spread: boolean = false): Character[] {
  const up = named.filter((one) => !(spread ? isDown(one, ctx.rules) : isDropped(ctx, one)));
  return up.length > 0 ? up : named;
}

/** Whom a menu offers away from a board, the other side first: this encounter, or the party and the NPCs in play. */
export function targetsFor(ctx: Context, attacker: Character): Character[] {
  const near = thoseNear(ctx);
  const isAlly = (one: Character): boolean => isFoe(one) === isFoe(attacker);
  const targets = near
    .filter((one) => one !== attacker && maySee(one, ctx.viewer) && !isDropped(ctx, one))
    .sort((a, b) => +isAlly(a) - +isAlly(b));
  if (targets.length === 0) refuse("There is nobody here to offer. Name a target with /attack and its saved option.");
  return targets.slice(0, MOST_OFFERED);
}

/** The targets of the attacker at this place in a list: all of them or, spread, the next in turn. */
export function shareOf<Target>(targets: Target[], place: number, spread: boolean | undefined): Target[] {
  return spread ? targets.filter((_, at) => at === place % targets.length) : targets;
}

export function requireFairTarget(ctx: Context, attacker: Character | undefined, target: Character): void {
  if (target === attacker) refuse(`${target.name} cannot be their own target. Choose someone else.`);
  if (isDropped(ctx, target))
    refuse(`${nameOf(seeCharacter(target, ctx.viewer))} is already down. Choose another target.`);
}
