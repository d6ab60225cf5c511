import { z } from "zod";
import { purposeSchema } from "./attempts.js";
import { diceRuleSchema } from "./dice.js";
import { thrownSchema, whoSchema } from "./facts.js";
import { event, offer, prompt, sheetEvent } from "./shapes.js";

export const overexertionPrompts = [
  prompt("overexert", {
    ...offer,
    trait: z.string(),
    rule: diceRuleSchema,
    spare: z.int(),
    successes: z.int(),
    ...purposeSchema.shape,
  }),
] as const;

export const overexertionEvents = [
  /** `total` is the first roll's successes and the wager's together. A wager that fails is lost. */
  event("overexerted", {
    who: whoSchema,
    trait: z.string(),
    wager: z.number(),
    thrown: thrownSchema,
    total: z.number(),
    need: z.number(),
    passed: z.boolean(),
  }),
  sheetEvent("strain-eased", { who: whoSchema, traits: z.array(z.string()) }),
] as const;
