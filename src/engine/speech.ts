/** An edit of speech is an entry of its own, so that it can be undone. The log shows its words in the line's place. */

import type { Entry } from "../model/entry.js";
import type { Events, GameEvent } from "../model/events.js";
import type { Records } from "../store/records.js";

/** The subject that the edits of an entry's line are filed under. */
export const lineSubject = (entry: number): string => `line-${entry}`;

export function withLatestWords({ log }: Records, entry: number, spoken: Events["spoke"]): Events["spoke"] {
  const edit = log
    .between(entry, log.lastNumber(), { subjectId: lineSubject(entry) })
    .flatMap(({ undone, events }) => (undone ? [] : events))
    .findLast((event) => event.type === "line-edited");
  return { ...spoken, prose: edit?.prose ?? spoken.prose };
}

/** An entry's events, with speech as it now reads. An edit says only that it was made. */
export function asEdited(records: Records, { number, events }: Entry): GameEvent[] {
  return events.map((event) => {
    if (event.type === "line-edited") return { ...event, prose: undefined };
    return event.type === "spoke" ? withLatestWords(records, number, event) : event;
  });
}
