/** Speech is read whole before any of its dice fall. Its rolls are ordinary ones: they answer calls, spend, and can be overexerted. */

import type { Context } from "../../engine/context.js";
import { plainAttemptOf } from "../../engine/rolling.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import { exactly, startOf, tidy } from "../../model/names.js";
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
  attempt: Attempt;
  options: RollOptions;
}

interface SimpleRoll {
  name: string;
  dice: SimpleDice;
}

interface ReadSpeech {
  prose: string[];
  rolls: (PoolRoll | SimpleRoll)[];
}

/** Line breaks stay, with at most one empty line in a row. */
const tidyLines = (typed: string): string =>
  typed
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(tidy)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** Makes every check, and changes nothing. */
function readSpeech(ctx: Context, character: Character, typed: string): ReadSpeech {
  const text = tidyLines(typed);
  if (text === "") refuse("There was nothing to say in that.");
  if ([...text].length > limits.speech) refuse(`Speech can be at most ${limits.speech} characters long.`);
  const pieces = text.split(BRACKETED);
  const prose = pieces.filter((_, at) => at % 2 === 0);
  const named = pieces.filter((_, at) => at % 2 === 1);
  if (prose.some((piece) => piece.includes("[["))) refuse("A [[ is never closed with ]]. Write a roll like [[2d6+1]].");
  if (named.length > limits.diceInText) refuse(`Speech can have at most ${limits.diceInText} rolls in it.`);
  const rolls = named.map((name) => readRoll(ctx, character, tidy(name)));
  const uses = rolls.flatMap((roll) => ("attempt" in roll ? { character, attempt: roll.attempt } : []));
  requireStock(ctx, uses);
  return { prose, rolls };
}

/** A whole name goes first, a saved roll's before a trait's. Then come dice, and then the start of a name. */
function readRoll(ctx: Context, character: Character, typed: string): PoolRoll | SimpleRoll {
  const { sheet } = ctx.rules;
  const { savedRolls } = character;
  const whole = exactly(typed, savedRolls)?.name ?? onSheet(typed, sheet);
  const dice = whole === undefined && simpleDice(typed);
  if (dice) return { name: typed.replaceAll(" ", ""), dice };
  const name =
    whole ??
    match(typed, [...savedRolls, ...sheet.traits.map((trait) => ({ name: trait }))])?.name ??
    refuse(
      `I cannot roll [[${startOf(typed)}]]. Put a trait in the brackets, such as [[${sheet.traits[0]}]], a saved roll, or simple dice such as [[2d6+1]].`,
    );
  const options = withSaved<RollOptions>(character, exactly(name, savedRolls) ? { saved: name } : { trait: name });
  findEnemy(ctx, options.enemy, [character]);
  return { name, attempt: plainAttemptOf(ctx, character, options), options };
}

export function speak(ctx: Context, character: Character, text: string): void {
  const { prose, rolls } = readSpeech(ctx, character, text);
  const { emitted } = ctx.transaction;
  const start = emitted.length;
  const results = rolls.map((roll) =>
    "attempt" in roll ? rollPool(ctx, character, roll) : rollDiceInText(ctx, character, roll),
  );
  // The words lead, though they could not be written down until their dice had fallen.
  const rolled = emitted.splice(start);
  ctx.emit({ type: "spoke", who: whoIs(character), prose, results });
  emitted.push(...rolled);
}

/** The name of an NPC's saved roll is the GM's own, and so is that of a secret one. */
function rollPool(ctx: Context, character: Character, { name, attempt, options }: PoolRoll): Result {
  const { thrown, secret } = rollUnasked(ctx, character, attempt, options);
  spend(ctx, { character, attempt }, secret);
  return secret ? {} : { name: character.npc ? thrown.pool?.trait : name, scored: thrown.successes };
}

function rollDiceInText(ctx: Context, character: Character, { name, dice }: SimpleRoll): Result {
  const { faces, total } = rollSimple(dice, ctx.diceFor(undefined));
  const working = `[${faces.join(", ")}]${/[-−–+x×*].*/i.exec(name)?.[0] ?? ""}`;
  ctx.emit({ type: "notation-rolled", who: whoIs(character), notation: name, total, working });
  return { name, total };
}
