/** An entry of the log: what one interaction did, told in beats. Replies, history, statistics and proofs all read it. */
import { z } from "zod";

export const streams = ["open", "secret"] as const;
export type Stream = (typeof streams)[number];

/** A character in a sentence. It stays apart from the words, so that it can be masked or erased. */
const mentionSchema = z.object({
  id: z.string(),
  name: z.string(),
  playerId: z.string().optional(),
  hidden: z.boolean().optional(),
});

const lineSchema = z.array(
  z.union([
    z.string(),
    mentionSchema,
    z.object({ strong: z.string() }),
    z.object({ memberId: z.string() }),
    z.object({ roleId: z.string() }),
    z.object({ channelId: z.string() }),
  ]),
);

const thrownSchema = z.object({
  /** Whose dice these are, where a beat has more than one side. */
  label: lineSchema.optional(),
  /** Whose luck they count toward. */
  playerId: z.string().optional(),
  npc: z.boolean().optional(),
  sum: z.string(),
  tribulations: z.array(z.string()).optional(),
  roll: z.object({
    waves: z.array(z.array(z.number())),
    successes: z.number(),
    successOn: z.number(),
    explodes: z.boolean(),
  }),
});

const topics = [
  "roll",
  "fear",
  "attack",
  "guard",
  "harm",
  "injury",
  "down",
  "heal",
  "time",
  "goal",
  "level",
  "undo",
] as const;

const beatSchema = z.object({
  line: lineSchema,
  topic: z.enum(topics).optional(),
  note: z.string().optional(),
  thrown: z.array(thrownSchema).optional(),
  /** The members beside GMs who may read it. Absent is everyone. */
  readers: z.array(z.string()).optional(),
});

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

export const entrySchema = z.compile(
  z.object({
    version: z.literal(1),
    at: z.number(),
    memberName: z.string(),
    channelId: z.string(),
    asGm: z.boolean(),
    beats: z.array(beatSchema),
    draws: z.array(drawSchema),
    /** What undo can do with it: restore documents, only strike it out, or nothing. */
    undo: z.enum(["restores", "strikes", "never"]),
  }),
);

export type Mention = z.infer<typeof mentionSchema>;
export type Line = z.infer<typeof lineSchema>;
export type Thrown = z.infer<typeof thrownSchema>;
export type Topic = (typeof topics)[number];
export type Beat = z.infer<typeof beatSchema>;
export type Draw = z.infer<typeof drawSchema>;
export type EntryDoc = z.infer<typeof entrySchema>;

export interface Entry extends EntryDoc {
  number: number;
  interactionId: string;
  /** Absent once the member has been forgotten. */
  memberId: string | undefined;
  readers: string[] | undefined;
  undone: boolean;
}
