import seedrandom from "seedrandom";

/** Gives the next face of a die with that many sides. */
export type Dice = (sides: number) => number;

/** The same key always gives the same faces. Published proofs depend on this method, so it can never change. */
export function seededDice(key: string): Dice {
  const random = seedrandom(key);
  return (sides) => Math.floor(random.quick() * sides) + 1;
}
