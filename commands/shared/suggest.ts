/** What each kind of name option suggests. They ask the game, so a player is offered only what they may see. */

import { findActor } from "../../src/engine/actors.js";
import type { Context } from "../../src/engine/context.js";
import { ALL } from "../../src/engine/enrolment.js";
import { hindranceOf } from "../../src/engine/helpers.js";
import { findMany, npcsInPlay, party, suggestible } from "../../src/engine/lookup.js";
import { knownTables } from "../../src/engine/random-tables.js";
import { mayActFor } from "../../src/engine/rights.js";
import { findFight } from "../../src/features/combat/encounters/finding.js";
import { fearTrack } from "../../src/features/fear/play.js";
import { harmsOf } from "../../src/features/injuries/rule.js";
import type { Values } from "../../src/kit/interaction.js";
import type { Suggest } from "../../src/kit/options.js";
import type { Character } from "../../src/model/character.js";
import { ENVIRONMENT } from "../../src/model/encounter.js";
import type { Named } from "../../src/model/names.js";

export type Names = (ctx: Context, typed: string, others: Values) => string[];

export const namesOf = (named: readonly Named[]): string[] => named.map(({ name }) => name);

const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() ? value.trim() : undefined;

/** Those that the command's other options point at, so far, and that the member controls. */
export function subjects(ctx: Context, others: Values): Character[] {
  const target = textOf(others.target);
  const found = target === undefined ? [findActor(ctx, textOf(others.as))] : findMany(ctx, target);
  return found.filter((one) => one !== undefined).filter((one) => mayActFor(ctx, one));
}

/** Completes the last entry of a list with commas. */
export function listOf(names: Names): Suggest<Context> {
  return (ctx, typed, others) => {
    const before = /^.*,\s*/.exec(typed)?.[0] ?? "";
    return names(ctx, typed, others).map((name) => before + name);
  };
}

export const anyone: Names = (ctx) => suggestible(ctx, "anyone");
export const controlled: Names = (ctx) => suggestible(ctx, "controlled");
export const several: Suggest<Context> = listOf((ctx) => [
  ...(ctx.isGm ? [ALL] : []),
  ...suggestible(ctx, "controlled"),
]);
export const declarers: Names = (ctx) => [...suggestible(ctx, "controlled"), ...(ctx.isGm ? [ENVIRONMENT.name] : [])];
export const owned: Names = (ctx) => namesOf(ctx.records.cast().filter((one) => mayActFor(ctx, one)));
export const helpers: Names = (ctx, _, { as }) => {
  const [roller] = subjects(ctx, { as });
  const others = [...party(ctx), ...(ctx.isGm ? npcsInPlay(ctx) : [])].filter(({ id }) => id !== roller?.id);
  return namesOf(others.filter((one) => !hindranceOf(ctx, one)));
};

/** Completes the last of `Might or Sw`. */
export const anyOfTraits: Names = ({ rules }, typed) => {
  const before = /^.*(?:\sor\s+|[,/]\s*)/i.exec(typed)?.[0] ?? "";
  return rules.sheet.traits.map((trait) => before + trait);
};

export const traits: Names = ({ rules }) => rules.sheet.traits;
export const items: Names = (ctx, _, { as }) => namesOf(subjects(ctx, { as }).flatMap((one) => one.items));
/** A GM who names nobody may be attacking with the NPC in turn. */
export const savedRolls: Names = (ctx, _, { as }) => {
  const named = subjects(ctx, ctx.isGm ? { target: as } : { as });
  const savers = named.length === 0 && ctx.isGm ? npcsInPlay(ctx) : named;
  return [...new Set(namesOf(savers.flatMap((one) => one.savedRolls)))];
};
export const intensities: Names = ({ rules }) => namesOf(fearTrack(rules).threats ?? []);
export const locations: Names = ({ rules }) => namesOf(rules.tables.locations);
export const harms: Names = ({ rules }) => harmsOf(rules.tables);

export const randomTables: Names = (ctx) => namesOf(knownTables(ctx));
export const goals: Names = (ctx) => namesOf(findFight(ctx).encounter.goals);
