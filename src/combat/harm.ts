/** Damage and healing. */
import { type Acting, ensureActor, ensureTargets } from "../engine/actors.js";
import { applyEffects } from "../engine/effects.js";
import { findMany } from "../engine/lookup.js";
import { afflictionsOf } from "../engine/mechanic.js";
import { mayEditSheets, requireGm, requireNotOnTheBrink } from "../engine/rights.js";
import { attemptOf, type PoolOptions, throwFor } from "../engine/rolling.js";
import type { Table } from "../engine/table.js";
import { spendAidOutOfTurn } from "../mechanics/bonds/index.js";
import { treat } from "../mechanics/effects/play.js";
import { injureByAttack } from "../mechanics/injuries/index.js";
import type { Character } from "../rules/character.js";
import { damageChange } from "../rules/effects.js";
import { whoIs } from "../rules/facts.js";
import { refuse } from "../rules/refusal.js";
import type { DamageTrack } from "../rules/shapes.js";
import type { Strike } from "../rules/strike.js";
import { stillUp } from "./strikes.js";

/** `margin` is what got through, and sets the damage. `successes` is the whole roll, and sets the injury. */
export function landHit(
  table: Table,
  [attacker, victim]: [Character | undefined, Character],
  strike: Strike,
  { successes, margin: through }: { successes: number; margin: number },
): void {
  const dealt = attacker ? damageChange(afflictionsOf(table, attacker), "dealt") : 0;
  const margin = Math.max(0, through + dealt + damageChange(afflictionsOf(table, victim), "taken"));
  const physical = strike.track === "physical";
  const armor = physical
    ? Math.min(margin, Math.max(victim.npc?.armor ?? 0, ...victim.items.map((item) => item.armor)))
    : 0;
  if (margin <= armor) {
    table.emit({ type: "unharmed", who: whoIs(victim), armor }, table.audienceAbout(victim));
    return;
  }
  applyEffects(table, victim, [{ do: "harm", amount: margin - armor, track: strike.track }], {
    harm: { armor: armor || undefined },
  });
  if (physical) injureByAttack(table, victim, { ...strike, successes });
}

interface DamageOptions extends Acting {
  amount: number;
  target?: string | undefined;
  track?: DamageTrack | undefined;
}

/** Damage from outside an attack, which armour does not stop. */
export function damage(table: Table, options: DamageOptions): void {
  for (const character of stillUp(table, ensureTargets(table, options)))
    applyEffects(table, character, [{ do: "harm", amount: options.amount, track: options.track }]);
}

interface HealOptions extends PoolOptions {
  target?: string | undefined;
  track?: DamageTrack | undefined;
  amount?: number | undefined;
}

export function heal(table: Table, options: HealOptions): void {
  const { amount, track } = options;
  if (amount !== undefined) {
    requireGm(table, "heal a flat amount; leave amount out to make a Recovery roll");
    if ((options.trait ?? options.pool ?? options.gear ?? options.modifier) !== undefined)
      refuse("Give either an amount or dice to roll, not both.");
    for (const patient of ensureTargets(table, options)) applyEffects(table, patient, [{ do: "heal", amount, track }]);
    return;
  }
  const healer = ensureActor(table, options.as);
  requireNotOnTheBrink(table, healer);
  const typed = attemptOf(table, healer, options);
  const attempt = { ...typed, trait: options.trait ? typed.trait : "Recovery" };
  const patients = options.target === undefined ? [healer] : findMany(table, options.target);
  const limited = !mayEditSheets(table);
  const tended = limited && patients.find(({ treated }) => treated);
  if (tended)
    refuse(
      `Sheets are locked, and ${tended.name} has been treated already. A new round, a rest or a day allows it again, and a GM can at any time.`,
    );
  spendAidOutOfTurn(table, healer);
  for (const patient of patients) {
    if (limited) patient.treated = true;
    const thrown = throwFor(table, healer, attempt);
    table.emit({ type: "treated", healer: whoIs(healer), patient: whoIs(patient), own: patient === healer, thrown });
    if (thrown.successes > 0) landHealing(table, patient, thrown.successes, track);
  }
}

/** Time has passed for them, so they may be treated again. */
export function allowTreatment(characters: Character[]): void {
  for (const character of characters) character.treated = undefined;
}

/** What the successes of a Recovery roll do. */
export function landHealing(table: Table, patient: Character, successes: number, track: DamageTrack | undefined): void {
  applyEffects(table, patient, [{ do: "heal", amount: successes, track }]);
  treat(table, patient);
}
