import { z } from "zod";
import { changeSchema, thrownSchema, whoSchema } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { nameSchema } from "../../rules/names.js";
import { attemptSchema } from "../../rules/pool.js";
import { count, event, prompt, switchFor } from "../../rules/shapes.js";
import { afflictionSchema } from "../../rules/tables.js";

export const settings = { fear: switchFor("Fear rolls and their penalties") };

export const fields = { fear: count.default(0) };

export const prompts = [
  prompt("fear", {
    attempt: attemptSchema,
    intensity: z.object({ name: nameSchema, dice: count.max(limits.pool), mastered: z.boolean().optional() }),
    enemy: nameSchema.optional(),
  }),
] as const;

/** A change of rating, and the state that it leaves. */
const fearChange = changeSchema.extend({
  state: afflictionSchema.extend({ tribulation: z.string().optional() }).strip(),
});

export type FearChange = z.infer<typeof fearChange>;

export const events = [
  event("fear-called", { intensity: z.string(), against: whoSchema.optional() }),
  event("fear-faced", {
    who: whoSchema,
    intensity: z.string(),
    against: whoSchema.optional(),
    thrown: thrownSchema,
    threat: thrownSchema,
    held: z.boolean(),
    /** An NPC's is told to GMs apart, as `fear-changed`. */
    fear: fearChange.optional(),
    /** Fear would have fallen, were sheets not locked. */
    locked: z.boolean().optional(),
  }),
  event("fear-changed", { who: whoSchema, fear: fearChange }),
] as const;
