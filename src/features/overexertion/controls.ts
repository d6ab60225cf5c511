import { numberArgument, promptArguments } from "../../engine/controls.js";
import { control } from "../../kit/control.js";

export const overexertControl = control("overexert", { entry: numberArgument });
export const wagerControl = control("wager", { ...promptArguments, slot: numberArgument.optional() });
