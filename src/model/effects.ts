/** Everything that a rule can do. The list is closed: there are no variables, loops or scripts. */

import { z } from "zod";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { damageTypeSchema } from "./shapes.js";
import { simpleDice } from "./simple-dice.js";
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

const flag = z.boolean().optional();
const name = nameSchema;
const need = amount.optional();
const dice = z
  .string()
  .max(limits.name)
  .refine((typed) => simpleDice(typed), "must be dice like 2d6+1");

/** `self` turns an effect from the target to the user. */
const self = flag;
const quantity = { amount: z.union([amount, dice]), perSuccess: flag, track: damageTypeSchema.optional(), self };
const giving = { name, rounds: amount.optional(), days: amount.optional(), encounter: flag, self };

/** `name` is a track's or a goal's, a tribulation's or a random table's. `kind` is a kind of harm, such as fire. */
const allButGive = [
  effect("harm", { ...quantity, kind: name.optional() }),
  effect("heal", quantity),
  effect("move", { name, by: z.int().min(-limits.trackValue).max(limits.trackValue), self }),
  effect("end", { name, self }),
  effect("roll-table", { name, self }),
  effect("call", { trait: traitSchema, need, self }),
  effect("test", { name, threat: name, self }),
  effect("halve-health", { self }),
  effect("lose-action", { self }),
  /** The user takes the target's place in the initiative. */
  effect("share-turn", { self }),
] as const;

/** What a lasting effect sets off gives tribulations by name alone, so that effects nest no deeper. */
const setOff = z.discriminatedUnion("do", [...allButGive, effect("give", giving)]);

/** `act` is every Action but Recover, and `source` an attack on whoever caused it. */
export const bars = ["dodge", "counter", "move", "endure", "act", "attack", "source"] as const;

/** These last for as long as whatever has them does. The dice of an item or an ability need `always` for that. */
const lastingSchema = z.discriminatedUnion("do", [
  effect("dice", { ...modifierSchema.shape, always: flag, onceARound: flag }),
  effect("halve", { traits }),
  effect("bar", { choice: z.enum(bars) }),
  effect("change-damage", { when: z.enum(["dealt", "taken"]), by: shift }),
  effect("impose", { name }),
  effect("immune", { name }),
  effect("each-round", { effect: setOff }),
  effect("each-turn", { effect: setOff }),
  /** After each Action that is not spent on recovering from it. */
  effect("each-action", { effect: setOff }),
  effect("on-hit", { effect: setOff }),
  /** The damage that each success of an attack with these traits does. */
  effect("per-success", { amount, traits }),
  /** Dice for whoever caused it, on rolls against its bearer. */
  effect("source-dice", { dice: shift }),
  /** That defence is rolled as a Key Trait is. */
  effect("steady", { choice: z.enum(["dodge", "endure", "counter"]) }),
  /** Initiative may go by this trait. */
  effect("initiative", { trait: traitSchema }),
  /** The most Life Points fall as each session starts, until it ends. */
  effect("wither", { amount }),
]);

/** These happen once, when whatever has them is gained or used. */
const happeningSchema = z.discriminatedUnion("do", [
  ...allButGive,
  effect("give", { ...giving, does: z.array(lastingSchema).max(MOST_ENTRIES).optional() }),
]);

/** How an item or an ability is used. What follows an attack or a roll needs it to succeed, until `on-fail`. */
const usageSchema = z.discriminatedUnion("do", [
  effect("attack", { trait: traitSchema.optional(), ranged: flag, armed: flag }),
  effect("roll", { trait: traitSchema, need }),
  effect("on-fail", {}),
  effect("no-damage", {}),
  effect("cost", { name, amount }),
  effect("roll-dice", { dice }),
  effect("no-action", {}),
  /** A tribulation that it can impose in place of what it usually does. */
  effect("may-impose", { name }),
  /** One more defence. With no trait it is a dodge that needs no roll. */
  effect("block", { trait: traitSchema.optional() }),
  /** When damage takes its bearer below half their health. */
  effect("below-half", { effect: happeningSchema }),
]);

/** It is lazy, so that a compiled schema calls it. One that spelled it out at each use would add a second to every start. */
function listOf<One extends z.ZodType>(one: One): z.ZodLazy<z.ZodArray<One>> {
  const list = z.array(one).max(MOST_ENTRIES);
  return z.lazy(() => list);
}

const effects = [...lastingSchema.options, ...happeningSchema.options] as const;

export const happeningsSchema = listOf(happeningSchema);
export const doesSchema = listOf(z.discriminatedUnion("do", effects)).optional();
export const ruleLineSchema = listOf(z.discriminatedUnion("do", [...effects, ...usageSchema.options]));

/** What rides on a roll or an attack until it is settled. */
export const stakesSchema = z.object({ pass: happeningsSchema, fail: happeningsSchema });

export type Happening = z.infer<typeof happeningSchema>;
export type Lasting = z.infer<typeof lastingSchema>;
export type Effect = Happening | Lasting;
export type Phrase = Effect | z.infer<typeof usageSchema>;
export type Effects = { [One in Phrase as One["do"]]: One };
export type Stakes = z.infer<typeof stakesSchema>;

const deedsOf = (options: readonly { shape: { do: { value: string } } }[]): Set<string> =>
  new Set(options.map(({ shape }) => shape.do.value));
const [happenings, lastings] = [deedsOf(happeningSchema.options), deedsOf(lastingSchema.options)];

export const isHappening = (phrase: Phrase): phrase is Happening => happenings.has(phrase.do);
export const isLasting = (phrase: Phrase): phrase is Lasting => lastings.has(phrase.do);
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
