import { z } from "zod";
import { afflictionSchema } from "./effects.js";
import { whoSchema } from "./facts.js";
import { nameSchema } from "./names.js";
import { tribulationSchema } from "./rule-tables.js";
import { event, prompt, sheetEvent } from "./shapes.js";

export const injurySchema = afflictionSchema.extend({
  location: nameSchema,
  days: z.int().min(1),
  tribulation: tribulationSchema.optional(),
});

export type Injury = z.infer<typeof injurySchema>;

export const injuryPrompts = [prompt("injury", { successes: z.int(), location: z.string() })] as const;

/** The d6 that gave the place, unless it was named. */
const face = z.number().optional();

export const injuryEvents = [
  sheetEvent("injured", { who: whoSchema, injury: injurySchema, face }),
  /** A blow left no injury, or none until one is chosen. */
  event("struck", { who: whoSchema, location: z.string(), face, choice: z.boolean() }),
  /** The sheet or the campaign is at a limit. */
  event("injury-denied", { who: whoSchema }),
  /** `successes` is there when they were too few. Otherwise "No injury" was chosen. */
  event("uninjured", { who: whoSchema, successes: z.number().optional() }),
  /** It was chosen so late that its days had run out. */
  event("injury-outlived", { who: whoSchema, name: z.string() }),
  sheetEvent("injury-cured", { who: whoSchema, name: z.string(), location: z.string() }),
  sheetEvent("injuries-mended", {
    who: whoSchema,
    healed: z.array(z.string()),
    left: z.array(z.object({ name: z.string(), days: z.number() })),
  }),
] as const;
