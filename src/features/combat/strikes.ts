/** From typed options and the weapon at hand to an aim, whether it is struck at once or declared for a group round. */

import { GMS } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { attemptOf, type PoolOptions, poolFor, requireDice, traitOfGear } from "../../engine/rolling.js";
import type { Attempt, Strike } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { type Happening, MOST_ENTRIES, type Stakes } from "../../model/effects.js";
import { placeOf } from "../../model/encounter.js";
import { exactly, type Named } from "../../model/names.js";
import type { DamageType } from "../../model/shapes.js";
import { effectsThat, phrasesThat } from "../../rules/effects.js";
import { choose } from "../../rules/names.js";
import { gearOf, isWeapon, usualWeapon } from "../../rules/pool.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { innateOf, isFree, isItem, isOwnDamage, isRanged, type Thing, thingsOf, usageOf } from "../../rules/things.js";
import { drawsOn, nameOnSheet } from "../../rules/traits.js";
import { tribulationsOf } from "../../rules/tribulations.js";
import { findHarm, findLocation } from "../injuries/play.js";
import { withSaved } from "../saved-rolls/rule.js";

export interface AttackOptions extends PoolOptions {
  track?: DamageType | undefined;
  location?: string | undefined;
  harm?: string | undefined;
  ranged?: boolean | undefined;
  impose?: string;
  saved?: string | undefined;
  /** One use of an item or an ability is rolled and paid for once, however many its targets. */
  together?: boolean;
  spread?: boolean | undefined;
}

export interface Aim {
  attempt: Attempt;
  strike: Strike;
}

export interface Blow {
  attacker: Character;
  target: Character;
  /** Further targets of the same roll. */
  others?: Character[];
  aim: Aim;
}

/** An attack as it was typed. */
export function strikeOf({ rules }: Context, attacker: Character | undefined, options: AttackOptions): Strike {
  return {
    track: options.track ?? attacker?.npc?.track ?? "physical",
    location: findLocation(rules, options.location),
    harm: findHarm(rules, options.harm),
    ranged: options.ranged,
    impose:
      options.impose &&
      choose(options.impose, [...rules.tables.tribulations, ...imposablesOf(attacker, rules)], "tribulation").name,
  };
}

/** What the lines of an attack's gear add to it. A line that rolls a trait is for another use. */
function linesOf(gear: Thing[]): Strike["rider"] {
  const acting = gear.filter((thing) => thing.does && !usageOf(thing).roll);
  if (acting.length === 0) return undefined;
  const via = acting.find((thing) => usageOf(thing).attack);
  const own = via && usageOf(via).pass.find(isOwnDamage);
  const isHarmless = acting.some(({ does }) => phrasesThat("no-damage", does).length > 0);
  const all = (when: keyof Stakes): Happening[] =>
    acting.flatMap((thing) => usageOf(thing)[when].filter((effect) => effect !== own)).slice(0, MOST_ENTRIES);
  return { via: via?.name, damage: own ? [own] : isHarmless ? [] : undefined, pass: all("pass"), fail: all("fail") };
}

/** Those that their gear names, and the campaign's table does not. */
const imposablesOf = (attacker: Character | undefined, { tables }: Ruleset): Named[] =>
  thingsOf(attacker)
    .flatMap(({ does }) => phrasesThat("may-impose", does))
    .filter(({ name }) => !exactly(name, tables.tribulations));

/** With the tribulation that is imposed in place of damage, or the damage a success that the attacker has with this trait. */
function riderOf(
  attacker: Character | undefined,
  gear: Thing[],
  trait: string | undefined,
  { impose }: Strike,
  rules: Ruleset,
): Strike["rider"] {
  const own = linesOf(gear);
  const { pass = [], fail = [], via = impose && gear.find((thing) => usageOf(thing).roll)?.name } = own ?? {};
  if (impose) {
    const rest = pass.filter((effect) => !isOwnDamage(effect)).slice(0, MOST_ENTRIES - 1);
    return { via, damage: [], pass: [{ do: "give", name: impose }, ...rest], fail };
  }
  const rates = attacker ? effectsThat("per-success", ...innateOf(attacker), ...tribulationsOf(attacker, rules)) : [];
  const fitting = rates.filter(
    ({ traits }) => traits?.some((one) => trait && drawsOn(trait, one, rules.sheet)) ?? true,
  );
  const amount = Math.max(...fitting.map((rate) => rate.amount));
  if (own?.damage || fitting.length === 0) return own;
  return { via, damage: [{ do: "harm", amount, perSuccess: true }], pass, fail };
}

export function usualAttackTrait(gear: Thing[], ranged: boolean, { sheet, defence }: Ruleset): string {
  const withGear = gear.length > 0 ? sheet.weapons?.[ranged ? "ranged" : "melee"] : undefined;
  return withGear ?? nameOnSheet(ranged && defence === "muse" ? "Swiftness" : "Might", sheet);
}

