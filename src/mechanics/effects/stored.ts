import { z } from "zod";
import { whoSchema } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { event } from "../../rules/shapes.js";
import { tribulationSchema } from "../../rules/tables.js";

/** A `secret` one is named only to its player and GMs. */
const givenSchema = tribulationSchema.extend({ secret: z.boolean().optional() });

export type GivenTribulation = z.infer<typeof givenSchema>;

export const fields = { tribulations: z.array(givenSchema).max(limits.effects).default([]) };

export const events = [
  /** `again` is one that was already there. */
  event("effect-gained", { who: whoSchema, effect: givenSchema, again: z.boolean().optional() }),
  /** `lasts` is one that an injury or fear keeps. */
  event("effect-removed", { who: whoSchema, name: z.string(), lasts: z.boolean() }),
  event("effects-ended", {
    who: whoSchema,
    names: z.array(z.string()),
    by: z.enum(["round", "days", "rest", "treatment", "effect"]),
  }),
] as const;
