/** What each kind of name option suggests. They ask the game, so a player is offered only what they may see. */
import { findFight } from "../../src/combat/encounter/finding.js";
import { findActor } from "../../src/engine/actors.js";
import { ALL } from "../../src/engine/enrolment.js";
import { findMany, npcsInPlay, suggestible } from "../../src/engine/lookup.js";
import { controls } from "../../src/engine/rights.js";
import type { Table } from "../../src/engine/table.js";
import type { Values } from "../../src/kit/interaction.js";
import type { Suggest } from "../../src/kit/options.js";
import { fearTrack } from "../../src/mechanics/fear/play.js";
import { harmsOf } from "../../src/mechanics/injuries/index.js";
import { knownTables } from "../../src/mechanics/random-tables/play.js";
import type { Character } from "../../src/rules/character.js";
import { ENVIRONMENT } from "../../src/rules/encounter.js";
import type { Named } from "../../src/rules/names.js";

export type Names = (table: Table, typed: string, others: Values) => string[];

export const namesOf = (named: readonly Named[]): string[] => named.map(({ name }) => name);

const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() ? value.trim() : undefined;

/** Those that the command's other options point at, so far, and that the member controls. */
export function subjects(table: Table, others: Values): Character[] {
  const target = textOf(others.target);
  const found = target === undefined ? [findActor(table, textOf(others.as))] : findMany(table, target);
  return found.filter((one) => one !== undefined).filter((one) => controls(table, one));
}

/** Completes the last entry of a list with commas. */
export function listOf(names: Names): Suggest<Table> {
  return (table, typed, others) => {
    const before = /^.*,\s*/.exec(typed)?.[0] ?? "";
    return names(table, typed, others).map((name) => before + name);
  };
}

export const anyone: Names = (table) => suggestible(table, "anyone");
export const controlled: Names = (table) => suggestible(table, "controlled");
export const several: Suggest<Table> = listOf((table) => [
  ...(table.isGm ? [ALL] : []),
  ...suggestible(table, "controlled"),
]);
export const declarers: Names = (table) => [
  ...suggestible(table, "controlled"),
  ...(table.isGm ? [ENVIRONMENT.name] : []),
];
export const owned: Names = (table) => namesOf(table.records.cast().filter((one) => controls(table, one)));
export const traits: Names = ({ rules }) => rules.sheet.traits;
export const items: Names = (table, _, { as }) => namesOf(subjects(table, { as }).flatMap((one) => one.items));
/** A GM who names nobody may be attacking with the NPC in turn. */
export const savedRolls: Names = (table, _, { as }) => {
  const named = subjects(table, table.isGm ? { target: as } : { as });
  const savers = named.length === 0 && table.isGm ? npcsInPlay(table) : named;
  return [...new Set(namesOf(savers.flatMap((one) => one.savedRolls)))];
};
export const intensities: Names = ({ rules }) => namesOf(fearTrack(rules).threats ?? []);
export const locations: Names = ({ rules }) => namesOf(rules.tables.locations);
export const harms: Names = ({ rules }) => harmsOf(rules.tables);

export const randomTables: Names = (table) => namesOf(knownTables(table));
export const goals: Names = (table) => namesOf(findFight(table).encounter.goals);
