import { z } from "zod";
import { changeSchema, whoSchema } from "./facts.js";
import { sheetEvent } from "./shapes.js";

export const pathDice = ["d4", "d6", "d8"] as const;

export const levelEvents = [
  sheetEvent("xp-awarded", { who: whoSchema, xp: changeSchema, next: z.number() }),
  /** `faces` are the path dice, which are rolled only under Life Points. */
  sheetEvent("level-reached", {
    who: whoSchema,
    level: z.number(),
    raises: z.number(),
    pathDie: z.enum(pathDice),
    faces: z.array(z.number()),
  }),
  sheetEvent("score-raised", { who: whoSchema, level: z.number(), score: changeSchema }),
] as const;
