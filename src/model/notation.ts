import { z } from "zod";

export const comparisonSchema = z.object({ operator: z.enum([">=", "<=", ">", "<", "="]), value: z.number() });

/** Something that is done to dice, and to which: a comparison such as `>=5`, or a number. */
const stepSchema = z.object({
  does: z.enum([
    "count",
    "subtract",
    "explode",
    "compound",
    "re-roll",
    "re-roll-once",
    "unique",
    "keep-h",
    "keep-l",
    "drop-h",
    "drop-l",
    "min",
    "max",
  ]),
  to: z.string().optional(),
});

/** How a notation was understood. */
export const readingSchema = z.object({ read: z.string(), steps: z.array(stepSchema) });
