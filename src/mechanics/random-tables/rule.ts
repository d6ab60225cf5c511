/** Rolling on a random table. */
import type { Dice } from "../../rules/chance.js";
import { type Contents, stepFrom } from "../../rules/random-table.js";
import { rollInText, rollSimple, simpleDice } from "../../rules/simple-dice.js";

type Result = ReturnType<typeof rollInText> & { rolled: number; total: number };

/** A modifier that goes past either end takes that end. */
export function resultOf({ die, entries }: Contents, modifier: number, dice: Dice): Result {
  const [simple, first, last] = [simpleDice(die), entries[0], entries.at(-1)];
  if (!simple || !first || !last) throw new Error("A random table was stored with no die or no entries");
  const rolled = rollSimple(simple, dice).total;
  const total = Math.min(last[1], Math.max(first[0], stepFrom(die, rolled, modifier)));
  const [, , text] = entries.find(([, to]) => total <= to) ?? last;
  return { rolled, total, ...rollInText(text, dice) };
}
