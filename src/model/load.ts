import { z } from "zod";
import { afflictionSchema } from "./effects.js";
import { whoSchema } from "./facts.js";
import { event } from "./shapes.js";

const loadSchema = z.object({
  carried: z.number(),
  limit: z.number(),
  state: afflictionSchema,
});

export type Load = z.infer<typeof loadSchema>;

export const loadEvents = [event("load-weighed", { who: whoSchema, load: loadSchema })] as const;
