/** A character's comings and goings, and changes to its sheet. */
import { z } from "zod";
import { standingDefences } from "./character.js";
import { changeSchema, whoSchema } from "./facts.js";
import { campaignEvent, event, sheetEvent } from "./shapes.js";

const name = z.string();
const text = z.string().optional();
const flag = z.boolean().optional();
const portions = z.array(z.object({ name, quantity: z.number() }));

export const characterEvents = [
  event("character-created", {
    who: whoSchema,
    scores: z.record(name, z.number()),
    tookOverStarter: z.boolean(),
    succeeds: whoSchema.optional(),
  }),
  /** `mismatch` is a file whose scores are for another kind of sheet. */
  event("character-imported", { who: whoSchema, mismatch: z.object({ file: name, campaign: name }).optional() }),
  sheetEvent("character-switched", { who: whoSchema, returned: z.boolean() }),
  sheetEvent("character-renamed", { former: whoSchema, who: whoSchema }),
  sheetEvent("character-away", { who: whoSchema, away: z.boolean() }),
  /** With no `to`, the loan has ended. */
  sheetEvent("character-lent", { who: whoSchema, to: whoSchema.optional() }),
  sheetEvent("character-retired", { who: whoSchema, dead: flag, wasActive: flag, hasGear: flag }),
  /** `items` are what they `had`, under the names that the stash gave them. */
  campaignEvent("gear-left", { who: whoSchema, had: portions, items: portions }),
  sheetEvent("character-deleted", { who: whoSchema }),
  /** A score that was set to what it already was is among the changes. */
  sheetEvent("sheet-edited", {
    who: whoSchema,
    changes: z.array(changeSchema),
    /** A level that a GM corrected, which is among the changes too. */
    level: z.object({ from: z.number(), to: z.number() }).optional(),
    mastery: z.object({ trait: name, mastered: z.boolean() }).optional(),
    defence: z.enum(standingDefences).optional(),
    /** With no `name`, there is no usual weapon any more. */
    weapon: z.object({ name: text }).optional(),
  }),
  /** Of each part that changed, whether there is one. The words themselves stay out of the log. */
  sheetEvent("looks-changed", { who: whoSchema, portrait: z.boolean().optional(), about: z.boolean().optional() }),
] as const;
