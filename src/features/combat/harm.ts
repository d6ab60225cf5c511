/** Damage and healing. */

import { type Acting, ensureActor, ensureTargets } from "../../engine/actors.js";
import { afflictionsOf, type Context } from "../../engine/context.js";
import { amountOf, applyEffects, shrugsOff } from "../../engine/effects.js";
import { findMany } from "../../engine/lookup.js";
import { mayEditSheets, requireGm, requireNotOnTheBrink } from "../../engine/rights.js";
import { attemptOf, type PoolOptions, throwFor } from "../../engine/rolling.js";
import { landStakes } from "../../engine/things.js";
import type { Strike } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { DamageType } from "../../model/shapes.js";
import { simpleDice } from "../../model/simple-dice.js";
import { rollSimple } from "../../rules/chance.js";
import { damageChange, effectsThat } from "../../rules/effects.js";
import { refuse } from "../../rules/refusal.js";
import { isOwnDamage } from "../../rules/rule-line/explain.js";
import { spendAidOutOfTurn } from "../bonds/rule.js";
import { injureByAttack } from "../injuries/play.js";
import { treat } from "../tribulations/play.js";
import { stillUp } from "./strikes.js";

export interface RolledStrike {
  strike: Strike;
  successes: number;
}

/** What got `through` sets the damage. The whole roll sets the injury. */
export function landHit(
  ctx: Context,
  attacker: Character | undefined,
  victim: Character,
  hit: RolledStrike,
  through: number,
): void {
  const { strike } = hit;
  const { damage, pass = [] } = strike.rider ?? {};
  const own = attacker ? afflictionsOf(ctx, attacker) : [];
  if (damage?.length !== 0 && !shrugsOff(ctx, victim, strike.harm, strike.track)) {
    const special = damage?.find(isOwnDamage);
    const amount = special ? amountOf(ctx, victim, special, { user: attacker, successes: through }) : through;
    wound(ctx, victim, hit, amount + damageChange(own, "dealt"));
  }
  const besides = effectsThat("on-hit", ...own).map(({ effect }) => effect);
  landStakes(ctx, attacker, [victim], [...pass, ...besides], through);
}

/** An attack that missed, or was stopped. */
export function landMiss(ctx: Context, attacker: Character | undefined, targets: Character[], { rider }: Strike): void {
  landStakes(ctx, attacker, targets, rider?.fail ?? [], 0);
}

function wound(ctx: Context, victim: Character, { strike, successes }: RolledStrike, dealt: number): void {
  const margin = Math.max(0, dealt + damageChange(afflictionsOf(ctx, victim), "taken"));
  const physical = strike.track === "physical";
  const best = Math.max(victim.npc?.armor ?? 0, ...victim.items.map((item) => item.armor));
  const armor = physical ? Math.min(margin, best) : 0;
  if (margin <= armor) {
    ctx.emit({ type: "unharmed", who: whoIs(victim), armor }, ctx.audienceAbout(victim));
    return;
  }
  applyEffects(ctx, victim, [{ do: "harm", amount: margin - armor, track: strike.track }], {
    harm: { armor: armor || undefined },
  });
  if (physical) injureByAttack(ctx, victim, { ...strike, successes });
}

/** A whole number, or dice that cannot come to more than the limit. */
function readAmount(typed: string): number | string {
  const amount = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ ?([-+−–x×*d]) ?/g, "$1");
  const dice = amount.includes(" ") ? undefined : simpleDice(amount);
  const most = dice ? rollSimple(dice, (sides) => sides).total : /^\+?\d+$/.test(amount) && Number(amount);
  if (most === false || most > limits.amount)
    refuse(`The amount must be a whole number from 0 to ${limits.amount}, or dice such as 2d6+1 that come to no more.`);
  return dice ? amount : most;
}

interface DamageOptions extends Acting {
  amount: string;
  target?: string | undefined;
  track?: DamageType | undefined;
}

/** Damage from outside an attack, which armour does not stop. */
export function damage(ctx: Context, options: DamageOptions): void {
  const amount = readAmount(options.amount);
  for (const character of stillUp(ctx, ensureTargets(ctx, options))) {
    if (amount === 0) ctx.emit({ type: "unharmed", who: whoIs(character), armor: 0 }, ctx.audienceAbout(character));
    else applyEffects(ctx, character, [{ do: "harm", amount, track: options.track }]);
  }
}

interface HealOptions extends PoolOptions {
  target?: string | undefined;
  track?: DamageType | undefined;
  amount?: string | undefined;
}

export function heal(ctx: Context, options: HealOptions): void {
  const { track } = options;
  if (options.amount !== undefined) {
    requireGm(ctx, "heal a flat amount; leave amount out to make a Recovery roll");
    if ((options.trait ?? options.pool ?? options.gear ?? options.modifier) !== undefined)
      refuse("Give either an amount or dice to roll, not both.");
    const amount = readAmount(options.amount);
    for (const patient of ensureTargets(ctx, options)) applyEffects(ctx, patient, [{ do: "heal", amount, track }]);
    return;
  }
  const healer = ensureActor(ctx, options.as);
  requireNotOnTheBrink(ctx, healer);
  const typed = attemptOf(ctx, healer, options);
  const attempt = { ...typed, trait: options.trait ? typed.trait : "Recovery" };
  const patients = options.target === undefined ? [healer] : findMany(ctx, options.target);
  const limited = !mayEditSheets(ctx);
  const tended = limited && patients.find(({ treated }) => treated);
  if (tended)
    refuse(
      `Sheets are locked, and ${tended.name} has been treated already. A new round, a rest or a day allows it again, and a GM can at any time.`,
    );
  spendAidOutOfTurn(ctx, healer);
  for (const patient of patients) {
    if (limited) patient.treated = true;
    const thrown = throwFor(ctx, healer, attempt);
    ctx.emit({ type: "treated", healer: whoIs(healer), patient: whoIs(patient), own: patient === healer, thrown });
    if (thrown.successes > 0) landHealing(ctx, patient, thrown.successes, track);
  }
}

/** Time has passed for them, so they may be treated again. */
export function allowTreatment(characters: Character[]): void {
  for (const character of characters) character.treated = undefined;
}

/** What the successes of a Recovery roll do. */
export function landHealing(ctx: Context, patient: Character, successes: number, track: DamageType | undefined): void {
  applyEffects(ctx, patient, [{ do: "heal", amount: successes, track }]);
  treat(ctx, patient);
}
