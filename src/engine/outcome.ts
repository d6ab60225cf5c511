/** What an interaction did, sorted by who may be told and where. */

import type { GameEvent } from "../model/events.js";
import type { BeforeImage } from "../store/documents.js";
import { isHidden, isShared, masked, ownSums, peopleIn, see } from "./audience.js";
import type { Context } from "./context.js";
import { diceAlone, type Passage, passagesOf, type Wording } from "./passages.js";
import { withPortrait } from "./portraits.js";
import { type SeenPrompt, seePrompt } from "./questions.js";
import { quoteUndone } from "./undo.js";
import { secretEffectLines } from "./words.js";

/** What one channel is told. */
export interface Report {
  channelId: string;
  events: GameEvent[];
  passages: Passage[];
}

export interface Outcome {
  wording: Wording;
  /** The rolls to be given their numbers, which is none unless the dice are sealed. */
  rolls: { number: number; secret: boolean; scripted: boolean }[];
  reports: Report[];
  /** What the member who acted may see beyond that. */
  aside: Passage[];
  prompts: SeenPrompt[];
}

export function outcomeOf(ctx: Context, changes: BeforeImage[]): Outcome {
  const { emitted, dice, entry } = ctx.transaction;
  const wording: Wording = { game: ctx.game, rules: ctx.rules, entry };
  // `view` filters the events that an undo quotes, as these have been filtered.
  // Only of this channel is it known whether a portrait can be attached.
  const worded = (events: GameEvent[], view: (events: GameEvent[]) => GameEvent[], here: boolean = true): Passage[] =>
    events.flatMap((event) => [
      ...passagesOf([event], wording).map((passage) => (here ? withPortrait(ctx, event, passage) : passage)),
      ...(event.type === "undone" ? quoteUndone(ctx, event, view) : []),
    ]);

  const channels = new Map<string, GameEvent[]>();
  const withheld: GameEvent[] = [];
  const trimmed: GameEvent[] = [];
  const retold = new Set<GameEvent>();
  for (const { event, channelId, alsoIn } of emitted.filter(({ quiet }) => !quiet)) {
    const posted = channelId !== undefined && isShared(event.audience);
    const open = posted ? masked(event) : event;
    for (const id of posted ? [channelId, alsoIn] : []) if (id) channels.set(id, [...(channels.get(id) ?? []), open]);
    if (!posted || (ctx.isGm && open !== event)) withheld.push(event);
    else if (open !== event) trimmed.push(event);
    if (posted && open !== event && !peopleIn(event).some(isHidden)) retold.add(event);
  }
  return {
    wording,
    rolls: (dice.haveFallen && dice.areSealed ? dice.draws : []).map(({ number, stream, scripted }) => ({
      number,
      secret: stream === "secret",
      scripted: !!scripted,
    })),
    reports: [...channels].map(([channelId, events]) => ({
      channelId,
      events,
      passages: worded(events, (some) => some.map((event) => masked(event)), channelId === ctx.request.channel.id),
    })),
    aside: [
      ...see(withheld, ctx.viewer).flatMap((event) =>
        worded([event], (some) => see(some, ctx.viewer)).map((one) => (retold.has(event) ? diceAlone(one) : one)),
      ),
      ...secretEffectLines(ownSums(trimmed, ctx.viewer)),
    ],
    prompts: [
      ...changes.flatMap(({ collection, id, doc }) => (collection === "prompts" && doc === null ? id : [])),
      ...emitted.flatMap(({ event }) => ("askedAgain" in event && event.askedAgain) || []),
    ]
      .flatMap((id) => ctx.records.prompts.get(id) ?? [])
      .flatMap((prompt) => seePrompt(ctx, prompt) ?? []),
  };
}
