/** What someone asks to roll, the shape of an attack, and its answers. */

import { z } from "zod";
import { happeningsSchema, stakesSchema } from "./effects.js";
import type { Who } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { count, damageTypeSchema, idSchema } from "./shapes.js";
import { traitSchema } from "./traits.js";

export const defences = ["dodge", "counter", "resist", "take-it", "endure"] as const;
export type Defence = (typeof defences)[number];

/** How an attack is answered: with a defence, or with an item or an ability that blocks. */
export const answerSchema = z.object({ defence: z.enum([...defences, "block"]), successes: count });
export type Answer = z.infer<typeof answerSchema>;

/** The kind of an attack, apart from who makes it and its dice. */
export const strikeSchema = z.object({
  track: damageTypeSchema,
  harm: nameSchema.optional(),
  location: nameSchema.optional(),
  ranged: z.boolean().optional(),
  /** The tribulation that it imposes in place of damage. */
  impose: nameSchema.optional(),
});

/** What an attack's gear does besides. No event has it, since an NPC's is a secret until it is seen. */
const riderSchema = stakesSchema.extend({
  /** The item or the ability whose own attack it is. */
  via: nameSchema.optional(),
  /** It takes the place of the usual damage. An empty list is no damage. */
  damage: happeningsSchema.optional(),
});

export const storedStrikeSchema = strikeSchema.extend({
  rider: riderSchema.optional(),
  rolled: traitSchema.optional(),
});

/** An attack that has been rolled, as one defender meets it. */
export const hitSchema = z.object({
  strike: storedStrikeSchema,
  successes: count,
  /** Its damage is divided among so many. */
  among: z.int().min(1).optional(),
  /** The damage that a Counter has turned back, which is all that this does. */
  turned: count.optional(),
});
export type Hit = z.infer<typeof hitSchema>;

/** How one defender has met an attack: with an answer, or with a prompt that still waits. */
const metSchema = z.object({
  id: idSchema,
  answer: answerSchema.optional(),
  promptId: idSchema.optional(),
});

export type Met = z.infer<typeof metSchema>;

const consequence = z.object({ targetIds: z.array(idSchema), effects: happeningsSchema });

/** What rides on a roll that can be tried again: its need, and whatever it was made for. */
export const purposeSchema = z.object({
  need: z.int(),
  /** More successes than it needs would count. */
  more: z.boolean().optional(),
  secret: z.boolean().optional(),
  attack: z
    .object({
      targetId: idSchema,
      otherIds: z.array(idSchema).optional(),
      strike: storedStrikeSchema,
      /** Absent from a miss. */
      met: z.array(metSchema).optional(),
    })
    .optional(),
  /** What a pass does, and to whom. */
  prize: consequence.optional(),
  /** What a failure does, and to whom. It waits until the roll is pushed or left to stand. */
  forfeit: consequence.optional(),
  healing: z.object({ patientIds: z.array(idSchema), track: damageTypeSchema.optional() }).optional(),
  /** What the first roll did was divided among so many. */
  among: z.int().min(1).optional(),
  /** The tribulation that a pass shakes off. */
  recover: nameSchema.optional(),
  actionId: idSchema.optional(),
  goal: nameSchema.optional(),
  callId: idSchema.optional(),
});

export type Strike = z.infer<typeof storedStrikeSchema>;
export type RollPurpose = z.infer<typeof purposeSchema>;

/** What someone asks to roll. It is stored while a declaration or a challenge waits for its dice. */
export const attemptSchema = z.object({
  trait: traitSchema.optional(),
  pool: z.int().min(0).max(limits.pool).optional(),
  modifier: z.int().min(-limits.modifier).max(limits.modifier).optional(),
  gear: z.array(nameSchema).max(limits.gear).optional(),
  mastered: z.boolean().optional(),
  hazard: z.boolean().optional(),
  raw: z.boolean().optional(),
  /** It has the game's boost: one more die, at a price. */
  push: z.boolean().optional(),
  /** The id of a track that pays 1 for the roll. In a character's file it is a name. */
  spends: nameSchema.optional(),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** An attempt as its dice are about to fall. */
export type Helped = Attempt & {
  helpers?: Who[] | undefined;
  /** It is a defence. A `steady` one is read as a Key Trait is. */
  defending?: "plainly" | "steady";
};
