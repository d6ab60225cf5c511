/** An entry without one member. What happened stays true, with "Someone" for them. Only the words that they typed go. */

import { isPersonal, peopleIn, rewrite, withoutMember } from "../../engine/audience.js";
import { SOMEONE } from "../../engine/lines.js";
import type { Entry } from "../../model/entry.js";
import type { GameEvent } from "../../model/events.js";
import type { Who } from "../../model/facts.js";

/** Events that are nothing but the words of whoever made the entry. */
const WRITINGS: GameEvent["type"][] = [
  "spoke",
  "line-edited",
  "notation-rolled",
  "roll-saved",
  "saved-roll-deleted",
  "bond-set",
  "nemesis-marked",
];

/** Events that repeat a note from an earlier entry. Where they do not say who typed it, it is the actor's player's. */
const REPEATS: GameEvent["type"][] = ["action-shown", "action-resolved", "contested", "prose"];

/** The member who typed an event's note. The title of a note that stays with the campaign is nobody's. */
function writerOf(event: GameEvent, entry: Entry): string | undefined {
  if ("noteBy" in event && event.noteBy) return event.noteBy;
  if ("noteId" in event) {
    if (event.author?.is === "member") return event.author.id;
    return isPersonal(event.audience) ? entry.memberId : undefined;
  }
  const [actor] = REPEATS.includes(event.type) ? peopleIn(event) : [];
  return actor?.is === "character" ? actor.playerId : entry.memberId;
}

/** The dice that the entry drew stay, for proofs. */
export function eraseFromEntry(entry: Entry, memberId: string): Entry {
  const theirs = entry.memberId === memberId;
  const erased = (who: Who): Who => {
    if (who.is === "character" && who.playerId === memberId) return { is: "erased", id: who.id };
    return who.is === "member" && who.id === memberId ? { is: "erased" } : who;
  };

  const events = entry.events.map((event): GameEvent => {
    const audience = withoutMember(event.audience, memberId);
    // In a sentence of version 1, a player's own words cannot be told from the bot's.
    const isWriting = WRITINGS.includes(event.type) || (event.type === "prose" && !entry.asGm);
    if (theirs && isWriting) return { type: "erased", audience };
    const typedIt = writerOf(event, entry) === memberId;
    return rewrite(
      { ...event, audience, ...(typedIt && { noteBy: undefined }) },
      {
        who: erased,
        thrown: (thrown) => (thrown.playerId === memberId ? { successes: thrown.successes } : thrown),
        note: (note) => (typedIt ? undefined : note),
      },
    );
  });
  return { ...entry, ...(theirs && { memberId: undefined, memberName: SOMEONE }), events };
}
