/** The rules alone, in this process. */
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { rollKey } from "../src/engine/dice-source.js";
import { seededDice } from "../src/rules/chance.js";
import { procedureOf, rollDice } from "../src/rules/dice.js";
import { chancesOf, contest } from "../src/rules/odds.js";
import { medians, report } from "./measures.js";

const { rule } = procedureOf({ dice: "exploding" });
const SEED = "6".repeat(64);

function microseconds(work: (at: number) => number, times: number): number {
  const began = performance.now();
  let sum = 0;
  for (let at = 0; at < times; at++) sum += work(at);
  if (!(sum > 0)) throw new Error("The work gave no result");
  return ((performance.now() - began) * 1000) / times;
}

export async function core(): Promise<void> {
  const odds = microseconds(() => contest(chancesOf({ dice: 100, rule }), chancesOf({ dice: 100, rule })).win, 1);
  report("Odds of 100 dice against 100, on the first call", "ms", { atMost: 10 }, odds / 1000);

  const rollers = [
    (at: number) => rollDice({ dice: 10, rule }, seededDice(rollKey(SEED, at, "1234567890123456789"))).successes,
    () => new DiceRoll("10d6>=5!").total,
  ];
  const [ours = 0, library] = await medians(rollers, 15, async (work) => [microseconds(work, 2000)]);
  report("10 dice with their seeding, against rpg-dice-roller's `10d6>=5!`", "µs", { atMost: 1 }, ours, library);
}
