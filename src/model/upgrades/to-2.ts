/** Format 1 logged sentences. Each becomes a `prose` event, so that it shows as it was written. */
import { isJson, type Json, objectsIn, take } from "./json.js";

/** The entry's `readers` are set for a private encounter. A sentence may have readers of its own. */
export function toFormat2({ entry }: Json): void {
  if (!isJson(entry)) return;
  const shared = entry.readers ? { to: "encounter", members: entry.readers } : { to: "everyone" };
  entry.events = objectsIn(take(entry, "beats")).map(({ line, topic, note, thrown, readers }) => ({
    type: "prose",
    audience: readers ? { to: "members", members: readers } : shared,
    line: lineOf(line),
    topic,
    note,
    dice: objectsIn(thrown).map(({ label, ...dice }) => ({
      label: lineOf(label),
      thrown: { ...dice, successes: objectsIn(dice.roll)[0]?.successes },
    })),
  }));
}

const lineOf = (line: unknown): unknown => (Array.isArray(line) ? line.map(partOf) : line);

function partOf(old: unknown): unknown {
  if (!isJson(old)) return old;
  if ("memberId" in old) return { is: "member", id: old.memberId };
  if (!("id" in old)) return old;
  const { id, name, playerId, hidden } = old;
  if (playerId === undefined) return { is: "npc", id, name, hidden };
  // A member who rolled with no character has an empty id.
  return id ? { is: "character", id, name, playerId } : { is: "member", id: playerId, name };
}
