/** Rolling on a random table. */
import type { Dice } from "../rules/chance.js";
import type { Who } from "../rules/facts.js";
import { exactly } from "../rules/names.js";
import { type Contents, type RandomTable, stepFrom } from "../rules/random-table.js";
import type { Audience } from "../rules/shapes.js";
import { rollInText, rollSimple, simpleDice } from "../rules/simple-dice.js";
import { isShared } from "./audience.js";
import type { Scene } from "./mechanic.js";
import type { Table } from "./table.js";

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
export function findRandomTable({ records }: Pick<Scene, "records">, nameOrId: string): RandomTable | undefined {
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
export function rollRandomTable(table: Table, random: RandomTable, { who, modifier, audience }: Rolling = {}): void {
  const heard = audience ?? table.audience;
  const result = resultOf(random, modifier ?? 0, table.diceFor(undefined, !isShared(heard)));
  table.emit({ type: "random-table-rolled", who, name: random.name, die: random.die, modifier, ...result }, heard);
}
