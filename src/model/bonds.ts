import { z } from "zod";
import { noteSchema, whoSchema } from "./facts.js";
import { combats, event } from "./shapes.js";

export const bondEvents = [
  event("bond-set", { who: whoSchema, bond: whoSchema }),
  event("bond-cleared", { who: whoSchema }),
  event("bond-aided", { who: whoSchema, bond: whoSchema, combat: z.enum(combats), note: noteSchema }),
] as const;

export const nemesisEvents = [
  event("nemesis-marked", { who: whoSchema, nemesis: whoSchema }),
  event("nemesis-cleared", { who: whoSchema }),
] as const;
