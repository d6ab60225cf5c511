import { z } from "zod";
import { noteSchema, whoSchema } from "./facts.js";
import { combats, event, sheetEvent } from "./shapes.js";

export const bondEvents = [
  sheetEvent("bond-set", { who: whoSchema, bond: whoSchema }),
  sheetEvent("bond-cleared", { who: whoSchema }),
  event("bond-aided", { who: whoSchema, bond: whoSchema, combat: z.enum(combats), note: noteSchema }),
] as const;

export const nemesisEvents = [
  sheetEvent("nemesis-marked", { who: whoSchema, nemesis: whoSchema }),
  sheetEvent("nemesis-cleared", { who: whoSchema }),
] as const;
