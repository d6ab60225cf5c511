import { z } from "zod";
import { numberArgument, promptArguments } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import { defences } from "../../model/attempts.js";

export const defendControl = control("defend", { ...promptArguments, defence: z.enum(defences) });
export const pickTraitControl = control("challenge-trait", { ...promptArguments, slot: numberArgument.optional() });
export const acceptControl = control("accept", { ...promptArguments, trait: z.string().optional() });
export const declineControl = control("decline", promptArguments);
export const alwaysDefendControl = control("always-defend", promptArguments);
