/** Speech is read whole before any of its dice fall. Its rolls are ordinary ones: they answer calls, spend, and can be overexerted. */

import type { Context } from "../../engine/context.js";
import { castInPlay, lookUp, npcsInPlay } from "../../engine/lookup.js";
import { requireGm } from "../../engine/rights.js";
import { plainAttemptOf } from "../../engine/rolling.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Who } from "../../model/facts.js";
import { limits } from "../../model/limits.js";
import { exactly, nameSchema, startOf, tidy } from "../../model/names.js";
import { BRACKETED, type SimpleDice, simpleDice } from "../../model/simple-dice.js";
import type { Result } from "../../model/speech.js";
import { rollSimple } from "../../rules/chance.js";
import { match } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { onSheet } from "../../rules/traits.js";
import { findEnemy } from "../nemeses/play.js";
import { type RollOptions, rollUnasked } from "../rolls/play.js";
import { withSaved } from "../saved-rolls/rule.js";
import { requireStock, spend } from "../tracks/spending.js";

interface PoolRoll {
  name: string;
  character: Character;
  attempt: Attempt;
  options: RollOptions;
}

interface SimpleRoll {
  name: string;
  dice: SimpleDice;
}

/** A narrator or a walk-on has a name, and no sheet. */
export type Speaker = Character | { is: "named"; name: string };

/** Line breaks stay, with at most one empty line in a row. */
const tidyLines = (typed: string): string =>
  typed
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(tidy)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** The words, and what is in the brackets between them. */
export function splitSpeech(typed: string): { prose: string[]; named: string[] } {
  const text = tidyLines(typed);
  if (text === "") refuse("There was nothing to say in that.");
  if ([...text].length > limits.speech) refuse(`Speech can be at most ${limits.speech} characters long.`);
  const pieces = text.split(BRACKETED);
  const prose = pieces.filter((_, at) => at % 2 === 0);
  const named = pieces.filter((_, at) => at % 2 === 1).map(tidy);
  if (prose.some((piece) => piece.includes("[["))) refuse("A [[ is never closed with ]]. Write a roll like [[2d6+1]].");
  if (named.length > limits.diceInText) refuse(`Speech can have at most ${limits.diceInText} rolls in it.`);
  return { prose, named };
}

export function walkOn(ctx: Context, typed: string): Speaker {
  requireGm(ctx, "speak as someone who has no sheet");
  const name = nameSchema.safeParse(typed).data ?? refuse(`A speaker needs a name of up to ${limits.name} characters.`);
  return { is: "named", name };
}

/**
 * Whom a GM names that has no sheet, or names in quotes. The bestiary answers only to a whole name here, so that a
 * passing Guard does not give away the Guard Captain.
 */
export function findWalkOn(ctx: Context, as: string | undefined): Speaker | undefined {
  if (as === undefined || !ctx.isGm) return undefined;
  const quoted = /^["“](.*)["”]$/.exec(as)?.[1];
  if (quoted !== undefined) return walkOn(ctx, quoted);
  const hasSheet =
    lookUp(ctx, as, "whole").length > 0 || [...castInPlay(ctx), ...npcsInPlay(ctx)].some((one) => match(as, [one]));
  return hasSheet ? undefined : walkOn(ctx, as);
}

/** A whole name goes first, a saved roll's before a trait's. Then come dice, and then the start of a name. */
function readRoll(ctx: Context, character: Speaker, typed: string): PoolRoll | SimpleRoll {
  const { sheet } = ctx.rules;
  const savedRolls = "is" in character ? [] : character.savedRolls;
  const whole = exactly(typed, savedRolls)?.name ?? onSheet(typed, sheet);
  const dice = whole === undefined && simpleDice(typed);
  if (dice) return { name: typed.replaceAll(" ", ""), dice };
  if ("is" in character) refuse(`${character.name} has no sheet, so I can roll only simple dice, such as [[2d6+1]].`);
  const name =
    whole ??
    match(typed, [...savedRolls, ...sheet.traits.map((trait) => ({ name: trait }))])?.name ??
    refuse(
      `I cannot roll [[${startOf(typed)}]]. Put a trait in the brackets, such as [[${sheet.traits[0]}]], a saved roll, or simple dice such as [[2d6+1]].`,
    );
  const options = withSaved<RollOptions>(character, exactly(name, savedRolls) ? { saved: name } : { trait: name });
  findEnemy(ctx, options.enemy, [character]);
  return { name, character, attempt: plainAttemptOf(ctx, character, options), options };
}

export function speak(ctx: Context, speaker: Speaker, text: string): void {
  const { prose, named } = splitSpeech(text);
  const rolls = named.map((name) => readRoll(ctx, speaker, name));
  const pools = rolls.filter((roll) => "attempt" in roll);
  requireStock(ctx, pools);
  const who = "is" in speaker ? speaker : whoIs(speaker);
  const { emitted } = ctx.transaction;
  const start = emitted.length;
  const results = rolls.map((roll) => ("attempt" in roll ? rollPool(ctx, roll) : rollDiceInText(ctx, who, roll)));
  // The words lead, though they could not be written down until their dice had fallen.
  const rolled = emitted.splice(start);
  ctx.emit({ type: "spoke", who, prose, results });
  emitted.push(...rolled);
}

/** The name of an NPC's saved roll is the GM's own, and so is that of a secret one. */
function rollPool(ctx: Context, { name, character, attempt, options }: PoolRoll): Result {
  const { thrown, secret } = rollUnasked(ctx, character, attempt, options);
  spend(ctx, { character, attempt }, secret);
  return secret ? {} : { name: character.npc ? thrown.pool?.trait : name, scored: thrown.successes };
}

function rollDiceInText(ctx: Context, who: Who, { name, dice }: SimpleRoll): Result {
  const { faces, total } = rollSimple(dice, ctx.diceFor(undefined));
  const working = `[${faces.join(", ")}]${/[-−–+x×*].*/i.exec(name)?.[0] ?? ""}`;
  ctx.emit({ type: "notation-rolled", who, notation: name, total, working });
  return { name, total };
}
