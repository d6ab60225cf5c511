/** What the library makes of a roll, and what is wrong with it however its dice would fall. */

import { z } from "zod";
import { Dice, Modifiers, Parser, RollGroup } from "#dice-roller";
import { limits } from "../../../model/limits.js";
import { comparisonSchema, type readingSchema } from "../../../model/notation.js";
import { refuse } from "../../../rules/refusal.js";
import { spell } from "./spelling.js";

export type Comparison = z.infer<typeof comparisonSchema>;

const TOO_MANY_DICE = `That is too many dice. Roll up to 999 of a kind and ${limits.notation.dice.toLocaleString("en")} in all, counting explosions and rerolls.`;
const BAD_SIDES = `A die needs a whole number of sides, from 1 to ${limits.notation.sides.toLocaleString("en")}.`;
/** The library's names for the modifiers that roll a die again. */
const ROLLS_AGAIN = ["explode", "re-roll", "unique"];

const syntaxError = z.object({ location: z.object({ start: z.object({ offset: z.number() }) }) });

export interface Parsed {
  /** What the library is given. */
  read: string;
  dice: Dice.StandardDice[];
  groups: RollGroup[];
  /** What the total is held against. */
  comparison?: Comparison;
}

/** A roll, or else the text from where it stopped being notation. */
type Parse = Parsed | { stuckAt: string };

/** A comparison at the end counts dice where that could tell them apart, and is otherwise about the total. */
export function parse(typed: string): Parse {
  const whole = parseSpelt(spell(typed));
  const [, start = "", sign = "", number] = /^(.*[^<>=\s])\s*([<>]=?|=[<>]?|[≥≤])\s*(-?\d+)\s*$/s.exec(typed) ?? [];
  const operator = comparisonSchema.shape.operator.safeParse(spell(sign)).data;
  if (!operator) return whole;
  const sum = parseSpelt(spell(start));
  if (!("read" in sum)) return whole;
  const comparison = { operator, value: Number(number) };
  return "read" in whole && !isAboutTotal(sum, comparison) ? whole : { ...sum, comparison };
}

function isAboutTotal({ read, dice }: Parsed, comparison: Comparison): boolean {
  const last = dice.at(-1);
  // After a modifier such as `r`, a comparison is that modifier's own.
  const follows = /[\d%F]$/.test(read) || (/[^!]!$/.test(read) && comparison.operator.startsWith(">"));
  const isCounted = /\}[^-+*/]*$/.test(read) || dice.some(({ modifiers }) => modifiers?.has("target"));
  return !!last && follows && !isCounted && isBeyond(last, comparison);
}

/** Whether the number lies past every face, so that all dice would compare alike. */
function isBeyond(die: Dice.StandardDice, { operator, value }: Comparison): boolean {
  const explode = die.modifiers?.get("explode");
  if (die.modifiers?.has("min") || (explode instanceof Modifiers.ExplodeModifier && explode.compound)) return false;
  return value > die.max || (value === die.max && [">", "<="].includes(operator));
}

export function check(rolls: Parsed[]): void {
  const dice = rolls.flatMap((roll) => roll.dice);
  if (dice.reduce((count, { qty }) => count + qty, 0) > limits.notation.dice) refuse(TOO_MANY_DICE);
  if (dice.some(({ max }) => !Number.isInteger(max) || max > limits.notation.sides)) refuse(BAD_SIDES);
  if (dice.some((die) => die.min === die.max && rollsAgain(die)))
    refuse("A die with one side cannot explode or be rerolled.");
  if (rolls.some(({ groups }) => groups.some(rollsAgain)))
    refuse("A group cannot explode or be rerolled. Put that on the dice inside it.");
  const emptied = dice.find(dropsAll);
  if (emptied) refuse(`“${emptied.notation}” drops every die. To roll two kinds, join them with + or a comma.`);
}

/** The library reads `d20d4` as a d20 with four dice dropped. */
function dropsAll({ modifiers, qty }: Dice.StandardDice): boolean {
  const drop = modifiers?.get("drop-l");
  return drop instanceof Modifiers.DropModifier && drop.qty >= qty && !modifiers?.has("explode");
}

function rollsAgain({ modifiers }: Dice.StandardDice | RollGroup): boolean {
  return ROLLS_AGAIN.some((name) => modifiers?.has(name));
}

const withInner = (part: unknown): unknown[] =>
  part instanceof RollGroup ? [part, ...part.expressions.flat().flatMap(withInner)] : [part];

function parseSpelt(read: string): Parse {
  try {
    const parts: unknown[] = Parser.parse(read).flatMap(withInner);
    const dice = parts.filter((part) => part instanceof Dice.StandardDice);
    return { read, dice, groups: parts.filter((part) => part instanceof RollGroup) };
  } catch (error) {
    // The library tells its own range errors apart only by their words.
    if (error instanceof RangeError && error.message.includes("sides")) refuse(BAD_SIDES);
    if (error instanceof RangeError && error.message.includes("999")) refuse(TOO_MANY_DICE);
    const understood = read.slice(0, syntaxError.safeParse(error).data?.location.start.offset ?? 0);
    // The library reads the first letter of `+dex` as a die.
    return { stuckAt: read.slice(understood.search(/(?<![\da-z])[a-z]*$|$/)).trim() };
  }
}

export type Reading = z.infer<typeof readingSchema>;
type Step = Reading["steps"][number];

/** What a roll does with its dice, taken from the library's own reading so that the two cannot differ. */
export function readingOf({ read, dice, groups }: Parsed): Reading {
  const modifiers = [...dice, ...groups].flatMap((part) => [...(part.modifiers?.values() ?? [])]);
  return { read, steps: modifiers.flatMap(stepsOf) };
}

/** Sorting and marking criticals change no total, and go unsaid. */
function stepsOf(modifier: unknown): Step[] {
  if (modifier instanceof Modifiers.TargetModifier) {
    const { successComparePoint: success, failureComparePoint: failure } = modifier;
    const count: Step = { does: "count", to: String(success) };
    return failure ? [count, { does: "subtract", to: String(failure) }] : [count];
  }
  if (modifier instanceof Modifiers.ExplodeModifier)
    return [{ does: modifier.compound ? "compound" : "explode", to: modifier.comparePoint?.toString() }];
  if (modifier instanceof Modifiers.UniqueModifier) return [{ does: "unique" }];
  if (modifier instanceof Modifiers.ReRollModifier)
    return [{ does: modifier.once ? "re-roll-once" : "re-roll", to: modifier.comparePoint?.toString() }];
  if (modifier instanceof Modifiers.KeepModifier) {
    const verb = modifier instanceof Modifiers.DropModifier ? "drop" : "keep";
    return [{ does: `${verb}-${modifier.end === "h" ? "h" : "l"}`, to: String(modifier.qty) }];
  }
  if (modifier instanceof Modifiers.MinModifier) return [{ does: "min", to: String(modifier.min) }];
  return modifier instanceof Modifiers.MaxModifier ? [{ does: "max", to: String(modifier.max) }] : [];
}
