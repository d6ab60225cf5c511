import { z } from "zod";
import { afflictionSchema } from "../../model/effects.js";
import { whoSchema } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { event, switchFor } from "../../rules/shapes.js";

const loadSchema = z.object({
  carried: z.number(),
  limit: z.number(),
  state: afflictionSchema,
});

export type Load = z.infer<typeof loadSchema>;

export const settings = { encumbrance: switchFor("Load and its penalties") };

export const fields = { carryBonus: z.int().min(-limits.amount).max(limits.amount).default(0) };

export const events = [event("load-weighed", { who: whoSchema, load: loadSchema })] as const;
