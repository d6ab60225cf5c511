/** A game's dice, as data. docs/dice.md explains each field. */
import { z } from "zod";

export const MOST_WORTH = 3;
const successes = z.int().min(0).max(MOST_WORTH);

const variantSchema = z.strictObject({
  /** The successes of each face, from 1 up. */
  worth: z.array(successes).length(6).exactOptional(),
  /** The faces that bring one more die. */
  explodes: z.array(z.int().min(2).max(6)).max(3, "may have three faces at most, so that a roll ends").exactOptional(),
  ones: z.enum(["nothing", "cancel", "glitch"]).exactOptional(),
});

const ruleFields = variantSchema.extend({
  worth: variantSchema.shape.worth.unwrap(),
  /** Left out, every die counts. `critical` is the worth of two 6s. */
  highest: z.strictObject({ critical: successes.optional() }).optional(),
  /** Names for results, each from that many successes up. */
  bands: z
    .array(z.strictObject({ name: z.string().min(1).max(40), successes: z.int().min(0) }))
    .max(6)
    .optional(),
  /** What a pool of no dice rolls, if anything. */
  zero: z.literal("lower-of-two").optional(),
});

export type DiceRule = z.infer<typeof ruleFields>;

const UNSOUND =
  "Only a face that succeeds can explode. Where the highest die decides, nothing explodes, cancels or is pushed.";
const isSound = ({ worth, explodes = [], ones, highest }: DiceRule): boolean =>
  highest ? explodes.length === 0 && ones !== "cancel" : explodes.every((face) => worth[face - 1]);

/** How one pool is read. Each roll keeps its own, so it still reads rightly once the campaign's dice have changed. */
export const diceRuleSchema = ruleFields.refine(isSound, UNSOUND);

const pushSchema = z.strictObject({
  /** The dice that are rolled again. */
  takes: z.enum(["misses", "all"]),
  /** The dice that the trait loses if the push fails. */
  loses: z.int().min(0).default(0),
  /** What it adds to the track, and so to the dice. */
  adds: z.int().min(0).max(3).default(0),
  barredByTrackOne: z.boolean().optional(),
});

export const procedureSchema = z
  .strictObject({
    rule: ruleFields,
    /** What each changes in the rule. A pool may be both. */
    mastered: variantSchema.optional(),
    key: variantSchema.optional(),
    /** The score from which a trait is Mastered by itself. */
    masteredAt: z.int().min(1).optional(),
    /** The name of a track, each point of which adds a die. */
    track: z.string().optional(),
    push: pushSchema.optional(),
  })
  .refine(({ rule, mastered, key, push }) => {
    const variants = [{}, mastered, key, { ...mastered, ...key }];
    return variants.every((variant) => isSound({ ...rule, ...variant })) && !(rule.highest && push);
  }, UNSOUND);

export const rollSchema = z.object({
  /** The pool's own dice, then each wave of extra dice. */
  waves: z.array(z.array(z.number())),
  successes: z.number(),
  rule: diceRuleSchema,
  /** So many of the pool's own dice, the last, came from the track. */
  fromTrack: z.number().optional(),
  /** The pool had no dice, so the lower of these two was read. */
  zero: z.boolean().optional(),
  glitch: z.boolean().optional(),
  /** Its stream, and the place of its first face among those that the entry drew from it. */
  drawn: z.tuple([z.string(), z.number()]).optional(),
});

export type Procedure = z.infer<typeof procedureSchema>;
export type Push = z.infer<typeof pushSchema>;
export type Roll = z.infer<typeof rollSchema>;
