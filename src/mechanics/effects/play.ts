/** Tribulations and one-off effects: giving them, and the ways in which they end. */
import { type Acting, ensureTargets } from "../../engine/actors.js";
import { confidantsOf, withKnownTribulations } from "../../engine/audience.js";
import { onGaining } from "../../engine/effects.js";
import { combatantsOf } from "../../engine/encounters.js";
import { requireGm, requireSheetEdits } from "../../engine/rights.js";
import type { Table } from "../../engine/table.js";
import { bestow, endBy, isKnownToHave } from "../../engine/tribulations.js";
import type { Character } from "../../rules/character.js";
import type { Encounter } from "../../rules/encounter.js";
import { sameData } from "../../rules/equality.js";
import { whoIs } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { choose, exactly, sameName } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import type { Tables } from "../../rules/tables.js";
import { findTrait } from "../../rules/traits.js";
import { endTribulations, runDown, tribulationCalled, tribulationsOf } from "../../rules/tribulations.js";
import type { GivenTribulation } from "./stored.js";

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
function effectFrom(table: Table, { name, modifier, trait, rounds, days, secret }: EffectOptions): GivenTribulation {
  if (trait !== undefined && modifier === undefined)
    refuse("Give a modifier to go with the trait, such as modifier:-1.");
  const effect: GivenTribulation = tribulationCalled(name, table.rules);
  const traits = trait === undefined ? undefined : [findTrait(trait, table.rules.sheet)];
  if (modifier !== undefined) effect.modifiers = modifier === 0 ? [] : [{ dice: modifier, traits }];
  if (secret) effect.secret = true;
  return (rounds ?? days) === undefined ? effect : { ...effect, rounds, days };
}

export function addEffect(table: Table, options: EffectOptions): void {
  if (options.secret) requireGm(table, "give a secret effect");
  requireSheetEdits(table);
  for (const character of ensureTargets(table, options)) {
    const effect = effectFrom(table, options);
    if (!bestow(table, character, effect))
      refuse(`${character.name} has ${limits.effects} effects, the most there can be. /effect remove makes room.`);
    onGaining(table, character, effect);
  }
}

export const knownEffects = ({ rules, viewer }: Table, character: Character): GivenTribulation[] =>
  tribulationsOf(withKnownTribulations(character, viewer), rules);

export function removeEffect(table: Table, options: Which): void {
  requireSheetEdits(table);
  const { rules } = table;
  const affected = ensureTargets(table, options);
  const borne = new Map(affected.flatMap((character) => knownEffects(table, character)).map((one) => [one.name, one]));
  const { name } = choose(options.name, [...borne.values()], "effect");
  for (const character of affected) {
    const effect = exactly(name, knownEffects(table, character));
    if (!effect) continue;
    const { tribulations: own } = withKnownTribulations(character, table.viewer);
    // What an injury brought takes a Recovery roll, or a GM's word.
    const ended = endTribulations(
      character,
      rules,
      (one) => sameName(one.name, name) && (table.isGm || own.includes(one)),
    );
    if (ended.length === 0 && affected.length === 1)
      refuse(
        `${name} cannot be removed: it comes from an injury or from fear, and lasts until that is treated or passes.`,
      );
    const lasts = isKnownToHave(table, character, effect);
    const audience = effect.secret ? confidantsOf(character) : table.audienceAbout(character);
    table.emit({ type: "effect-removed", who: whoIs(character), name, lasts }, audience);
  }
}

/** A Recovery roll that succeeds stops what can be treated, such as Bleeding. */
export function treat(table: Table, patient: Character): void {
  endBy(table, patient, "treatment", () => endTribulations(patient, table.rules, ({ treatable }) => !!treatable));
}

export function roundEnd(table: Table<Encounter>): void {
  for (const character of combatantsOf(table.records, table.encounter))
    endBy(table, character, "round", () => runDown(character, { rounds: 1, days: 0 }, table.rules));
}

export function daysPass(table: Table, days: number): void {
  for (const character of table.records.charactersWithAny("tribulations"))
    endBy(table, character, "days", () => runDown(character, { rounds: ALL_ROUNDS, days }, table.rules));
}

export function rest(table: Table, character: Character): void {
  endBy(table, character, "rest", () => runDown(character, { rounds: ALL_ROUNDS, days: 0 }, table.rules));
}

/** A modifier that was typed stays. */
export function tablesChanged({ records, rules }: Table, before: Tables): void {
  for (const character of records.charactersWithAny("tribulations"))
    character.tribulations = character.tribulations.map((effect) => {
      const { name, modifiers, rounds, days, secret } = effect;
      const entry = exactly(name, rules.tables.tribulations);
      const typed = !sameData(modifiers, exactly(name, before.tribulations)?.modifiers);
      return entry ? { ...entry, ...(typed && { modifiers }), rounds, days, secret } : effect;
    });
}
