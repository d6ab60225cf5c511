import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

export const savedRollsControl = control("saved-rolls", { character: idSchema });
export const useSavedControl = control("use-saved", { character: idSchema, roll: idSchema });
export const aimSavedControl = control("aim-saved", { character: idSchema, roll: idSchema, slot: numberArgument });
