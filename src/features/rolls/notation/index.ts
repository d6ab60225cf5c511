/** Ordinary dice notation, such as `2d8+1`. */
import { ComparePoint } from "#dice-roller";
import type { Dice } from "../../../rules/chance.js";
import { type Reading, readingOf } from "./check.js";
import { type Request, readRequests } from "./request.js";
import { type Outcome, roll } from "./roll.js";

/** One of the separate rolls of a notation. `passed` is whether the total met the comparison. */
type Rolled = Outcome & Pick<Request, "notation" | "note" | "comparison"> & { reading: Reading; passed?: boolean };

/** Refuses whatever can be refused before a die falls, and gives the rolls that are left to make. */
export function readNotation(typed: string): (dice: Dice) => Rolled[] {
  const requests = readRequests(typed);
  return (dice) => {
    const tally = { fallen: 0 };
    return requests.map((request) => {
      const { notation, note, read, comparison } = request;
      const reading = readingOf(request);
      const outcome = roll(read, dice, tally);
      const point = comparison && new ComparePoint(comparison.operator, comparison.value);
      const passed = outcome.total === undefined ? undefined : point?.isMatch(outcome.total);
      return { ...outcome, notation, note, reading, comparison, passed };
    });
  };
}
