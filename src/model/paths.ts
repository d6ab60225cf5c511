/** A character's Path, and the choices that it and its levels have left open. */

import { z } from "zod";
import { changeSchema, whoSchema } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { count, sheetEvent } from "./shapes.js";

const owed = count.max(limits.level).default(0);

export const pathSchema = z.object({
  name: nameSchema,
  /** Its bonus to the starting Life Points. */
  life: count.max(limits.amount),
  /** They set out with no Powers. */
  powerless: z.boolean().optional(),
  /** They came ready-made with gear, so none is to be chosen. */
  outfitted: z.boolean().optional(),
  /** What is still to be chosen. Trait dice wait in the character's `raises`. */
  due: z
    .object({ key: z.boolean().optional(), boost: z.boolean().optional(), powers: owed, talents: owed, upgrades: owed })
    .prefault({}),
  /** How many choices have been made, so that each menu acts once. */
  chosen: count.default(0),
});

export type Path = z.infer<typeof pathSchema>;

const who = whoSchema;

export const pathEvents = [
  sheetEvent("path-taken", { who, name: z.string(), key: z.string().optional(), changes: z.array(changeSchema) }),
  sheetEvent("key-trait-chosen", { who, key: z.string() }),
  sheetEvent("powers-forgone", { who, score: changeSchema }),
] as const;
