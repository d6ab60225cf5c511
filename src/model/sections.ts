/** The sections of a campaign that change apart. Each is a document of its own, which is read only when it is needed. */
import { z } from "zod";
import { itemSchema } from "./character.js";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { count } from "./shapes.js";
import { valuesSchema } from "./tracks.js";

export const sectionSchema = z.discriminatedUnion("id", [
  z.object({ id: z.literal("calendar"), day: z.int().min(1).default(1) }),
  /** Only the latest session is kept. Where each began and ended is in the log. */
  z.object({
    id: z.literal("sessions"),
    count: count.default(0),
    running: z.boolean().default(false),
    name: nameSchema.optional(),
  }),
  z.object({ id: z.literal("stash"), items: z.array(itemSchema).max(limits.stash).default([]) }),
  z.object({ id: z.literal("party"), tracks: valuesSchema }),
]);

export type Section = z.infer<typeof sectionSchema>;
export type Sections = { [One in Section as One["id"]]: One };
