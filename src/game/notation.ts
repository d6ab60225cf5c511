/** Ordinary dice such as `2d8+1`. They are worked out off the event loop, from the same checkable dice as any roll. */
import type { DiceSource, NotationRoll } from "../notation/index.js";
import { Refusal } from "../rules/refusal.js";
import { say, sheetless, strong } from "./story.js";
import type { Table } from "./table.js";

/** Another roll took the number while this one was being worked out. Nobody has seen its dice, so it can be tried again. */
export class Overtaken extends Refusal {}

export function diceSource({ cup }: Table): DiceSource {
  return { key: cup.nextKey("open"), script: [...cup.script] };
}

export function recordNotation(
  table: Table,
  source: DiceSource,
  notation: string,
  result: NotationRoll,
  note: string | undefined,
): void {
  if (diceSource(table).key !== source.key)
    throw new Overtaken("The table is rolling too fast for that just now. Try it again.");
  const dice = table.diceFor(undefined);
  if (result.draws.some(({ sides, face }) => dice(sides) !== face))
    throw new Error("A notation's dice do not follow from the seed");
  table.tell(say`${sheetless(table.member)} rolls ${notation}: ${strong(String(result.total))}`, {
    topic: "roll",
    note,
  });
  table.tell([result.output]);
}
