import { z } from "zod";
import { numberArgument } from "../../../engine/controls.js";
import { control } from "../../../kit/control.js";
import { actionKinds } from "../../../model/encounter.js";
import { damageTypes, idSchema } from "../../../model/shapes.js";
import { boardButtons } from "./buttons.js";

const word = z.string().optional();

const encounter = { encounter: idSchema, revision: numberArgument };

export const boardControl = control("board", { ...encounter, deed: z.enum(boardButtons) });

export const attackPickControl = control("attack-pick", encounter);

export const askWordsControl = control("ask-words", { encounter: idSchema, action: idSchema });

export const saveWordsControl = control("words", { encounter: idSchema, action: idSchema });

export const revealControl = control("reveal", { ...encounter, slot: numberArgument });

/** A menu fills the field named `asks`. A button carries the whole of the next plan. */
export const planControl = control("plan", {
  ...encounter,
  panel: idSchema,
  actor: word,
  kind: z.enum([...actionKinds, "withdraw"]).optional(),
  track: z.enum(damageTypes).optional(),
  target: word,
  gear: word,
  asks: z.enum(["actor", "target", "gear", "dice", "saved"]).optional(),
  slot: numberArgument.optional(),
  saved: word,
});
