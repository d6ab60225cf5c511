/** Tribulations and one-off effects: giving them, and the ways in which they end. */

import { type Acting, ensureTargets } from "../../engine/actors.js";
import { confidantsOf, ONLOOKER, type Viewer, withKnownTribulations } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { giveTribulation } from "../../engine/effects.js";
import { combatantsOf } from "../../engine/encounters.js";
import { requireGm, requireSheetEdits } from "../../engine/rights.js";
import { endBy, isKnownToHave } from "../../engine/tribulations.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Encounter } from "../../model/encounter.js";
import { limits } from "../../model/limits.js";
import { exactly, sameName } from "../../model/names.js";
import type { RuleTables } from "../../model/rule-tables.js";
import type { GivenTribulation } from "../../model/tribulations.js";
import { effectsThat } from "../../rules/effects.js";
import { sameData } from "../../rules/equality.js";
import { gaugesOf } from "../../rules/health.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { findTrait } from "../../rules/traits.js";
import {
  causesOf,
  endTribulations,
  inForce,
  runDown,
  tribulationCalled,
  tribulationsOf,
} from "../../rules/tribulations.js";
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
    refuse(
      "Give a modifier to go with the trait, such as modifier:-1.",
      "Say how many dice it adds or takes away on that trait.",
    );
  const effect: GivenTribulation = tribulationCalled(name, ctx.rules);
  const traits = trait === undefined ? undefined : [findTrait(trait, ctx.rules.sheet)];
  if (modifier !== undefined) {
    effect.modifiers = modifier === 0 ? [] : [{ dice: modifier, traits }];
    for (const list of ["does", "lifePoints"] as const)
      effect[list] &&= effect[list].filter((one) => one.do !== "halve");
  }
  if (secret) effect.secret = true;
  return (rounds ?? days) === undefined ? effect : { ...effect, rounds, days };
}

export function addEffect(ctx: Context, options: EffectOptions): void {
  if (options.secret) requireGm(ctx, "give a secret effect");
  requireSheetEdits(ctx);
  for (const character of ensureTargets(ctx, options)) {
    const effect = effectFrom(ctx, options);
    if (!giveTribulation(ctx, character, effect))
      refuse(`${character.name} has ${limits.effects} effects, the most there can be. /effect remove makes room.`);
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
    // What an injury brought takes a Survival roll, or a GM's word.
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

/** A Survival roll that succeeds stops what can be treated, such as Bleeding. */
export function treat(ctx: Context, patient: Character): void {
  endBy(ctx, patient, "treatment", () => endTribulations(patient, ctx.rules, ({ treatable }) => !!treatable));
}

export function roundEnd(ctx: Context<Encounter>): void {
  for (const character of combatantsOf(ctx.records, ctx.encounter))
    endBy(ctx, character, "round", () => runDown(character, { rounds: 1, days: 0 }, ctx.rules));
}

export function encounterEnd(ctx: Context<Encounter>): void {
  for (const character of combatantsOf(ctx.records, ctx.encounter))
    endBy(ctx, character, "round", () => runDown(character, { rounds: 0, days: 0, encounter: true }, ctx.rules));
}

/** What withers takes from the most Life Points, and not from those that are left. */
export function sessionStart(ctx: Context): void {
  for (const character of ctx.records.charactersWithAny("tribulations"))
    for (const one of character.tribulations.filter((own) => exactly(own.name, character.tribulations) === own)) {
      const amount = effectsThat("wither", inForce(one, ctx.rules)).reduce((sum, effect) => sum + effect.amount, 0);
      const [before] = gaugesOf(character, ctx.rules);
      if (amount === 0 || !before || before.marks.length > 0 || character.retired) continue;
      const lost = Math.min(amount, before.max - 1);
      one.withered = (one.withered ?? 0) + lost;
      character.damage.life = Math.max(0, character.damage.life - lost);
      const most = { name: "Most Life Points", from: before.max, to: before.max - lost };
      ctx.emit(
        { type: "withered", who: whoIs(character), by: one.name, most },
        one.secret ? confidantsOf(character) : ctx.audienceForNumbers(character),
      );
    }
}

export function daysPass(ctx: Context, days: number): void {
  for (const character of ctx.records.charactersWithAny("tribulations"))
    endBy(ctx, character, "days", () => runDown(character, { rounds: ALL_ROUNDS, days, encounter: true }, ctx.rules));
}

export function afterRest(ctx: Context, character: Character): void {
  endBy(ctx, character, "rest", () =>
    runDown(character, { rounds: ALL_ROUNDS, days: 0, encounter: true, rest: true }, ctx.rules),
  );
}

/** A modifier that was typed stays. */
export function tablesChanged({ records, rules }: Context, before: RuleTables): void {
  for (const character of records.charactersWithAny("tribulations"))
    character.tribulations = character.tribulations.map((effect) => {
      const { name, modifiers, does, lifePoints, rounds, days, encounter, secret, source, withered, resting } = effect;
      const entry = exactly(name, rules.tables.tribulations);
      const isTyped = !sameData(modifiers, exactly(name, before.tribulations)?.modifiers);
      const own = { rounds, days, encounter, secret, source, withered, resting };
      return entry ? { ...entry, ...(isTyped && { modifiers, does, lifePoints }), ...own } : effect;
    });
}
