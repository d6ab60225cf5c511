import { z } from "zod";
import { afflictionSchema } from "../../model/effects.js";
import { whoSchema } from "../../rules/facts.js";
import { nameSchema } from "../../rules/names.js";
import { event, prompt, switchFor } from "../../rules/shapes.js";
import { tribulationSchema } from "../../rules/tables.js";

const injurySchema = afflictionSchema.extend({
  location: nameSchema,
  days: z.int().min(1),
  tribulation: tribulationSchema.optional(),
});

export type Injury = z.infer<typeof injurySchema>;

export const settings = { injuries: switchFor("Lasting injuries") };

export const fields = { injuries: z.array(injurySchema).default([]) };

export const prompts = [prompt("injury", { successes: z.int(), location: z.string() })] as const;

/** The d6 that gave the place, unless it was named. */
const face = z.number().optional();

export const events = [
  event("injured", { who: whoSchema, injury: injurySchema, face }),
  /** A blow left no injury, or none until one is chosen. */
  event("struck", { who: whoSchema, location: z.string(), face, choice: z.boolean() }),
  /** The sheet or the campaign is at a limit. */
  event("injury-denied", { who: whoSchema }),
  /** `successes` is there when they were too few. Otherwise "No injury" was chosen. */
  event("uninjured", { who: whoSchema, successes: z.number().optional() }),
  /** It was chosen so late that its days had run out. */
  event("injury-outlived", { who: whoSchema, name: z.string() }),
  event("injury-cured", { who: whoSchema, name: z.string(), location: z.string() }),
  event("injuries-mended", {
    who: whoSchema,
    healed: z.array(z.string()),
    left: z.array(z.object({ name: z.string(), days: z.number() })),
  }),
] as const;
