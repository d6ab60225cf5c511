/** The engine's own events. */
import { z } from "zod";
import { noteSchema, thrownSchema, whoSchema } from "./facts.js";
import { event, final } from "./shapes.js";

export const topics = [
  "roll",
  "threat",
  "attack",
  "guard",
  "harm",
  "injury",
  "down",
  "heal",
  "time",
  "goal",
  "level",
  "undo",
] as const;

const mentions = [z.object({ roleId: z.string() }), z.object({ channelId: z.string() })];
const line = z.array(z.union([z.string(), whoSchema, z.object({ strong: z.string() }), ...mentions]));

const written = thrownSchema.extend({ sum: z.string().optional(), tribulations: z.array(z.string()).optional() });

export const engineEvents = [
  event("starter-made", { who: whoSchema, outsideParty: z.boolean().optional() }),
  /** `everyone` did not reach those who are away. */
  event("left-out", { count: z.number() }),
  event("prompts-withdrawn", { kind: z.string(), count: z.number() }),
  /** The next in an encounter are to be called. It has no words, since the call is drawn from the encounter. */
  event("handed-over", { encounterId: z.string() }),
  /** Something was ruled out once dice had fallen. What came before it stands. */
  event("cut-short", {}),
  /** Effects brought more effects, past the limit. */
  event("chain-cut", {}),
  event("undone", { final, by: whoSchema, entry: z.number() }),
  event("erased", {}),
  /** A sentence from an entry of version 1. Play never emits one. */
  event("prose", {
    line,
    topic: z.enum(topics).optional(),
    note: noteSchema,
    dice: z.array(z.object({ label: line.optional(), thrown: written })),
  }),
] as const;
