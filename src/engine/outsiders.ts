/** What is done in a private thread stays there, except for what it does to the campaign or to someone who is outside. */

import type { GameEvent } from "../model/events.js";
import type { Who } from "../model/facts.js";
import { reaches } from "../model/shapes.js";
import { EVERYONE, isPublic, membersOf, peopleIn, throwsIn } from "./audience.js";
import type { Context } from "./context.js";

/** Makes such news public, and has it told in the channel that the thread is in as well. */
export function tellOutsiders({ transaction: { emitted }, records, request }: Context): void {
  const inside = emitted.filter(({ event }) => event.audience.to === "encounter");
  const leaving = inside.filter(({ event }) => reaches.get(event.type) === "campaign" || isAboutAnOutsider(event));
  // When days pass for all, to leave out those who are inside would say who they are. The dice of a fight stay there.
  const isForAll = leaving.length > 0 && inside.every(({ event }) => throwsIn(event).length === 0);
  for (const one of isForAll ? inside.filter((one) => leaving.includes(one) || isSheetNews(one.event)) : leaving)
    one.event = { ...one.event, audience: EVERYONE, ...("against" in one.event && { against: undefined }) };

  for (const one of emitted) {
    const { event, channelId } = one;
    const mayBePrivate = channelId !== undefined && (channelId !== request.channel.id || request.channel.isThread);
    const id = mayBePrivate && isPublic(event.audience) ? records.boards.playedIn(channelId) : undefined;
    if (id && records.encounters.get(id)?.private) one.alsoIn = records.boards.of(id)?.parentId ?? undefined;
  }
}

function isSheetNews(event: GameEvent): boolean {
  const against = "against" in event ? event.against : undefined;
  const mayBeNamed = (who: Who): boolean => who === against || who.is === "character" || who.is === "member";
  return reaches.get(event.type) === "sheet" && peopleIn(event).every(mayBeNamed);
}

function isAboutAnOutsider(event: GameEvent): boolean {
  const isOutside = (who: Who): boolean => who.is === "character" && !membersOf(event.audience).includes(who.playerId);
  return isSheetNews(event) && peopleIn(event).some(isOutside);
}
