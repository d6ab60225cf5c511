/** The shape of an attack, and of its answers. */
import { z } from "zod";
import { nameSchema } from "./names.js";
import { damageTrackSchema, idSchema } from "./shapes.js";

export const defences = ["dodge", "counter", "resist", "take-it"] as const;
export type Defence = (typeof defences)[number];

/** The kind of an attack, apart from who makes it and its dice. */
export const strikeSchema = z.object({
  track: damageTrackSchema,
  harm: nameSchema.optional(),
  location: nameSchema.optional(),
  ranged: z.boolean().optional(),
});

/** What rides on a roll that can fail: its need, and any attack, declared action or goal that it was made for. */
export const stakeSchema = z.object({
  need: z.int(),
  secret: z.boolean().optional(),
  attack: z.object({ targetId: idSchema, strike: strikeSchema }).optional(),
  actionId: idSchema.optional(),
  goal: nameSchema.optional(),
});

export type Strike = z.infer<typeof strikeSchema>;
export type Stake = z.infer<typeof stakeSchema>;
