/** A roll, defence or choice that waits on someone. It is stored, so its buttons last across restarts. */
import { z } from "zod";
import { strikeSchema } from "./attack.js";
import { idSchema } from "./character.js";
import { limits } from "./limits.js";
import { nameSchema, textUpTo } from "./names.js";
import { attemptSchema } from "./pool.js";

const count = z.int().min(0);

const base = {
  id: idSchema,
  /** Rises when undo brings a prompt back, so that a click from before does nothing. */
  revision: z.int().default(0),
  encounterId: idSchema.optional(),
  /** The in-game day on which it was asked. */
  day: z.int().default(1),
};

/** `waitingOn` holds the characters who have yet to answer. */
const waiting = { ...base, waitingOn: z.array(idSchema) };

export const promptSchema = z.discriminatedUnion("kind", [
  z.object({
    ...waiting,
    kind: z.literal("call"),
    attempt: attemptSchema,
    need: count.optional(),
    secret: z.boolean().optional(),
  }),
  z.object({
    ...waiting,
    kind: z.literal("fear"),
    attempt: attemptSchema,
    intensity: z.object({ name: nameSchema, dice: count.max(limits.pool), mastered: z.boolean().optional() }),
    enemy: nameSchema.optional(),
  }),
  z.object({
    ...waiting,
    kind: z.literal("challenge"),
    challengerId: idSchema,
    attempt: attemptSchema,
    note: textUpTo(limits.note).optional(),
  }),
  z.object({ ...waiting, kind: z.literal("defence"), attackerId: idSchema, strike: strikeSchema, successes: count }),
  z.object({ ...waiting, kind: z.literal("injury"), successes: z.int(), location: z.string() }),
  z.object({
    ...waiting,
    kind: z.literal("overexert"),
    /** The entry that made the offer. One button serves all of an entry's offers. */
    entry: z.int(),
    trait: z.string(),
    rule: z.object({ successOn: z.int(), explodes: z.boolean() }),
    spare: z.int(),
    successes: z.int(),
    need: z.int(),
    secret: z.boolean().optional(),
    /** What success would rescue, beyond the roll itself. */
    attack: z.object({ targetId: idSchema, strike: strikeSchema }).optional(),
    actionId: idSchema.optional(),
  }),
]);

export type Prompt = z.infer<typeof promptSchema>;
export type PromptOf<Kind extends Prompt["kind"]> = Extract<Prompt, { kind: Kind }>;
