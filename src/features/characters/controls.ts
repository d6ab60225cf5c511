import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { idSchema } from "../../model/shapes.js";

export const rollTraitControl = control("roll-trait", { character: idSchema, slot: numberArgument.optional() });

export const showWaitingControl = control("waiting", { character: idSchema });

/** A form for a member who has no sheet yet names no character. */
export const saveScoresControl = control("scores", { character: idSchema.optional() });

export const showFullSheetControl = control("sheet-text", { character: idSchema });
