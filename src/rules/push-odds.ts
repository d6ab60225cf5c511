/** Exact chances for a player who pushes whenever the roll fails and they may, and of what a roll costs. */

import type { DiceRule } from "../model/dice.js";
import type { Push, Resist } from "../model/procedure.js";
import type { Handful } from "./dice.js";
import { atLeast, type Chances, chancesOf, chancesOfDeciding, liftedChances, liftOf, sumOf } from "./odds.js";

/** Any one die shows a 1 with this chance, and a 1 never succeeds. */
const ONE = 1 / 6;

export interface PushOdds {
  /** That the roll passes, at once or by its push. */
  chance: number;
  /** That one of the track's dice shows a 1, in either. */
  trackOne: number;
}

export const chanceOfTrackOne = (fromTrack: number): number => 1 - (1 - ONE) ** fromTrack;

/** `adds` is the dice that the push brings. One that takes all the dice rolls `whole` of them besides. */
export function oddsWithPush(handful: Handful, push: Push, need: number, whole: number = handful.dice): PushOdds {
  const { dice, rule, fromTrack = 0 } = handful;
  const first = atLeast(chancesOf(handful), need);
  if (dice === 0 || need <= 0) return { chance: first, trackOne: chanceOfTrackOne(fromTrack) };

  const counted = asCount(rule, need);
  const die = liftedChances(1, counted.rule);
  const failing = (...groups: Group[]): number => chanceBelow(counted.need + liftOf(counted.rule) * dice, groups);
  const own: Group = [die, dice - fromTrack];
  // Each die's chances are cut down to those of the faces in question, so their sum is the chance of all of that at once.
  const failsWithNoOne = failing(own, [withMisses(die, (misses) => misses - ONE), fromTrack]);
  const pushes = push.barredByTrackOne ? failsWithNoOne : 1 - first;

  if (push.takes === "all") {
    const again = whole + push.adds;
    const gain = again > 0 ? pushes * atLeast(chancesOf({ dice: again, rule }), need) : 0;
    const later = failsWithNoOne * chanceOfTrackOne(Math.min(fromTrack, whole) + push.adds);
    return { chance: first + gain, trackOne: chanceOfTrackOne(fromTrack) + later };
  }
  const barred = push.barredByTrackOne ? ONE : 0;
  const stillFails = failing([twice(die, 0), dice - fromTrack], [twice(die, barred), fromTrack], [die, push.adds]);
  const neverAOne = failing(own, [withMisses(die, (misses) => (misses - ONE) * (1 - ONE)), fromTrack]);
  const later = failsWithNoOne - neverAOne * (1 - ONE) ** push.adds;
  return { chance: first + pushes - stillFails, trackOne: chanceOfTrackOne(fromTrack) + later };
}

/** So many dice that each have these chances. */
type Group = [die: Chances, dice: number];

const withMisses = (die: Chances, change: (misses: number) => number): Chances => die.with(0, change(die[0] ?? 0));

/** A die that is rolled again if it misses, leaving out the `barred` share of its misses. */
function twice(die: Chances, barred: number): Chances {
  const again = (die[0] ?? 0) - barred;
  return die.map((chance, n) => (n > 0 ? chance : 0) + again * chance);
}

function chanceBelow(limit: number, groups: Group[]): number {
  let chances = new Float64Array(limit).with(0, 1);
  for (const [die, dice] of groups)
    for (let left = dice; left > 0; left--) {
      const before = chances;
      chances = before.map((_, n) => {
        let sum = 0;
        for (let step = Math.min(n, die.length - 1); step >= 0; step--)
          sum += (die[step] ?? 0) * (before[n - step] ?? 0);
        return sum;
      });
    }
  return sumOf(chances);
}

/** Where the highest die decides, a roll passes with one die that is high enough, or else with two 6s. */
function asCount(rule: DiceRule, need: number): { rule: DiceRule; need: number } {
  if (!rule.highest) return { rule, need };
  const worth = rule.worth.map((one) => Number(one >= need));
  const byCritical = !worth.includes(1) && (rule.highest.critical ?? 0) >= need;
  return byCritical ? { rule: { worth: worth.with(5, 1) }, need: 2 } : { rule: { worth }, need: 1 };
}

/** What resisting may add to its track, from the least up, and the chance of each. */
export function oddsOfResisting({ dice, rule }: Handful, { from, critical }: Resist): { by: number; chance: number }[] {
  if (dice === 0 && !rule.zero) return [{ by: from, chance: 1 }];
  const faces = chancesOfDeciding(dice, critical !== undefined && rule.highest?.critical !== undefined);
  return faces.map(({ face, chance }) => ({ by: face ? from - face : (critical ?? 0), chance }));
}
