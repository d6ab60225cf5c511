/** Reading a table's log as events. */
import { entrySchema } from "../../src/model/entry.js";
import type { Events, GameEvent } from "../../src/model/events.js";
import type { TestTable } from "./table.js";

export const ofType = <Type extends keyof Events>(events: GameEvent[], type: Type) =>
  events.filter((event): event is Events[Type] => event.type === type);

/** The events of one type that these lines log. The lines must all be accepted. */
export const logged = async <Type extends keyof Events>(at: TestTable, type: Type, ...lines: string[]) =>
  ofType(await at.happened(...lines), type);

/** Every entry, oldest first. */
export function logOf(at: TestTable) {
  const rows = at.store.db.prepare("SELECT number, undone, doc FROM entries ORDER BY serial").all();
  return rows.map(({ number, undone, doc }) => ({ number, undone: !!undone, ...entrySchema.parse(JSON.parse(doc)) }));
}

/** Matches a character or an NPC in an event. */
export const named = (name: string) => ({ name });
