import { z } from "zod";
import { event } from "./shapes.js";

const mark = { session: z.number(), name: z.string().optional() };

export const sessionEvents = [event("session-started", mark), event("session-ended", mark)] as const;
