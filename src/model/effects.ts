/** Everything that a rule can do. The list is closed: there are no variables, loops or scripts. */
import { z } from "zod";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { damageTypeSchema } from "./shapes.js";
import { traitSchema } from "./traits.js";

/** The most entries of a rule table, and of any list in one. */
export const MOST_ENTRIES = 25;

const amount = z.int().min(1).max(limits.amount);
const shift = z.int().min(-limits.modifier).max(limits.modifier);
/** With none, it falls on all rolls. */
const traits = z.array(traitSchema).min(1).max(MOST_ENTRIES).optional();

const modifierSchema = z.strictObject({
  dice: shift,
  traits,
  /** For an injury: only when it is at one of these places. */
  locations: z.array(nameSchema).max(MOST_ENTRIES).optional(),
  /** Only against environmental hazards. */
  hazard: z.boolean().optional(),
});

function effect<Do extends string, Shape extends z.ZodRawShape>(
  deed: Do,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Do> } & Shape, z.core.$strict> {
  return z.strictObject({ do: z.literal(deed), ...shape });
}

/** These happen once, when whatever has them is gained. `name` is a track's or a goal's, a tribulation's or a random table's. */
const happeningSchema = z.discriminatedUnion("do", [
  effect("harm", { amount, track: damageTypeSchema.optional() }),
  effect("heal", { amount, track: damageTypeSchema.optional() }),
  effect("move", { name: nameSchema, by: z.int().min(-limits.trackValue).max(limits.trackValue) }),
  effect("give", { name: nameSchema }),
  effect("end", { name: nameSchema }),
  effect("roll-table", { name: nameSchema }),
  effect("call", { trait: traitSchema, need: amount.optional() }),
]);

/** These last for as long as whatever has them does. */
const lastingSchema = z.discriminatedUnion("do", [
  effect("dice", modifierSchema.shape),
  effect("halve", { traits }),
  effect("bar", { choice: z.enum(["dodge", "counter", "move"]) }),
  effect("change-damage", { when: z.enum(["dealt", "taken"]), by: shift }),
  effect("impose", { name: nameSchema }),
  effect("each-round", { effect: happeningSchema }),
]);

export const doesSchema = z
  .array(z.discriminatedUnion("do", [...lastingSchema.options, ...happeningSchema.options]))
  .max(MOST_ENTRIES)
  .optional();

export type Happening = z.infer<typeof happeningSchema>;
export type Effect = Happening | z.infer<typeof lastingSchema>;
export type Effects = { [One in Effect as One["do"]]: One };
export type Movement = Effects["bar"]["choice"];

/**
 * Anything that a character can suffer from. Characters keep their own copy, so it outlives its table entry.
 * `modifiers` and `damagePerRound` are the short way to write the commonest effects.
 */
export const afflictionSchema = z.strictObject({
  name: nameSchema,
  modifiers: z.array(modifierSchema).max(10).optional(),
  damagePerRound: z.int().min(0).max(limits.amount).optional(),
  track: damageTypeSchema.optional(),
  does: doesSchema,
});

export type Affliction = z.infer<typeof afflictionSchema>;
