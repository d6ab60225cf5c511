import { z } from "zod";
import { numberArgument, promptArguments } from "../../engine/controls.js";
import { control } from "../../kit/control.js";

export const callControl = control("call", { ...promptArguments, whose: z.enum(["mine", "rest"]) });
export const peekControl = control("peek", { entry: numberArgument });
export const withdrawCallControl = control("withdraw-call", promptArguments);
export const callGearControl = control("call-gear", promptArguments);
export const pickGearControl = control("pick-gear", { ...promptArguments, slot: numberArgument });
