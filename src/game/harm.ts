/** Damage and healing, and the one way that each is told. */
import type { Hit } from "../rules/attack.js";
import type { Character } from "../rules/character.js";
import { withEffect } from "../rules/describe.js";
import { type Harm, type Healing, healDamage, takeDamage } from "../rules/health.js";
import { refuse } from "../rules/refusal.js";
import type { Track } from "../rules/tables.js";
import { endTribulations } from "../rules/tribulations.js";
import { listed } from "../rules/words.js";
import type { Line } from "../store/entry.js";
import { actor, findMany, targets } from "./cast.js";
import { tellWound } from "./injuries.js";
import { requireGm } from "./rights.js";
import { actOutOfTurn, attemptOf, type PoolOptions, scored, throwFor } from "./rolling.js";
import { change, say, series, strong } from "./story.js";
import type { Table } from "./table.js";

export function tellHarm(table: Table, character: Character, harm: Harm, cause?: Line): void {
  const result = harm.change && say`: ${change(harm.change)}`;
  table.announce(say`${character} takes ${harm.amount} damage${cause}${result}.`, { topic: "harm" });
  for (const condition of harm.conditions) {
    const name = strong(withEffect(condition, table.rules.sheet));
    table.tell(say`${character} gains a condition, ${name}.${condition.text && ` ${condition.text}`}`);
  }
  if (!harm.down) return;
  const mind = harm.track === "psychological" && table.rules.health === "tracks";
  const fate = character.npc
    ? say`is ${strong("down")}`
    : say`is on the ${strong("brink")} of ${mind ? "madness" : "death"}, and out of the action`;
  table.announce(say`${character} ${fate}.`, { topic: "down" });
}

export function tellHit(table: Table, victim: Character, { armor, harm, wound }: Hit): void {
  if (harm) tellHarm(table, victim, harm, armor > 0 ? say`, after armor stops ${armor}` : undefined);
  else table.announce(say`${victim} is unhurt: armor stops ${armor} damage.`, { topic: "guard" });
  if (wound) tellWound(table, victim, wound);
}

interface DamageOptions {
  amount: number;
  target?: string | undefined;
  track?: Track | undefined;
  as?: string | undefined;
}

/** Damage from outside an attack, which armour does not stop. */
export function damage(table: Table, options: DamageOptions): void {
  for (const character of targets(table, options)) {
    const harm = takeDamage(
      character,
      options.amount,
      options.track ?? "physical",
      table.rules,
      table.diceFor(character),
    );
    tellHarm(table, character, harm);
  }
}

/** What healing did, as a list of short phrases. */
export function healingLines({ amount, change: healed, lifted, revived }: Healing): Line[] {
  return [
    healed ? change(healed) : say`up to ${amount} healed`,
    ...(lifted.length > 0 ? [say`no longer ${listed(lifted)}`] : []),
    ...(revived ? [say`back in the action`] : []),
  ];
}

interface HealOptions extends PoolOptions {
  target?: string | undefined;
  track?: Track | undefined;
  amount?: number | undefined;
}

export function heal(table: Table, options: HealOptions): void {
  const { amount, track } = options;
  if (amount !== undefined) {
    requireGm(table, "heal a flat amount; leave amount out to make a Recovery roll");
    if ((options.trait ?? options.pool ?? options.gear ?? options.modifier) !== undefined)
      refuse("Give either an amount or dice to roll, not both.");
    for (const patient of targets(table, options)) treat(table, patient, amount, track, []);
    return;
  }
  const healer = actor(table, options.as);
  const attempt = attemptOf(table, healer, options);
  actOutOfTurn(table, healer);
  for (const patient of options.target === undefined ? [healer] : findMany(table, options.target)) {
    const { roll, thrown } = throwFor(table, healer, { ...attempt, trait: options.trait ? attempt.trait : "Recovery" });
    const line = say`${healer} treats ${patient === healer ? "their own hurts" : patient}: ${scored(roll.successes)}.${roll.successes === 0 && " Nothing is healed."}`;
    table.tell(line, { topic: "roll", thrown: [thrown] });
    if (roll.successes === 0) continue;
    treat(
      table,
      patient,
      roll.successes,
      track,
      endTribulations(patient, table.rules, ({ treatable }) => !!treatable),
    );
  }
}

function treat(table: Table, patient: Character, amount: number, track: Track | undefined, stopped: string[]): void {
  const results = [
    ...healingLines(healDamage(patient, amount, track, table.rules)),
    ...stopped.map((name) => say`${name} stops`),
  ];
  table.announce(say`${patient}: ${series(results, ", ")}.`, { topic: "heal" });
}
