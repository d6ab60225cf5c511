import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { periods, ranges } from "../../model/abilities.js";
import { idSchema } from "../../model/shapes.js";

const which = { character: idSchema, thing: z.string() };

/** Each entry of its menu is a character's id and a thing's fingerprint. */
export const usePickControl = control("use-pick", { slot: numberArgument, once: z.literal("once").optional() });
export const useOnControl = control("use-on", {
  ...which,
  slot: numberArgument,
  impose: z.literal("impose").optional(),
});
export const showAbilitiesControl = control("abilities", {
  character: idSchema,
  page: numberArgument.optional(),
  turn: z.literal("turn").optional(),
});
export const pickToChangeControl = control("ability-pick", { character: idSchema, slot: numberArgument });
export const composeControl = control("compose", which);

/** `does` is what the menu's pick is: a family of phrases, a phrase to add, or the place of one to take out. */
export const composeStepControl = control("compose-step", {
  ...which,
  does: z.enum(["family", "add", "remove", "back"]),
  slot: numberArgument.optional(),
});
export const openLineControl = control("rule-open", which);
export const saveLineControl = control("rule-save", which);

/** An ability's form carries the options that it has no field for. A member with no sheet yet is no `character`. */
export const saveAbilityControl = control("ability", {
  character: idSchema.optional(),
  uses: numberArgument.optional(),
  per: z.enum(periods).optional(),
  range: z.enum(ranges).optional(),
  /** The fingerprint of the ability that is changed, if it is not a new one. */
  former: z.string().optional(),
});
