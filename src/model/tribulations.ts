import { z } from "zod";
import { changeSchema, whoSchema } from "./facts.js";
import { tribulationSchema } from "./rule-tables.js";
import { count, idSchema, sheetEvent } from "./shapes.js";
import { traitSchema } from "./traits.js";

/** Who caused a tribulation, and with which trait. */
const sourceSchema = z.object({ id: idSchema, trait: traitSchema.optional() });

/** A `secret` one is named only to its player and GMs. */
export const givenSchema = tribulationSchema.extend({
  secret: z.boolean().optional(),
  source: sourceSchema.optional(),
  /** What it has taken from the most Life Points. */
  withered: count.optional(),
  /** Its bearer is resting it off. */
  resting: z.boolean().optional(),
});

export type GivenTribulation = z.infer<typeof givenSchema>;

export const tribulationEvents = [
  /** `again` is one that was already there. */
  sheetEvent("effect-gained", {
    who: whoSchema,
    effect: givenSchema.omit({ source: true }).strip(),
    again: z.boolean().optional(),
  }),
  /** `lasts` is one that something else on the sheet keeps, and `causes` names what. */
  sheetEvent("effect-removed", {
    who: whoSchema,
    name: z.string(),
    lasts: z.boolean(),
    causes: z.array(z.string()).optional(),
  }),
  sheetEvent("withered", { who: whoSchema, by: z.string(), most: changeSchema }),
  sheetEvent("effects-ended", {
    who: whoSchema,
    names: z.array(z.string()),
    by: z.enum(["round", "days", "rest", "treatment", "effect"]),
  }),
] as const;
