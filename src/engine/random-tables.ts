/** Rolling on a random table. */

import type { Who } from "../model/facts.js";
import { exactly } from "../model/names.js";
import { type Contents, type RandomTable, stepFrom } from "../model/random-tables.js";
import type { Audience } from "../model/shapes.js";
import { simpleDice } from "../model/simple-dice.js";
import type { Dice } from "../rules/chance.js";
import { rollInText, rollSimple } from "../rules/chance.js";
import { isShared } from "./audience.js";
import type { Context, ReadContext } from "./context.js";

type Result = ReturnType<typeof rollInText> & { rolled: number; total: number };

/** A modifier that goes past either end takes that end. */
function resultOf({ die, entries }: Contents, modifier: number, dice: Dice): Result {
  const [simple, first, last] = [simpleDice(die), entries[0], entries.at(-1)];
  if (!simple || !first || !last) throw new Error("A random table was stored with no die or no entries");
  const rolled = rollSimple(simple, dice).total;
  const total = Math.min(last[1], Math.max(first[0], stepFrom(die, rolled, modifier)));
  const [, , text] = entries.find(([, to]) => total <= to) ?? last;
  return { rolled, total, ...rollInText(text, dice) };
}

/** By its id or its whole name. It never refuses, so it may be asked after a die has fallen. */
export function findRandomTable({ records }: Pick<ReadContext, "records">, nameOrId: string): RandomTable | undefined {
  return records.randomTables.get(exactly(nameOrId, records.randomTableListings())?.id ?? nameOrId);
}

interface Rolling {
  /** Who it is rolled for. */
  who?: Who | undefined;
  modifier?: number | undefined;
  /** Who hears of it, if not everyone here. The dice of a roll that is not for all come from the secret seed. */
  audience?: Audience | undefined;
}

/** It cannot refuse, so it may follow other dice. */
export function rollRandomTable(ctx: Context, random: RandomTable, { who, modifier, audience }: Rolling = {}): void {
  const heard = audience ?? ctx.audience;
  const result = resultOf(random, modifier ?? 0, ctx.diceFor(undefined, !isShared(heard)));
  ctx.emit({ type: "random-table-rolled", who, name: random.name, die: random.die, modifier, ...result }, heard);
}
