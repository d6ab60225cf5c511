/** From typed pool options to dice on the table. Every roll of a pool goes through here. */

import type { Attempt, Helped, RollPurpose } from "../model/attempts.js";
import type { Character } from "../model/character.js";
import type { Roll } from "../model/dice.js";
import type { Affliction } from "../model/effects.js";
import { placeOf } from "../model/encounter.js";
import type { Part, Sum, Thrown } from "../model/facts.js";
import { limits } from "../model/limits.js";
import { exactly } from "../model/names.js";
import { type Handful, procedureOf } from "../rules/dice.js";
import { effectsThat } from "../rules/effects.js";
import type { Enemy } from "../rules/enemy.js";
import { choose, entriesAmong } from "../rules/names.js";
import { buildPool, gearOf, type Pool } from "../rules/pool.js";
import { pushIn, trackToMove } from "../rules/pushes.js";
import { refuse } from "../rules/refusal.js";
import { isOn } from "../rules/ruleset.js";
import type { Thing } from "../rules/things.js";
import { thingsOf, traitOfThing, usageOf } from "../rules/things.js";
import { findTrait, nameOnSheet, onSheet, type SheetKind } from "../rules/traits.js";
import type { Acting } from "./actors.js";
import { toMembers } from "./audience.js";
import type { Context } from "./context.js";
import { afflictionsOf } from "./context.js";
import { findHelpers } from "./helpers.js";
import { identityOf } from "./lines.js";
import { affordable, pay, requireMeans } from "./things.js";
import { oweForTrackOne, oweToll } from "./tolls.js";

/** The options that are the same wherever dice are rolled. */
export interface PoolOptions extends Acting {
  trait?: string | undefined;
  pool?: number | undefined;
  modifier?: number | undefined;
  gear?: string | undefined;
  mastered?: boolean | undefined;
  /** It comes only from a saved roll. */
  spends?: string | undefined;
}

/** What a roll can add that is no attack and no challenge. */
export interface PlainOptions extends PoolOptions {
  hazard?: boolean | undefined;
  raw?: boolean | undefined;
  helpers?: string | undefined;
  push?: boolean | undefined;
}

export const traitOfGear = (gear: Thing[], sheet: SheetKind): string | undefined =>
  gear
    .toSorted((a, b) => +!usageOf(a).attack - +!usageOf(b).attack)
    .map(traitOfThing)
    .find((trait) => trait && onSheet(trait, sheet));

/** Gear that remembers a trait supplies it, unless one is typed. */
export function attemptOf(ctx: Context, character: Character | undefined, options: PoolOptions): Attempt {
  const { pool, modifier, mastered, spends } = options;
  const items = thingsOf(character);
  const named = options.gear === undefined ? [] : entriesAmong(options.gear, items);
  const gear = [...new Set(named.map((name) => choose(name, items, "item")))];
  if (gear.length > limits.gear) refuse(`A roll can use at most ${limits.gear} items.`);

  if (character) requireMeans(ctx, character, gear);
  const { sheet } = ctx.rules;
  if (options.trait && /^\d+$/.test(options.trait))
    refuse(`A trait is a word. For plain dice, use pool:${options.trait}.`);
  const trait = options.trait === undefined ? traitOfGear(gear, sheet) : findTrait(options.trait, sheet);
  return { trait, pool, modifier, mastered, spends, gear: gear.length > 0 ? gear.map(({ name }) => name) : undefined };
}

export const hasDice = (character: Character | undefined, { trait, pool }: Attempt): boolean =>
  pool !== undefined || (character !== undefined && (trait !== undefined || character.npc !== undefined));

export function requireDice({ rules }: Context, character: Character | undefined, attempt: Attempt): Attempt {
  if (hasDice(character, attempt)) return attempt;
  return refuse(
    character
      ? `Say what to roll: a trait, such as trait:${nameOnSheet("Might", rules.sheet)}, or dice, such as pool:5.`
      : "Say how many dice to roll, such as pool:5.",
    character ? "Pick a trait to roll." : "Say how many dice to roll.",
  );
}

export function plainAttemptOf(ctx: Context, character: Character | undefined, options: PlainOptions): Helped {
  const { hazard, raw, push } = options;
  const attempt = requireDice(ctx, character, attemptOf(ctx, character, options));
  if (push) requireBoost(ctx, character);
  return { hazard, raw, push, helpers: findHelpers(ctx, character, options.helpers), ...attempt };
}

export function requireBoost({ rules }: Context, character: Character | undefined): void {
  const { boost } = procedureOf(rules);
  const later = pushIn(rules);
  if (!boost)
    refuse(
      later
        ? `In this game a push comes after the roll. Leave out push, and press ${later.name ?? "Overexert"} on its card.`
        : "This game has no push. Leave that option out, or add dice with modifier.",
    );
  if (!character || !trackToMove(character, boost.track, rules))
    refuse(
      `That costs ${boost.track}, and ${character ? `${character.name} has no such track` : "you have no character to take it"}. Add a die with modifier.`,
    );
}

