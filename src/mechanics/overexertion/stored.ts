import { z } from "zod";
import { diceRuleSchema } from "../../model/dice.js";
import { slotSchema } from "../../rules/by-trait.js";
import { thrownSchema, whoSchema } from "../../rules/facts.js";
import { count, event, offer, prompt, switchFor } from "../../rules/shapes.js";
import { stakeSchema } from "../../rules/strike.js";

export const settings = { overexertion: switchFor("Wagering dice on a failed roll") };

/** Dice lost until the next rest, by trait. */
export const fields = { strain: z.record(slotSchema, count).default({}) };

export const prompts = [
  prompt("overexert", {
    ...offer,
    trait: z.string(),
    rule: diceRuleSchema,
    spare: z.int(),
    successes: z.int(),
    ...stakeSchema.shape,
  }),
] as const;

export const events = [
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
  event("strain-eased", { who: whoSchema, traits: z.array(z.string()) }),
] as const;
