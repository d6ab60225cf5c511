/** Rolls notation through the library, with every face drawn from our dice. */
import { DiceRoll, Exceptions, NumberGenerator, Results } from "@dice-roller/rpg-dice-roller";
import { seededDice } from "../rules/chance.js";
import { Refusal } from "../rules/refusal.js";
import { LIMITS } from "./limits.js";
import type { DiceSource, Draw, NotationJob, NotationResult } from "./types.js";

const TOO_MANY_DICE = `That is too many dice. Roll up to 999 of a kind and ${LIMITS.dice.toLocaleString("en")} in all, counting explosions and rerolls.`;
const BAD_SIDES = `A die needs a whole number of sides, from 1 to ${LIMITS.sides.toLocaleString("en")}.`;

export function roll({ notation, source }: NotationJob): NotationResult {
  const draws: Draw[] = [];
  const draw = recordedDice(source, draws);
  // Every kind of die asks here. The library's own hook, an engine, gives raw bits and could not take a scripted face.
  NumberGenerator.generator.integer = (min, max) => min - 1 + draw(max - min + 1);
  try {
    const rolled = new DiceRoll(notation);
    const results = new Results.ResultGroup(rolled.rolls);
    // The library's total hides a sum that is no real number: 0/0 comes out as 0.
    const sum: unknown = results.value;
    if (typeof sum !== "number" || !Number.isFinite(sum)) {
      return { refusal: "That has no finite total. Check for a division by zero, or a root of a negative number." };
    }
    if (Math.abs(sum) > Number.MAX_SAFE_INTEGER) return { refusal: "That total is too large to give exactly." };
    return { total: rolled.total, output: summarise(results.toString(), draws.length), draws };
  } catch (error) {
    return { refusal: explain(error) };
  }
}

function recordedDice({ key, script }: DiceSource, draws: Draw[]): (sides: number) => number {
  const seeded = seededDice(key);
  return (sides) => {
    if (!Number.isInteger(sides) || sides > LIMITS.sides) throw new Refusal(BAD_SIDES);
    if (draws.length === LIMITS.dice) throw new Refusal(TOO_MANY_DICE);
    const face = script[draws.length] ?? seeded(sides);
    if (!Number.isInteger(face) || face < 1 || face > sides) {
      throw new Refusal(`The scripted face ${face} does not fit a d${sides}.`);
    }
    draws.push({ sides, face });
    return face;
  };
}

/** The library tells its own range errors apart only by their words. */
function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof Exceptions.DieActionValueError) return "A die with one side cannot explode or be rerolled.";
  if (error instanceof RangeError && error.message.includes("sides")) return BAD_SIDES;
  if (error instanceof RangeError && error.message.includes("999")) return TOO_MANY_DICE;
  return "That is not dice notation. Try something like 2d8+1, d100 or 4d6kh3.";
}

/** Long output keeps both its ends, since the modifiers are usually last. */
function summarise(output: string, dice: number): string {
  if (output.length <= LIMITS.outputCharacters) return output;
  const count = ` (${dice} dice in all)`;
  const half = Math.floor((LIMITS.outputCharacters - count.length - 3) / 2);
  const start = output.slice(0, output.lastIndexOf(" ", half));
  const end = output.slice(output.indexOf(" ", output.length - half) + 1);
  return `${start} … ${end}${count}`;
}
