import { z } from "zod";
import { thrownSchema, whoSchema } from "./facts.js";
import { count, event, prompt, sheetEvent } from "./shapes.js";

/** The wins that wake someone who is dying, and the losses that kill them. */
export const DECIDING = 3;

export const struggleSchema = z.object({ wins: count.max(DECIDING), losses: count.max(DECIDING) });

export type Struggle = z.infer<typeof struggleSchema>;

/** In a fight, `round` is the one that it was asked in. */
export const dyingPrompts = [prompt("cling", { round: count.optional() })] as const;

export const dyingEvents = [
  event("clung", {
    who: whoSchema,
    /** All but the last were ties. */
    throws: z.array(z.object({ thrown: thrownSchema, opposing: thrownSchema })),
    result: z.enum(["win", "loss", "tie"]),
    struggle: struggleSchema,
  }),
  sheetEvent("woke", { who: whoSchema }),
] as const;
