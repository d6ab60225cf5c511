import seedrandom from "seedrandom";
import { BRACKETED, type SimpleDice, simpleDice } from "../model/simple-dice.js";

/** Gives the next face of a die with that many sides. */
export type Dice = (sides: number) => number;

/** The same key always gives the same faces. Published proofs depend on this method, so it can never change. */
export function seededDice(key: string): Dice {
  const random = seedrandom(key);
  return (sides) => Math.floor(random.quick() * sides) + 1;
}

export function rollSimple(simple: SimpleDice, dice: Dice): { faces: number[]; total: number } {
  const { count, sides, plus, times, digits } = simple;
  const faces = Array.from({ length: digits ? 2 : count }, () => dice(digits ? 6 : sides));
  const sum = faces.reduce((before, face) => before * (digits ? 10 : 1) + face, 0);
  return { faces, total: (sum + plus) * times };
}

/** The text with each roll's total in its place. */
export function rollInText(text: string, dice: Dice): { text: string; rolls: { notation: string; total: number }[] } {
  const rolls: { notation: string; total: number }[] = [];
  const filled = text.replace(BRACKETED, (whole, notation: string) => {
    const simple = simpleDice(notation);
    if (!simple) return whole;
    const { total } = rollSimple(simple, dice);
    rolls.push({ notation: notation.trim(), total });
    return String(total).replace("-", "−");
  });
  return { text: filled, rolls };
}
