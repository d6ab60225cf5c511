import { z } from "zod";
import { changeSchema, whoSchema } from "./facts.js";
import { sheetEvent } from "./shapes.js";

const gained = z.number();

/** All that one award's levels gave. */
const giftsSchema = z.object({
  dice: gained,
  life: gained,
  powers: gained,
  talents: gained,
  upgrades: gained,
  actions: gained,
});

export type Gifts = z.infer<typeof giftsSchema>;

export const levelEvents = [
  sheetEvent("xp-awarded", { who: whoSchema, xp: changeSchema, next: z.number().optional() }),
  /** `raises` are all that wait to be spent, and `life` is what the most Life Points gain, where those are counted. */
  sheetEvent("level-reached", {
    who: whoSchema,
    level: z.number(),
    raises: z.number(),
    life: z.number().default(0),
    /** What else a Path gave. */
    gifts: giftsSchema.omit({ life: true }).optional(),
  }),
  sheetEvent("score-raised", { who: whoSchema, level: z.number(), score: changeSchema }),
] as const;
