/** Exact chances, worked out die by die. */
import { type DiceRule, MOST_WORTH } from "../model/dice.js";
import { FACES, type Handful, outcomeOf, worthOf } from "./dice.js";

/** `chances[n]` is the chance of exactly n successes. */
export type Chances = Float64Array;

export type Contest = Record<"win" | "tie" | "lose", number>;

/** Explosions have no end, but the chance of this many more than dice, for each face that explodes, is below a float's precision. */
const TAIL = 30;

export function chancesOf({ dice, rule }: Handful): Chances {
  if (dice === 0 && !rule.zero) return Float64Array.of(1);
  if (dice > 0 && !rule.highest) return chancesOfCount(dice, rule);
  const critical = rule.highest?.critical;
  const results = chancesOfDeciding(dice, critical !== undefined).map(({ face, chance }): [number, number] => [
    face ? worthOf(face, rule) : (critical ?? 0),
    chance,
  ]);
  return Float64Array.from({ length: MOST_WORTH + 1 }, (_, n) =>
    results.reduce((sum, [worth, chance]) => (Math.max(0, worth) === n ? sum + chance : sum), 0),
  );
}

/** Where one die decides: the highest, or the lower of two for a pool of none. From the best down. A critical has no `face`. */
export function chancesOfDeciding(dice: number, hasCritical: boolean): { face?: number; chance: number }[] {
  const upTo = (face: number): number => (dice === 0 ? 1 - (1 - face / 6) ** 2 : (face / 6) ** dice);
  const twoSixes = hasCritical && dice > 1 ? 1 - upTo(5) * (1 + dice / 5) : 0;
  const faces = FACES.map((face) => ({ face, chance: upTo(face) - upTo(face - 1) - (face === 6 ? twoSixes : 0) }));
  return [...(twoSixes > 0 ? [{ chance: twoSixes }] : []), ...faces.reverse()];
}

/** A die can come to −1, so each is counted this much too high, and that is taken off at the end. */
export const liftOf = ({ ones }: DiceRule): number => Number(ones === "cancel");

function chancesOfCount(dice: number, rule: DiceRule): Chances {
  const [chances, none] = [liftedChances(dice, rule), liftOf(rule) * dice + 1];
  return Float64Array.of(sumOf(chances.subarray(0, none)), ...chances.subarray(none));
}

export function liftedChances(dice: number, rule: DiceRule): Chances {
  const lift = liftOf(rule);
  const explodes = (face: number): boolean => outcomeOf(face, rule) === "explosion";
  const steps = FACES.map((face) => worthOf(face, rule) + (explodes(face) ? 0 : lift));
  const most = Math.max(...steps);
  const shares = (exploding: boolean): number[] => {
    const own = steps.filter((_, at) => explodes(at + 1) === exploding);
    return Array.from({ length: most + 1 }, (_, step) => own.filter((one) => one === step).length / 6);
  };
  const [ends, goesOn] = [shares(false), shares(true)];
  let chances: Chances = new Float64Array(most * (dice + FACES.filter(explodes).length * (dice + TAIL)) + 1);
  chances[0] = 1;
  for (let die = 0; die < dice; die++) chances = withOneMore(chances, ends, goesOn);
  return chances;
}

/** One more die reaches n by a face that ends it, or by one that explodes and starts the same die afresh. */
function withOneMore(before: Chances, ends: number[], goesOn: number[]): Chances {
  const after = new Float64Array(before.length);
  for (let n = 0; n < after.length; n++) {
    let sum = 0;
    for (let step = Math.min(n, ends.length - 1); step >= 0; step--)
      sum += (ends[step] ?? 0) * (before[n - step] ?? 0) + (goesOn[step] ?? 0) * (after[n - step] ?? 0);
    after[n] = sum;
  }
  return after;
}

/** A glitch is more than half of the pool's own dice showing 1. */
export const chanceOfGlitch = ({ dice, rule }: Handful): number =>
  rule.ones === "glitch"
    ? atLeast(chancesOf({ dice, rule: { worth: [1, 0, 0, 0, 0, 0] } }), Math.floor(dice / 2) + 1)
    : 0;

export const sumOf = (chances: Chances): number => chances.reduce((sum, chance) => sum + chance, 0);

export function atLeast(chances: Chances, need: number): number {
  // Rounding must not make a large pool look certain.
  return need <= 0 ? 1 : Math.min(sumOf(chances.subarray(need)), 1 - Number.EPSILON);
}

export function contest(own: Chances, other: Chances): Contest {
  const result = { win: 0, tie: 0, lose: 0 };
  let ownBelow = 0;
  let otherBelow = 0;
  for (let n = 0; n < Math.max(own.length, other.length); n++) {
    const [mine, theirs] = [own[n] ?? 0, other[n] ?? 0];
    result.win += mine * otherBelow;
    result.tie += mine * theirs;
    result.lose += theirs * ownBelow;
    ownBelow += mine;
    otherBelow += theirs;
  }
  return result;
}

export function spreadOf({ dice, rule }: Handful): { mean: number; variance: number } {
  // Where dice simply add up, so do their means and variances.
  const adds = dice > 0 && !rule.highest && rule.ones !== "cancel";
  const [chances, times] = adds ? [chancesOf({ dice: 1, rule }), dice] : [chancesOf({ dice, rule }), 1];
  const mean = chances.reduce((sum, chance, n) => sum + chance * n, 0);
  const variance = chances.reduce((sum, chance, n) => sum + chance * (n - mean) ** 2, 0);
  return { mean: times * mean, variance: times * variance };
}
