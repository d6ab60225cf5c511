/** Every type of event. Replies, the log, statistics and erasure all read these. */

import { z } from "zod";
import { noteEvents } from "../campaign/notes/stored.js";
import { packEvents } from "../campaign/packs/stored.js";
import { sessionEvents } from "../campaign/sessions/stored.js";
import { campaignEvents } from "../campaign/stored.js";
import { combatEvents } from "../combat/stored.js";
import { engineEvents } from "../engine/stored.js";
import { mechanicEvents } from "../mechanics/stored.js";
import { parserOf } from "./parser.js";

export const eventSchema = z.discriminatedUnion("type", [
  ...engineEvents,
  ...mechanicEvents,
  ...combatEvents,
  ...campaignEvents,
  ...packEvents,
  ...noteEvents,
  ...sessionEvents,
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type Events = { [One in GameEvent as One["type"]]: One };

type WithoutAudience<Event> = Event extends unknown ? Omit<Event, "audience"> : never;

const parsers = new Map(eventSchema.options.map((one) => [one.shape.type.value, parserOf<GameEvent>(one)]));

/** Checks an event of a known type, and gives a copy. */
export const parseEvent = (type: GameEvent["type"], input: unknown): GameEvent =>
  (parsers.get(type) ?? eventSchema.parse)(input);

/** An event as play gives it, before the engine adds its audience. */
export type Fact = WithoutAudience<z.input<typeof eventSchema>>;
