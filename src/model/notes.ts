/** A note is a document of its own: a clue, a piece of lore or a handout. */
import { z } from "zod";
import { noteSchema, whoSchema } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema } from "./names.js";
import { audienceSchema, event, idSchema, memberIdSchema, pictureKeySchema } from "./shapes.js";

export const noteDocumentSchema = z.object({
  id: idSchema,
  title: nameSchema,
  text: z.string().refine((text) => [...text].length <= limits.noteText, `is over ${limits.noteText} characters long`),
  picture: pictureKeySchema.optional(),
  /** Absent once they have been forgotten. */
  author: z.object({ id: memberIdSchema, name: z.string().max(200), isGm: z.boolean() }).optional(),
  /** Someone else has changed its words or picture, so it stays when its author is forgotten. */
  coWritten: z.boolean().optional(),
  audience: audienceSchema,
});

export type Note = z.infer<typeof noteDocumentSchema>;

/** `note` is the title and `author` a player who wrote it, in the shapes that erasure finds. No event holds the text. */
const about = { noteId: idSchema, note: noteSchema, author: whoSchema.optional() };

export const noteEvents = [
  event("note-added", about),
  event("note-edited", about),
  /** With no `to`, it went to everyone. */
  event("note-shared", { ...about, to: z.array(whoSchema).optional() }),
  /** With no `from`, everyone could read it until now. */
  event("note-taken-back", { ...about, from: z.array(whoSchema).optional() }),
  event("note-deleted", about),
] as const;
