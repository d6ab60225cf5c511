import { z } from "zod";
import { changeSchema, whoSchema } from "./facts.js";
import { sheetEvent } from "./shapes.js";

export const levelEvents = [
  sheetEvent("xp-awarded", { who: whoSchema, xp: changeSchema, next: z.number() }),
  /** `raises` are all that wait to be spent, and `life` is what the most Life Points gain, where those are counted. */
  sheetEvent("level-reached", {
    who: whoSchema,
    level: z.number(),
    raises: z.number(),
    life: z.number().default(0),
  }),
  sheetEvent("score-raised", { who: whoSchema, level: z.number(), score: changeSchema }),
] as const;
