/** What an attack does once it has been answered, under either `defence` setting. */

import { afflictionsOf, type Context } from "../../engine/context.js";
import { amountOf, applyEffects, shrugsOff } from "../../engine/effects.js";
import { landStakes } from "../../engine/things.js";
import type { Answer, Hit, Strike } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Happening } from "../../model/effects.js";
import { damageChange, effectsThat } from "../../rules/effects.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { isOwnDamage } from "../../rules/things.js";
import { takesTies } from "../../rules/ties.js";
import { injureByAttack } from "../injuries/play.js";
import { armorOf } from "./armor.js";

/** How a defence left an attack. `through` is the successes that its damage goes by. */
export interface Result {
  result: "stopped" | "halved" | "hit";
  through: number;
}

/** The successes with which a defence wins. Ties are the defender's by the margin, and otherwise the attacker's. */
export const neededAgainst = ({ successes }: Hit, attacker: Character, defender: Character, rules: Ruleset): number =>
  successes + +(rules.defence === "muse" && !takesTies(defender, attacker, rules));

/** By the margin, each success of a defence cancels one. Under `muse`, a defence that loses takes nothing off. */
export function resultOf(hit: Hit, { defence, successes }: Answer, needed: number, rules: Ruleset): Result {
  if (successes < needed) return { result: "hit", through: hit.successes - (rules.defence === "muse" ? 0 : successes) };
  return { result: defence === "endure" ? "halved" : "stopped", through: hit.successes };
}

/** All the damage that it would do to this target. Its own dice fall now. */
export function damageOf(
  ctx: Context,
  attacker: Character | undefined,
  victim: Character,
  hit: Hit,
  through: number,
): number {
  if (hit.turned !== undefined) return hit.turned;
  const { damage } = hit.strike.rider ?? {};
  if (damage?.length === 0) return 0;
  const special = damage?.find(isOwnDamage);
  const amount = special ? amountOf(ctx, victim, special, { user: attacker, successes: through }) : through;
  const dealt = attacker ? damageChange(afflictionsOf(ctx, attacker), "dealt") : 0;
  return Math.floor(Math.max(0, amount + dealt) / (hit.among ?? 1));
}

/** Whether `damageOf` needs no dice. */
export const isKnownDamage = ({ strike }: Hit): boolean =>
  typeof strike.rider?.damage?.find(isOwnDamage)?.amount !== "string";

/** What is left for the victim to take, and what their armor stopped. Under `muse`, armor changes rolls instead. */
export function takenOf(
  ctx: Context,
  victim: Character,
  strike: Strike,
  damage: number,
  { result }: Result,
): { amount: number; armor: number } {
  const met = result === "halved" ? Math.ceil(damage / 2) : damage;
  const margin = Math.max(0, met + damageChange(afflictionsOf(ctx, victim), "taken"));
  const stops = strike.track === "physical" && ctx.rules.defence !== "muse";
  const armor = stops ? Math.min(margin, armorOf(victim)?.armor ?? 0) : 0;
  return { amount: margin - armor, armor };
}

/** All that a hit does apart from its damage. */
export function besidesDamage(ctx: Context, attacker: Character | undefined, { strike, turned }: Hit): Happening[] {
  const own = attacker && turned === undefined ? afflictionsOf(ctx, attacker) : [];
  return [...(strike.rider?.pass ?? []), ...effectsThat("on-hit", ...own).map(({ effect }) => effect)];
}

/** What got through sets the damage. The whole roll sets the injury. */
export function landHit(
  ctx: Context,
  attacker: Character | undefined,
  victim: Character,
  hit: Hit,
  result: Result,
): void {
  const { strike, successes } = hit;
  const { damage } = strike.rider ?? {};
  if (damage?.length !== 0 && !shrugsOff(ctx, victim, strike.harm, strike.track)) {
    const { amount, armor } = takenOf(
      ctx,
      victim,
      strike,
      damageOf(ctx, attacker, victim, hit, result.through),
      result,
    );
    if (amount === 0) ctx.emit({ type: "unharmed", who: whoIs(victim), armor }, ctx.audienceAbout(victim));
    else
      applyEffects(ctx, victim, [{ do: "harm", amount, track: strike.track }], { harm: { armor: armor || undefined } });
    if (amount > 0 && strike.track === "physical")
      injureByAttack(ctx, victim, { ...strike, successes, byNpc: !!attacker?.npc });
  }
  landStakes(ctx, attacker, [victim], besidesDamage(ctx, attacker, hit), {
    successes: result.through,
    trait: strike.rolled,
    among: hit.among,
  });
}

/** An attack that missed, or was stopped. */
export function landMiss(
  ctx: Context,
  attacker: Character | undefined,
  targets: Character[],
  { rider, rolled }: Strike,
): void {
  landStakes(ctx, attacker, targets, rider?.fail ?? [], { successes: 0, trait: rolled });
}

/** Under `muse`, a d6 says how many of several targets a roll reaches, and what it does is divided among those. */
export function reachedOf(
  ctx: Context,
  user: Character | undefined,
  targets: Character[],
): { reached: Character[]; among?: number } {
  if (ctx.rules.defence !== "muse" || targets.length < 2) return { reached: targets };
  const face = ctx.diceFor(user)(6);
  const reached = targets.slice(0, face);
  ctx.emit({ type: "targets-counted", face, reached: reached.map(whoIs), of: targets.length });
  return { reached, among: reached.length };
}