/** The pool as it would be if it were rolled now. */
export function poolFor(ctx: Context, character: Character | undefined, attempt: Helped, enemy: Enemy = []): Pool {
  if (!character) return buildPool(undefined, attempt, ctx.rules);
  const { game, rules } = ctx;
  const bonuses: Part[] = [];
  for (const { name: source, setting, poolParts } of game.features)
    if (poolParts && isOn(rules, setting))
      for (const part of poolParts(ctx, character, enemy)) bonuses.push({ source, ...part });
  const had = ctx.encounter && placeOf(ctx.encounter, character.id)?.had;
  const afflictions = afflictionsOf(ctx, character).filter(
    (one) => !((attempt.defending || had?.includes(one.name)) && isOnceARound(one)),
  );
  return buildPool(character, attempt, rules, { bonuses, afflictions });
}

/** Such dice go to the first roll of a round that is no defence. */
const isOnceARound = (one: Affliction): boolean => effectsThat("dice", one).some(({ onceARound }) => onceARound);

function markHad(ctx: Context, character: Character, { parts }: Pool): void {
  const place = ctx.encounter && placeOf(ctx.encounter, character.id);
  const had = place ? afflictionsOf(ctx, character).filter((one) => isOnceARound(one) && exactly(one.name, parts)) : [];
  if (place && had.length > 0) place.had = [...(place.had ?? []), ...had.map(({ name }) => name)];
}

/** Dice that have just fallen, so nothing of them is masked. */
export type Throw = Thrown & { pool: Sum; roll: Roll };

interface Circumstances {
  enemy?: Enemy | undefined;
  purpose?: RollPurpose;
  /** A failure has consequences that fall at once, so it cannot be tried again. */
  final?: boolean;
}

/** With no character, the dice are the member's own. Gear is paid for first, and left out if it no longer can be. */
export function throwFor(
  ctx: Context,
  character: Character | undefined,
  attempt: Helped,
  { enemy, purpose, final }: Circumstances = {},
): Throw {
  const gear = affordable(ctx, character, gearOf(character, attempt));
  const pool = poolFor(ctx, character, Object.assign({}, attempt, { gear: gear.map(({ name }) => name) }), enemy);
  const audience = purpose?.secret ? toMembers(ctx.member.id) : undefined;
  if (character) for (const thing of gear) pay(ctx, character, thing, audience);
  const roll = ctx.roll(pool, character, purpose?.secret);
  if (attempt.push || attempt.helpers) oweForDice(ctx, character, attempt, purpose?.secret);
  if (character) {
    markHad(ctx, character, pool);
    if (roll.fromTrack) oweForTrackOne(ctx, character, roll, purpose?.secret);
    for (const feature of ctx.game.features)
      feature.afterRoll?.(ctx, character, { pool, roll }, attempt.raw || final ? undefined : purpose);
  }
  const { successes } = roll;
  if (character?.npc) return { successes, npc: true, pool, roll };
  return { successes, playerId: character?.playerId ?? ctx.member.id, pool, roll };
}

function oweForDice(
  ctx: Context,
  roller: Character | undefined,
  { push, helpers = [] }: Helped,
  secret?: boolean,
): void {
  const { boost, help } = procedureOf(ctx.rules);
  if (push && boost && roller) oweToll(ctx, roller.id, boost, secret);
  if (help) for (const helper of helpers) oweToll(ctx, identityOf(helper), help, secret);
}

/** The same dice once more. Nothing is paid again, and no offer ends. */
export function throwAgain(
  ctx: Context,
  character: Character | undefined,
  { pool, rule, fromTrack }: { pool: Sum } & Omit<Handful, "dice">,
  secret?: boolean,
): Throw {
  const roll = ctx.roll({ dice: pool.dice, rule, fromTrack }, character, secret);
  const whose = character?.npc ? { npc: true } : { playerId: character?.playerId };
  return { successes: roll.successes, ...whose, pool, roll };
}

/** Dice that belong to nobody, such as a threat's. */
export function throwPlain(ctx: Context, attempt: Attempt): Throw {
  const pool = buildPool(undefined, attempt, ctx.rules);
  const roll = ctx.roll(pool, undefined);
  return { successes: roll.successes, pool, roll };
}

/** It counts toward nobody's luck, and uses nothing up. */
export function throwUnseen(ctx: Context, character: Character | undefined, attempt: Attempt): Thrown {
  const pool = poolFor(ctx, character, attempt);
  const roll = ctx.roll(pool, undefined, true);
  return { successes: roll.successes, pool, roll };
}
