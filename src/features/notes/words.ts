import { isPublic } from "../../engine/audience.js";
import { type Line, say, series, strong } from "../../engine/lines.js";
import type { Button, WordsFor } from "../../engine/passages.js";
import { control } from "../../kit/control.js";
import type { noteEvents } from "../../model/notes.js";
import { idSchema } from "../../model/shapes.js";

export const readNote = control("note", { note: idSchema });

const read = (note: string): Button => ({ label: "Read", id: readNote.id({ note }) });

const titled = (title: string | undefined): Line =>
  title === undefined ? say`A note` : say`The note ${strong(title)}`;

export const noteWords: WordsFor<typeof noteEvents> = {
  "note-added": ({ note }) => ({ line: say`📜 ${titled(note)} is written.` }),
  "note-edited": ({ note, noteId, audience }) => ({
    line: say`📜 ${titled(note)} is changed.`,
    button: isPublic(audience) ? read(noteId) : undefined,
  }),
  "note-shared": ({ note, noteId, to }) => ({
    line: say`📜 ${titled(note)} is shared with ${to ? series(to) : "everyone"}.`,
    button: to ? undefined : read(noteId),
  }),
  "note-taken-back": ({ note, from }) => ({
    line: say`📜 ${titled(note)} is taken back from ${from ? series(from) : "the table"}.`,
  }),
  "note-deleted": ({ note }) => ({ line: say`📜 ${titled(note)} is deleted.` }),
};
