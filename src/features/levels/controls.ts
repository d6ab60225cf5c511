import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

export const levelUpControl = control("level-up", {});
/** `taken` is how many scores have been raised so far, so that each menu acts once. */
export const raiseControl = control("raise", {
  character: idSchema,
  taken: numberArgument,
  slot: numberArgument.optional(),
});
