/** The dice that a trait loses when Overexertion fails, and when they come back. */

import type { Context } from "../../engine/context.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Affliction } from "../../model/effects.js";
import { sameName } from "../../model/names.js";
import { byTrait, eachTrait, numberFor, withNumber } from "../../rules/by-trait.js";
import { procedureOf } from "../../rules/dice.js";
import { traitDice } from "../../rules/scores.js";

export function strainAfflictions({ strain }: Character): Affliction[] {
  return eachTrait(strain).map(([trait, lost]) => ({
    name: "Overexerted",
    modifiers: [{ dice: -lost, traits: [trait] }],
  }));
}

/** A trait cannot lose more dice than it has. Between sessions, a d6 gives the days. */
export function strain(
  ctx: Context,
  character: Character,
  trait: string,
  secret?: boolean,
): { lost: number; days?: number } {
  const before = numberFor(character.strain, trait) ?? 0;
  const lost = Math.min(procedureOf(ctx.rules).push?.loses ?? 0, traitDice(character, trait, ctx.rules) - before);
  if (lost <= 0) return { lost: 0 };
  character.strain = withNumber(character.strain, trait, before + lost);
  if (ctx.records.section("sessions").running) return { lost };
  const days = ctx.diceFor(character, secret)(6);
  character.strainDays = [...(character.strainDays ?? []), { trait, dice: lost, days }];
  return { lost, days };
}

/** Gives back dice, and tells of the traits that are whole again. */
function ease(ctx: Context, character: Character, back: { trait: string; dice: number }[]): void {
  const left = eachTrait(character.strain).map(([trait, lost]): [string, number] => [
    trait,
    back.reduce((sum, one) => sum - (sameName(one.trait, trait) ? one.dice : 0), lost),
  ]);
  character.strain = byTrait(left.filter(([, lost]) => lost > 0));
  const traits = left.flatMap(([trait, lost]) => (lost > 0 ? [] : trait));
  if (ctx.rules.overexertion === "on" && !character.retired && traits.length > 0)
    ctx.emit({ type: "strain-eased", who: whoIs(character), traits });
}

export function afterRest(ctx: Context, character: Character): void {
  character.strainDays = undefined;
  ease(
    ctx,
    character,
    eachTrait(character.strain).map(([trait, dice]) => ({ trait, dice })),
  );
}

export function sessionStart(ctx: Context): void {
  for (const character of ctx.records.charactersWithAny("strain")) afterRest(ctx, character);
}

export function daysPass(ctx: Context, passed: number): void {
  for (const character of ctx.records.charactersWithAny("strainDays")) {
    const all = (character.strainDays ?? []).map((one) => ({ ...one, days: one.days - passed }));
    character.strainDays = all.filter(({ days }) => days > 0);
    ease(
      ctx,
      character,
      all.filter(({ days }) => days <= 0),
    );
  }
}
