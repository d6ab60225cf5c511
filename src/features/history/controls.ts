import { z } from "zod";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";

export const turnLogControl = control("log", {
  direction: z.enum(["older", "newer"]),
  from: numberArgument,
  subject: z.string().optional(),
});

export const showEntryControl = control("entry", { entry: numberArgument });

export const recapControl = control("recap", { subject: z.string().optional(), from: numberArgument.optional() });
