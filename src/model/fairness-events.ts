/** Sealing and unsealing the dice. */

import { z } from "zod";
import { event, final } from "./shapes.js";

export const fairnessEvents = [
  event("sealed", { final, hash: z.string(), firstRoll: z.number(), secretHash: z.string() }),
  /** `hash` is the new seed's. */
  event("unsealed", { final, stream: z.enum(["open", "secret"]), hash: z.string() }),
] as const;
