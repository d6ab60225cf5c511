/** An entry of the log: the events of one interaction, and the dice that it drew. */
import { z } from "zod";
import { eventSchema } from "./events.js";

export const streams = ["open", "secret"] as const;
export type Stream = (typeof streams)[number];

/** All the dice that one interaction drew from one stream. */
const drawSchema = z.object({
  stream: z.enum(streams),
  number: z.number(),
  faces: z.array(z.number()),
  /** Absent when every die is a d6. */
  sides: z.array(z.number()).optional(),
  /** How many of the first faces were scripted at the practice table. */
  scripted: z.number().optional(),
});

export const entrySchema = z.object({
  at: z.number(),
  memberName: z.string(),
  channelId: z.string(),
  asGm: z.boolean(),
  events: z.array(eventSchema),
  draws: z.array(drawSchema),
  /** What undo can do with it: restore documents, only strike it out, or nothing. */
  undo: z.enum(["restores", "strikes", "never"]),
});

export type Draw = z.infer<typeof drawSchema>;
export type EntryDoc = z.infer<typeof entrySchema>;

export interface Entry extends EntryDoc {
  number: number;
  interactionId: string;
  /** Absent once the member has been forgotten. */
  memberId: string | undefined;
  undone: boolean;
}
