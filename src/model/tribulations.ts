import { z } from "zod";
import { whoSchema } from "./facts.js";
import { tribulationSchema } from "./rule-tables.js";
import { sheetEvent } from "./shapes.js";

/** A `secret` one is named only to its player and GMs. */
export const givenSchema = tribulationSchema.extend({ secret: z.boolean().optional() });

export type GivenTribulation = z.infer<typeof givenSchema>;

export const tribulationEvents = [
  /** `again` is one that was already there. */
  sheetEvent("effect-gained", { who: whoSchema, effect: givenSchema, again: z.boolean().optional() }),
  /** `lasts` is one that something else on the sheet keeps, and `causes` names what. */
  sheetEvent("effect-removed", {
    who: whoSchema,
    name: z.string(),
    lasts: z.boolean(),
    causes: z.array(z.string()).optional(),
  }),
  sheetEvent("effects-ended", {
    who: whoSchema,
    names: z.array(z.string()),
    by: z.enum(["round", "days", "rest", "treatment", "effect"]),
  }),
] as const;