/** What is not typed comes from the weapon, or from the NPC, or is the usual trait for such an attack. */
function filledIn(attacker: Character | undefined, { attempt, strike }: Aim, rules: Ruleset): Aim {
  const { sheet } = rules;
  const gear = gearOf(attacker, attempt);
  const ranged = strike.ranged ?? (gear.some(isRanged) || undefined);
  const takesUsual = attacker && strike.track === "physical" && attempt.pool === undefined;
  const usual = takesUsual ? usualAttackTrait(gear, !!ranged, rules) : undefined;
  const rolled = attempt.trait ?? traitOfGear(gear, sheet) ?? usual;
  const rider = riderOf(attacker, gear, rolled, strike, rules);
  const own = rider?.damage?.find(isOwnDamage);
  const harm = strike.harm ?? own?.kind ?? gear.filter(isItem).find((item) => item.harm)?.harm ?? attacker?.npc?.harm;
  return {
    attempt: { ...attempt, trait: rolled },
    strike: { ...strike, track: own?.track ?? strike.track, harm, ranged, rider, rolled },
  };
}

const signatureOf = ({ attempt: { gear = [], trait }, strike: { track, harm, ranged } }: Aim): string =>
  JSON.stringify([gear.toSorted(), trait, track, harm, !!ranged]);

/**
 * A saved attack that adds no dice of its own spends for its weapon, as a crossbow does bolts. So the same attack costs
 * the same, however it is made.
 */
function ammunitionFor(attacker: Character | undefined, aim: Aim, rules: Ruleset): string | undefined {
  return attacker?.savedRolls.find((saved) => {
    const { attack, spends, gear, pool, modifier, mastered, track = attacker.npc?.track ?? "physical" } = saved;
    if (!attack || !spends || !gear || pool !== undefined || modifier || mastered) return false;
    return signatureOf(filledIn(attacker, { attempt: saved, strike: { ...saved, track } }, rules)) === signatureOf(aim);
  })?.spends;
}

/** The attack with all that its weapon brings and costs. */
export function armed(attacker: Character | undefined, typed: Aim, rules: Ruleset): Aim {
  const aim = filledIn(attacker, typed, rules);
  return { ...aim, attempt: { ...aim.attempt, spends: aim.attempt.spends ?? ammunitionFor(attacker, aim, rules) } };
}

/**
 * The usual weapon, the one last used in this encounter, or the only one carried. An NPC's own attack comes before a weapon.
 * Gives nothing where there is a choice.
 */
export function weaponAtHand({ encounter, rules }: Context, character: Character): AttackOptions | undefined {
  const usual = usualWeapon(character);
  if (usual) return { gear: usual.name };
  const last = (encounter && placeOf(encounter, character.id)?.weapon) ?? {};
  // Nothing is spent that was not asked for.
  const held = gearOf(character, last).flatMap((thing) => (isFree(thing) ? thing.name : []));
  if (held.length > 0) return { gear: held.join(", "), trait: last.trait, ranged: last.ranged };
  const weapons = character.items.filter((item) => isWeapon(item, rules.sheet));
  const specials = character.abilities.filter((ability) => usageOf(ability).attack);
  if (character.npc) return { gear: [...specials, ...weapons].find(isFree)?.name };
  const [special, second] = specials.filter((one) => isFree(one) && !usageOf(one).attack?.armed);
  if (weapons.length === 0 && special && !second) return { gear: special.name };
  const [only, another] = weapons;
  return another || (only && !isFree(only)) ? undefined : { gear: only?.name };
}

/** A physical attack that names no gear, trait or pool is made with the weapon at hand, as one from the board is. */
export function withWeaponAtHand<Options extends AttackOptions>(
  ctx: Context,
  attacker: Character | undefined,
  options: Options,
): Options {
  const { gear, trait, pool, track, ranged } = options;
  if (!attacker || track === "psychological" || (gear ?? trait ?? pool) !== undefined) return options;
  const weapon = weaponAtHand(ctx, attacker);
  return { ...options, ...weapon, ranged: ranged ?? weapon?.ranged };
}

export function aimOf(ctx: Context, attacker: Character, given: AttackOptions): Aim {
  const options = withWeaponAtHand(ctx, attacker, withSaved(attacker, given));
  const typed = { attempt: attemptOf(ctx, attacker, options), strike: strikeOf(ctx, attacker, options) };
  const aim = armed(attacker, typed, ctx.rules);
  requireDice(ctx, attacker, aim.attempt);
  return aim;
}

/** Someone who carries a weapon and has not named it may expect it to count. What an NPC carries is a secret. */
export function isUnarmed({ items, npc }: Character, { attempt, strike }: Aim, { sheet }: Ruleset): boolean {
  const isBare = strike.track === "physical" && (attempt.gear ?? attempt.pool ?? strike.harm) === undefined;
  return isBare && !npc && items.some((item) => isWeapon(item, sheet));
}

/** Discord shows a command's options to anyone who clicks its reply, so an NPC's typed dice make that reply private. */
export function emitTypedDice(ctx: Context, character: Character, attempt: Attempt): void {
  if (character.npc && (attempt.pool ?? attempt.modifier) !== undefined)
    ctx.emit({ type: "pool-set", who: whoIs(character), pool: poolFor(ctx, character, attempt) }, GMS);
}
