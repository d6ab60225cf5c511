/** Rolls notation through the library, with every face drawn from our dice. */

import { DiceRoll, NumberGenerator, Results } from "#dice-roller";
import { limits } from "../../../model/limits.js";
import type { Dice } from "../../../rules/chance.js";
import { refuse } from "../../../rules/refusal.js";

/** The ways in which notation that was well written can still come to no total. */
export const NO_TOTAL = {
  "not-finite": "That has no finite total. Check for a division by zero, or a root of a negative number.",
  "too-large": "That total is too large to give exactly.",
  endless: `That is too many dice. The roll stopped at ${limits.notation.dice.toLocaleString("en")}, counting explosions and rerolls.`,
  unworkable: "That cannot be worked out to a total.",
};

type Fault = keyof typeof NO_TOTAL;

export interface Outcome {
  total: number | undefined;
  /** Plain text: the dice, such as `[3, 7]+1`, or why there is no total. */
  output: string;
  fault?: Fault;
}

class OutOfDice extends Error {}

/**
 * Once a die has fallen the roll stands, even if it has no total: a refusal would be a free second try.
 * `tally` counts the dice that the rolls of one notation have thrown between them.
 */
export function roll(notation: string, dice: Dice, tally: { fallen: number }): Outcome {
  const earlier = tally.fallen;
  let asked = earlier;
  // Every kind of die asks here. The library's own hook, an engine, gives raw bits and could not take a scripted face.
  NumberGenerator.generator.integer = (min, max) => {
    if (tally.fallen === limits.notation.dice) throw new OutOfDice();
    asked++;
    const face = dice(max - min + 1);
    tally.fallen++;
    return min - 1 + face;
  };
  let fault: Fault;
  try {
    const rolled = new DiceRoll(notation);
    const results = new Results.ResultGroup(rolled.rolls);
    // The library's total hides a sum that is no real number: 0/0 comes out as 0.
    const sum: unknown = results.value;
    if (typeof sum !== "number" || !Number.isFinite(sum)) fault = "not-finite";
    else if (Math.abs(sum) > Number.MAX_SAFE_INTEGER) fault = "too-large";
    else return { total: rolled.total, output: summarise(results.toString(), tally.fallen - earlier) };
  } catch (error) {
    // A die that was asked for and never fell is a failure of the dice, not of the notation.
    if (asked > tally.fallen) throw error;
    fault = error instanceof OutOfDice ? "endless" : "unworkable";
  }
  return tally.fallen > 0 ? { total: undefined, output: NO_TOTAL[fault], fault } : refuse(NO_TOTAL[fault]);
}

/** Long output keeps both its ends, since the modifiers are usually last. */
function summarise(output: string, dice: number): string {
  if (output.length <= limits.notation.outputCharacters) return output;
  const count = ` (${dice} dice in all)`;
  const half = Math.floor((limits.notation.outputCharacters - count.length - 3) / 2);
  const start = output.slice(0, output.lastIndexOf(" ", half));
  const end = output.slice(output.indexOf(" ", output.length - half) + 1);
  return `${start} … ${end}${count}`;
}
