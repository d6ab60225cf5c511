/** Items, and the stash. */
import { z } from "zod";
import { itemSchema } from "./character.js";
import { whoSchema } from "./facts.js";
import { event } from "./shapes.js";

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
  event("items-taken", { who: whoSchema, ...stowed }),
  event("item-edited", { who: whoSchema, ...edited }),
  event("item-dropped", { who: whoSchema, name, quantity }),
  event("item-given", { who: whoSchema, to: whoSchema, name, quantity }),
  /** Things that came into the stash from nobody, as loot does. */
  event("stash-filled", stowed),
  event("stash-edited", edited),
  event("stash-dropped", { name, quantity }),
  event("item-stashed", { who: whoSchema, name, quantity }),
  event("item-unstashed", { who: whoSchema, name, quantity }),
] as const;
