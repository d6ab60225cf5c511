import { z } from "zod";
import { afflictionSchema } from "./effects.js";
import { whoSchema } from "./facts.js";
import { sheetEvent } from "./shapes.js";

const loadSchema = z.object({
  carried: z.number(),
  limit: z.number(),
  state: afflictionSchema,
});

export type Load = z.infer<typeof loadSchema>;

export const loadEvents = [sheetEvent("load-weighed", { who: whoSchema, load: loadSchema })] as const;
