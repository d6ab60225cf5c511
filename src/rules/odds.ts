/** Exact chances, worked out die by die. */
import type { DiceRule } from "./dice.js";

/** `chances[n]` is the chance of exactly n successes. */
export type Chances = Float64Array;

export interface Contest {
  win: number;
  tie: number;
  lose: number;
}

/** Explosions have no end, but what lies this far past twice the pool is below a float's precision. */
const TAIL = 30;

export function chancesOf(dice: number, { successOn, explodes }: DiceRule): Chances {
  const miss = (successOn - 1) / 6;
  const again = explodes ? 1 / 6 : 0;
  const plain = 1 - miss - again;
  const chances = new Float64Array(explodes ? 2 * dice + TAIL : dice + 1);
  chances[0] = 1;
  // One more die reaches n by a miss on n, a plain success on n − 1, or a 6 that starts the same die afresh.
  for (let die = 0; die < dice; die++) {
    let before = 0;
    let after = 0;
    for (let n = 0; n < chances.length; n++) {
      const here = chances[n] ?? 0;
      after = miss * here + plain * before + again * after;
      before = here;
      chances[n] = after;
    }
  }
  return chances;
}

export function atLeast(chances: Chances, need: number): number {
  if (need <= 0) return 1;
  // Rounding must not make a large pool look certain.
  return Math.min(
    chances.subarray(need).reduce((sum, chance) => sum + chance, 0),
    1 - Number.EPSILON,
  );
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

export function meanOf(chances: Chances): number {
  return chances.reduce((sum, chance, n) => sum + chance * n, 0);
}

export function varianceOf(chances: Chances): number {
  const mean = meanOf(chances);
  return chances.reduce((sum, chance, n) => sum + chance * (n - mean) ** 2, 0);
}
