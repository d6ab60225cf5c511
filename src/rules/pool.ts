/** A pool is a list of labelled parts, summed and clamped once. A reply prints that same list. */

import type { Attempt, Helped } from "../model/attempts.js";
import type { Character, Item } from "../model/character.js";
import type { Part, Sum } from "../model/facts.js";
import { limits } from "../model/limits.js";
import { exactly, keyOf } from "../model/names.js";
import { type Handful, procedureOf, ruleOf } from "./dice.js";
import { type ActiveAffliction, termsOf } from "./effects.js";
import type { Ruleset } from "./ruleset.js";
import { hasMastered, isKeyTrait, scoresBehind, traitDice } from "./scores.js";
import { diceFrom, type Thing, thingsOf } from "./things.js";
import { nameOnSheet, type SheetKind } from "./traits.js";

export type Pool = Sum & Handful;

/** What the features add to a character's roll. */
export interface Influences {
  bonuses: Part[];
  afflictions: ActiveAffliction[];
}

const NONE: Influences = { bonuses: [], afflictions: [] };

/** The gear of an attempt that the character still holds. */
export function gearOf(character: Character | undefined, { gear = [] }: Attempt): Thing[] {
  return gear.flatMap((name) => exactly(name, thingsOf(character)) ?? []);
}

export function buildPool(
  character: Character | undefined,
  attempt: Helped,
  rules: Ruleset,
  influences: Influences = NONE,
): Pool {
  const trait = attempt.trait && nameOnSheet(attempt.trait, rules.sheet);
  const own = character && trait ? traitDice(character, trait, rules) : character?.npc?.pool;
  const start = attempt.pool ?? own ?? 0;
  const typed = attempt.pool !== undefined;

  const procedure = procedureOf(rules);
  const { bonuses, afflictions } = attempt.raw ? NONE : influences;
  const parts = [
    ...gearOf(character, attempt).map((thing) => ({
      name: thing.name,
      dice: diceFrom(thing, { ...attempt, trait }, rules),
    })),
    { name: "Help", dice: attempt.helpers?.length ?? 0 },
    ...(attempt.push && procedure.boost ? [{ name: procedure.boost.name, dice: 1 }] : []),
    ...bonuses,
    { name: "Modifier", dice: attempt.modifier ?? 0 },
    ...termsOf(afflictions, { trait, hazard: attempt.hazard }, start, rules.sheet),
  ].filter((part) => part.dice !== 0);
  const counted = new Set(parts.map(({ name }) => keyOf(name)));
  const reminders = afflictions.filter(({ name, reminder }) => reminder && !counted.has(keyOf(name)));

  const dice = total(start, parts, rules);
  const onTheSheet = !attempt.raw && !!character && !!trait;
  const mastered = rules.mastery === "on" && (attempt.mastered ?? (onTheSheet && hasMastered(character, trait, rules)));
  const key = !!procedure.key && onTheSheet && isKeyTrait(character, trait, rules.sheet);
  const fromTrack = procedure.track && exactly(procedure.track, bonuses)?.dice;
  return {
    trait,
    start,
    typed: (typed && !!trait) || undefined,
    scores: character && trait && !typed ? scoresBehind(character, trait, rules) : undefined,
    parts,
    dice,
    key: key || undefined,
    mastered: mastered || undefined,
    reminders: namesIfAny(reminders.filter(({ secret }) => !secret)),
    secretReminders: namesIfAny(reminders.filter(({ secret }) => secret)),
    rule: ruleOf(procedure, { mastered, key: key || attempt.defending === "steady" }),
    fromTrack: fromTrack ? Math.min(fromTrack, dice) : undefined,
  };
}

/** The same sum, as it would be with only these of its parts. */
export const withParts = (sum: Sum, parts: Part[], rules: Ruleset): Sum => ({
  ...sum,
  parts,
  dice: total(sum.start, parts, rules),
});

const namesIfAny = (some: ActiveAffliction[]): string[] | undefined =>
  some.length > 0 ? some.map(({ name, text }) => (text ? `${name} (${text})` : name)) : undefined;

/** Everything is summed first and clamped after, except that a pool of 0 with nothing added stays 0. */
function total(start: number, parts: Part[], rules: Ruleset): number {
  if (start === 0 && parts.every((part) => part.dice < 0)) return 0;
  const sum = parts.reduce((dice, part) => dice + part.dice, start);
  return Math.min(Math.max(sum, rules["minimum-pool"]), limits.dice);
}

export const usualWeapon = ({ items }: Pick<Character, "items">): Item | undefined => items.find(({ usual }) => usual);

/** A weapon is an item with a kind of harm or a range, or one rolled with a sheet's expertise for weapons. */
export const isWeapon = ({ harm, ranged, range, usual, trait }: Item, { weapons }: SheetKind): boolean =>
  !!(harm || ranged || range || usual) ||
  (trait !== undefined && (trait === weapons?.melee || trait === weapons?.ranged));
