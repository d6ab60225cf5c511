/** Things that do things: an ability, and the parts that an item shares with one. */

import { z } from "zod";
import { ruleLineSchema } from "./effects.js";
import { signedNote, whoSchema } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema, textUpTo } from "./names.js";
import { count, event, sheetEvent } from "./shapes.js";

export const periods = ["round", "encounter", "day", "rest", "session"] as const;
export const distances = ["close", "near", "far"] as const;
export const ranges = ["self", ...distances] as const;

export const thingShape = {
  text: textUpTo(limits.abilityText).optional(),
  does: ruleLineSchema.optional(),
  /** With none, it can be used without end. Each item of a stack has this many. */
  uses: z.int().min(1).max(limits.amount).optional(),
  /** How many are spent. Of a stack, only one item is ever begun. */
  used: count.max(limits.amount).optional(),
};

export const abilitySchema = z.object({
  name: nameSchema,
  ...thingShape,
  /** When its uses come back. */
  per: z.enum(periods).optional(),
  range: z.enum(ranges).optional(),
  /** A label, such as Talent or Spell. */
  kind: nameSchema.optional(),
});

export type Ability = z.infer<typeof abilitySchema>;
export type Period = (typeof periods)[number];

const who = whoSchema;
const name = z.string();

export const abilityEvents = [
  /** The note is its text. */
  sheetEvent("ability-saved", {
    who,
    ability: abilitySchema.omit({ text: true }),
    former: name.optional(),
    ...signedNote,
  }),
  sheetEvent("ability-deleted", { who, name }),
  event("item-rule-set", { who, name, does: ruleLineSchema }),
  /** With no `name`, the user is hidden. The note is the text of one that is only story. */
  event("used", { who, name: name.optional(), targets: z.array(who), isRolled: z.boolean(), ...signedNote }),
  /** What was declared could no longer be done when its time came. */
  event("use-lost", { who, name }),
  /** `left` counts the item that is begun, and `spare` the others of its stack. */
  sheetEvent("use-spent", { who, name, left: z.number(), of: z.number(), spare: z.number().optional() }),
  sheetEvent("uses-returned", { who, names: z.array(name) }),
  /** `who` is to take it, as damage or healing. */
  event("amount-rolled", { who: who.optional(), dice: name, faces: z.array(z.number()), total: z.number() }),
  event("immune", { who, to: name }),
] as const;
