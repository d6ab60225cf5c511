/** Damage and healing. */

import { type Acting, ensureActor, ensureTargets } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { applyEffects } from "../../engine/effects.js";
import { findAimedAt } from "../../engine/lookup.js";
import { mayEditSheets, requireGm } from "../../engine/rights.js";
import { attemptOf, type PoolOptions, throwFor } from "../../engine/rolling.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { placeOf } from "../../model/encounter.js";
import { limits } from "../../model/limits.js";
import type { Named } from "../../model/names.js";
import type { DamageType } from "../../model/shapes.js";
import { simpleDice } from "../../model/simple-dice.js";
import { rollSimple } from "../../rules/chance.js";
import { isHurt, worseTrack } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { healingTrait } from "../../rules/traits.js";
import { tribulationCalled } from "../../rules/tribulations.js";
import { offerToOverexert } from "../overexertion/play.js";
import { treat } from "../tribulations/play.js";
import { inInitiative } from "./encounters/finding.js";
import { requireAble } from "./hindrances.js";
import { reachedOf } from "./hits.js";
import { asAction } from "./initiative/actions.js";
import { takeTurn } from "./initiative/turns.js";
import { stillUp } from "./targets.js";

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
    requireGm(ctx, "heal a flat amount; leave amount out to make a Survival roll");
    if ((options.trait ?? options.pool ?? options.gear ?? options.modifier) !== undefined)
      refuse("Give either an amount or dice to roll, not both.");
    const amount = readAmount(options.amount);
    for (const patient of ensureTargets(ctx, options)) applyEffects(ctx, patient, [{ do: "heal", amount, track }]);
    return;
  }
  const healer = ensureActor(ctx, options.as);
  requireAble(ctx, healer);
  const typed = attemptOf(ctx, healer, options);
  const attempt = { ...typed, trait: options.trait ? typed.trait : healingTrait(ctx.rules.sheet) };
  const patients = options.target === undefined ? [healer] : findAimedAt(ctx, options.target);
  const limited = !mayEditSheets(ctx);
  const tended = limited && patients.find(({ treated }) => treated);
  if (tended)
    refuse(
      `Sheets are locked, and ${tended.name} has been treated already. A new round, a rest or a day allows it again, and a GM can at any time.`,
    );
  const isOnceAScene = ctx.rules.defence === "muse" && !inInitiative(ctx)?.encounter.begun;
  if (isOnceAScene && healer.tended && !ctx.isGm)
    refuse(
      `${healer.name} has healed once in this scene. A round, a rest, a day or a session allows it again, and a GM can at any time.`,
    );
  const fight = inInitiative(ctx);
  if (fight?.encounter.begun && placeOf(fight.encounter, healer.id)) takeTurn(fight, healer);
  if (isOnceAScene) healer.tended = true;
  for (const patient of limited ? patients : []) patient.treated = true;
  // Under `muse` one roll is shared out, and otherwise each patient has their own.
  for (const group of ctx.rules.defence === "muse" ? [patients] : patients.map((one) => [one])) {
    const stops = ({ name }: Named): boolean =>
      group.includes(healer) && !!tribulationCalled(name, ctx.rules).treatable;
    asAction(ctx, healer, () => rollHealing(ctx, healer, group, attempt, track), stops);
  }
}

function rollHealing(
  ctx: Context,
  healer: Character,
  patients: Character[],
  attempt: Attempt,
  track?: DamageType,
): void {
  const [patient = healer, ...others] = patients;
  const thrown = throwFor(ctx, healer, attempt);
  const who = {
    healer: whoIs(healer),
    patient: whoIs(patient),
    others: others.length > 0 ? others.map(whoIs) : undefined,
  };
  ctx.emit({ type: "treated", ...who, own: patient === healer, thrown });
  const { reached, among = 1 } = reachedOf(ctx, healer, thrown.successes > 0 ? patients : []);
  // More of the same roll heals the same track, though another may be the worse by then.
  const treatedTrack = track ?? (others.length === 0 ? worseTrack(patient) : undefined);
  for (const one of reached) landHealing(ctx, one, Math.floor(thrown.successes / among), track);
  const hurt = reached.filter((one) => isHurt(one, treatedTrack, ctx.rules));
  const patientIds = (thrown.successes > 0 ? hurt : patients).map(({ id }) => id);
  const healing = { patientIds, track: treatedTrack };
  offerToOverexert(ctx, healer, thrown, { need: 1, more: hurt.length > 0, among, healing });
}

/** Time has passed for them, so they may be treated again. */
export function allowTreatment(characters: Character[]): void {
  for (const character of characters) Object.assign(character, { treated: undefined, tended: undefined });
}

/** What the successes of a Survival roll do. */
export function landHealing(ctx: Context, patient: Character, successes: number, track: DamageType | undefined): void {
  applyEffects(ctx, patient, [{ do: "heal", amount: successes, track }]);
  treat(ctx, patient);
}
