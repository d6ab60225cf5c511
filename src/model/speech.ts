import { z } from "zod";
import { whoSchema } from "./facts.js";
import { event } from "./shapes.js";

/** A pool has `scored`, and ordinary dice a `total`. A secret roll has neither. */
const resultSchema = z.object({
  name: z.string().optional(),
  scored: z.number().optional(),
  total: z.number().optional(),
});

export type Result = z.infer<typeof resultSchema>;

export const speechEvents = [
  /** One of `results` stands between each piece of `prose` and the next. Each roll follows as an event of its own. */
  event("spoke", { who: whoSchema, prose: z.array(z.string()), results: z.array(resultSchema) }),
  /** New words for the speech of an earlier `entry`, around the same results. */
  event("line-edited", {
    who: whoSchema,
    entry: z.number(),
    prose: z.array(z.string()).optional(),
    results: z.array(resultSchema),
  }),
] as const;
