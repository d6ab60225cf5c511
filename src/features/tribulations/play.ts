/** Tribulations and one-off effects: giving them, and the ways in which they end. */

import { type Acting, ensureTargets } from "../../engine/actors.js";
import { confidantsOf, ONLOOKER, type Viewer, withKnownTribulations } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { onGaining } from "../../engine/effects.js";
import { combatantsOf } from "../../engine/encounters.js";
import { requireGm, requireSheetEdits } from "../../engine/rights.js";
import { bestow, endBy, isKnownToHave } from "../../engine/tribulations.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Encounter } from "../../model/encounter.js";
import { limits } from "../../model/limits.js";
import { exactly, sameName } from "../../model/names.js";
import type { RuleTables } from "../../model/rule-tables.js";
import type { GivenTribulation } from "../../model/tribulations.js";
import { sameData } from "../../rules/equality.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { findTrait } from "../../rules/traits.js";
import { causesOf, endTribulations, runDown, tribulationCalled, tribulationsOf } from "../../rules/tribulations.js";
import { keptBy } from "./words.js";

/** A day or a rest outlasts any number of rounds. */
const ALL_ROUNDS = Number.POSITIVE_INFINITY;

interface Which extends Acting {
  name: string;
  target?: string | undefined;
}

interface EffectOptions extends Which {
  modifier?: number | undefined;
  trait?: string | undefined;
  rounds?: number | undefined;
  days?: number | undefined;
  secret?: boolean | undefined;
}

/** A tribulation's whole name brings what the campaign's table says of it, and typed options override that. */
function effectFrom(ctx: Context, { name, modifier, trait, rounds, days, secret }: EffectOptions): GivenTribulation {
  if (trait !== undefined && modifier === undefined)
    refuse("Give a modifier to go with the trait, such as modifier:-1.");
  const effect: GivenTribulation = tribulationCalled(name, ctx.rules);
  const traits = trait === undefined ? undefined : [findTrait(trait, ctx.rules.sheet)];
  if (modifier !== undefined) effect.modifiers = modifier === 0 ? [] : [{ dice: modifier, traits }];
  if (secret) effect.secret = true;
  return (rounds ?? days) === undefined ? effect : { ...effect, rounds, days };
}

export function addEffect(ctx: Context, options: EffectOptions): void {
  if (options.secret) requireGm(ctx, "give a secret effect");
  requireSheetEdits(ctx);
  for (const character of ensureTargets(ctx, options)) {
    const effect = effectFrom(ctx, options);
    if (!bestow(ctx, character, effect))
      refuse(`${character.name} has ${limits.effects} effects, the most there can be. /effect remove makes room.`);
    onGaining(ctx, character, effect);
  }
}

export const knownEffects = ({ rules, viewer }: Context, character: Character): GivenTribulation[] =>
  tribulationsOf(withKnownTribulations(character, viewer), rules);

export function removeEffect(ctx: Context, options: Which): void {
  requireSheetEdits(ctx);
  const { rules } = ctx;
  const affected = ensureTargets(ctx, options);
  const held = new Map(affected.flatMap((character) => knownEffects(ctx, character)).map((one) => [one.name, one]));
  const { name } = choose(options.name, [...held.values()], "effect");
  for (const character of affected) {
    const effect = exactly(name, knownEffects(ctx, character));
    if (!effect) continue;
    const { tribulations: own } = withKnownTribulations(character, ctx.viewer);
    // What an injury brought takes a Recovery roll, or a GM's word.
    const ended = endTribulations(
      character,
      rules,
      (one) => sameName(one.name, name) && (ctx.isGm || own.includes(one)),
    );
    const causesFor = (viewer: Viewer): string[] => causesOf(withKnownTribulations(character, viewer), name, rules);
    if (ended.length === 0 && affected.length === 1)
      refuse(`${name} cannot be removed: ${keptBy(causesFor(ctx.viewer))}`);
    const lasts = isKnownToHave(ctx, character, effect);
    const audience = effect.secret ? confidantsOf(character) : ctx.audienceAbout(character);
    ctx.emit(
      { type: "effect-removed", who: whoIs(character), name, lasts, causes: lasts ? causesFor(ONLOOKER) : undefined },
      audience,
    );
  }
}

/** A Recovery roll that succeeds stops what can be treated, such as Bleeding. */
export function treat(ctx: Context, patient: Character): void {
  endBy(ctx, patient, "treatment", () => endTribulations(patient, ctx.rules, ({ treatable }) => !!treatable));
}

export function roundEnd(ctx: Context<Encounter>): void {
  for (const character of combatantsOf(ctx.records, ctx.encounter))
    endBy(ctx, character, "round", () => runDown(character, { rounds: 1, days: 0 }, ctx.rules));
}

export function daysPass(ctx: Context, days: number): void {
  for (const character of ctx.records.charactersWithAny("tribulations"))
    endBy(ctx, character, "days", () => runDown(character, { rounds: ALL_ROUNDS, days }, ctx.rules));
}

export function afterRest(ctx: Context, character: Character): void {
  endBy(ctx, character, "rest", () => runDown(character, { rounds: ALL_ROUNDS, days: 0 }, ctx.rules));
}

/** A modifier that was typed stays. */
export function tablesChanged({ records, rules }: Context, before: RuleTables): void {
  for (const character of records.charactersWithAny("tribulations"))
    character.tribulations = character.tribulations.map((effect) => {
      const { name, modifiers, rounds, days, secret } = effect;
      const entry = exactly(name, rules.tables.tribulations);
      const typed = !sameData(modifiers, exactly(name, before.tribulations)?.modifiers);
      return entry ? { ...entry, ...(typed && { modifiers }), rounds, days, secret } : effect;
    });
}
