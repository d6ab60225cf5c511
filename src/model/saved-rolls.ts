import { z } from "zod";
import { attemptSchema, strikeSchema } from "./attempts.js";
import { whoSchema } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema, textUpTo } from "./names.js";
import { count, event, idSchema } from "./shapes.js";

/** Options as they were given, with each name in full. Nothing is worked out until it is rolled. */
const termsSchema = z.object({
  ...attemptSchema.shape,
  ...strikeSchema.partial().shape,
  need: count.max(limits.amount).optional(),
  secret: z.boolean().optional(),
  note: textUpTo(limits.note).optional(),
});

export const savedRollSchema = termsSchema.extend({
  /** What its buttons carry, as a name would not fit. */
  id: idSchema,
  name: nameSchema,
  /** Its button attacks. */
  attack: z.boolean().optional(),
  enemy: nameSchema.optional(),
});

export type SavedRoll = z.infer<typeof savedRollSchema>;

export const savedRollEvents = [
  event("roll-saved", {
    who: whoSchema,
    roll: savedRollSchema.omit({ id: true, enemy: true }),
    against: whoSchema.optional(),
    replaced: z.boolean(),
  }),
  event("saved-roll-deleted", { who: whoSchema, name: z.string() }),
] as const;
