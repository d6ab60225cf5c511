/** Items, and the stash. */
import { z } from "zod";
import { itemSchema } from "./character.js";
import { whoSchema } from "./facts.js";
import { campaignEvent, sheetEvent } from "./shapes.js";

const name = z.string();
const quantity = z.number();
const names = z.array(z.string());
const number = z.number().optional();

const stowed = {
  /** `inAll` is there when some were already held, and `changed` when those took on the details that were typed. */
  items: z.array(
    z.object({ name, quantity, inAll: number, changed: z.object({ from: itemSchema, to: itemSchema }).optional() }),
  ),
  /** How a list was read. `unweighed` are those of which there are several, with no weight given. */
  reading: z.object({ skipped: names, inNames: names, unweighed: names }).optional(),
};

const edited = { item: itemSchema, former: z.object({ name, quantity }).optional() };

export const itemEvents = [
  sheetEvent("items-taken", { who: whoSchema, ...stowed }),
  sheetEvent("item-edited", { who: whoSchema, ...edited }),
  sheetEvent("item-dropped", { who: whoSchema, name, quantity }),
  sheetEvent("item-given", { who: whoSchema, to: whoSchema, name, quantity }),
  /** Things that came into the stash from nobody, as loot does. */
  campaignEvent("stash-filled", stowed),
  campaignEvent("stash-edited", edited),
  campaignEvent("stash-dropped", { name, quantity }),
  campaignEvent("item-stashed", { who: whoSchema, name, quantity }),
  campaignEvent("item-unstashed", { who: whoSchema, name, quantity }),
] as const;
