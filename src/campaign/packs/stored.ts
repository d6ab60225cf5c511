import { z } from "zod";
import { event } from "../../rules/shapes.js";

const name = z.string();

/** One thing that adding a pack does. To restore is to switch a track on again. */
const changeSchema = z.object({
  kind: z.enum(["setting", "sheet", "tables", "track", "random-table"]),
  name,
  does: z.enum(["adds", "replaces", "restores"]),
  /** What it comes to, in a few words. */
  detail: z.string().optional(),
  secret: z.boolean().optional(),
});

export type PackChange = z.infer<typeof changeSchema>;

export const packEvents = [
  /** The table is not told the name of a pack that has a secret track. */
  event("pack-added", { name: name.optional(), changes: z.array(changeSchema) }),
  event("pack-removed", { name: name.optional(), tracks: z.array(name) }),
  event("track-switched", { name, on: z.boolean() }),
] as const;
