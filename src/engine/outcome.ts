/** What an interaction did, sorted by who may be told and where. */

import type { BeforeImage } from "../store/documents.js";
import type { GameEvent } from "../store/event.js";
import { isShared, masked, ownSums, see } from "./audience.js";
import { type Context, type Passage, passagesOf } from "./passages.js";
import { withPortrait } from "./portraits.js";
import { type SeenPrompt, seePrompt } from "./questions.js";
import type { Table } from "./table.js";
import { quoteUndone } from "./undo.js";
import { secretEffectLines } from "./words.js";

/** What one channel is told. */
export interface Report {
  channelId: string;
  events: GameEvent[];
  passages: Passage[];
}

export interface Outcome {
  context: Context;
  rolls: { number: number; secret: boolean; scripted: boolean }[];
  reports: Report[];
  /** What the member who acted may see beyond that. */
  aside: Passage[];
  prompts: SeenPrompt[];
}

export function outcomeOf(table: Table, changes: BeforeImage[]): Outcome {
  const { emitted, dice, entry } = table.transaction;
  const context: Context = { game: table.game, rules: table.rules, entry };
  // `view` filters the events that an undo quotes, as these have been filtered.
  // Only of this channel is it known whether a portrait can be attached.
  const worded = (events: GameEvent[], view: (events: GameEvent[]) => GameEvent[], here: boolean = true): Passage[] =>
    events.flatMap((event) => [
      ...passagesOf([event], context).map((passage) => (here ? withPortrait(table, event, passage) : passage)),
      ...(event.type === "undone" ? quoteUndone(table, event, view) : []),
    ]);

  const channels = new Map<string, GameEvent[]>();
  const withheld: GameEvent[] = [];
  const trimmed: GameEvent[] = [];
  for (const { event, channelId, alsoIn } of emitted.filter(({ quiet }) => !quiet)) {
    const posted = channelId !== undefined && isShared(event.audience);
    const open = posted ? masked(event) : event;
    for (const id of posted ? [channelId, alsoIn] : []) if (id) channels.set(id, [...(channels.get(id) ?? []), open]);
    if (!posted || (table.isGm && open !== event)) withheld.push(event);
    else if (open !== event) trimmed.push(event);
  }
  return {
    context,
    rolls: dice.draws.map(({ number, stream, scripted }) => ({
      number,
      secret: stream === "secret",
      scripted: !!scripted,
    })),
    reports: [...channels].map(([channelId, events]) => ({
      channelId,
      events,
      passages: worded(events, (some) => some.map((event) => masked(event)), channelId === table.request.channel.id),
    })),
    aside: [
      ...worded(see(withheld, table.viewer), (some) => see(some, table.viewer)),
      ...secretEffectLines(ownSums(trimmed, table.viewer)),
    ],
    prompts: changes
      .filter(({ collection, doc }) => collection === "prompts" && doc === null)
      .flatMap(({ id }) => table.records.prompts.get(id) ?? [])
      .flatMap((prompt) => seePrompt(table, prompt) ?? []),
  };
}
