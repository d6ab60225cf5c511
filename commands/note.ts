import * as finding from "../src/campaign/notes/finding.js";
import type { Note } from "../src/campaign/notes/stored.js";
import * as writing from "../src/campaign/notes/writing.js";
import { isPersonal, isPublic } from "../src/engine/audience.js";
import { ALL } from "../src/engine/enrolment.js";
import { castInPlay } from "../src/engine/lookup.js";
import type { Table } from "../src/engine/table.js";
import { uploadedPicture } from "../src/files/index.js";
import type { Upload } from "../src/kit/interaction.js";
import { boolean, choice, file, required, text } from "../src/kit/options.js";
import type { Handled } from "../src/kit/reply.js";
import { limits } from "../src/rules/limits.js";
import { refuse } from "../src/rules/refusal.js";
import { FORM_LENGTH } from "../src/views/components.js";
import { noteCard, noteControls, noteForm, noteList, notePing } from "../src/views/notes.js";
import { onEdit } from "./shared/forms.js";
import { command, type Feature, group, on, type Reply } from "./shared/kit.js";
import { LONG_TEXT, name } from "./shared/options.js";
import { afterReading, privateMessages, publicMessages } from "./shared/replies.js";
import { listOf, namesOf } from "./shared/suggest.js";

const title = required(name("Which note", (table) => namesOf(finding.readableNotes(table)).reverse()));
const players = listOf((table) => [...namesOf(castInPlay(table)), ALL]);

const picture = file("A picture to go with it: PNG, JPEG, GIF, WebP or AVIF");

const pictureOf = ({ records }: Table, note: Note): Uint8Array | undefined =>
  note.picture === undefined ? undefined : records.pictures.get(note.picture);

const withPicture = (upload: Upload, change: (table: Table, bytes: Uint8Array) => Handled<Table>): Reply =>
  afterReading(() => uploadedPicture(upload, "handout"), change);

function shown(table: Table, note: Note): Reply {
  const edit = finding.mayChange(table, note);
  const share = edit && !isPublic(note.audience) && !isPersonal(note.audience);
  return privateMessages(...noteCard(note, pictureOf(table, note), { edit, share, holders: table.isGm }));
}

const posted = (table: Table, note: Note): Reply => publicMessages(...noteCard(note, pictureOf(table, note), {}));

/** It goes to the channel if it is for the table, and otherwise to the member alone. */
function add(table: Table, draft: writing.Draft): Reply {
  return (writing.readershipOf(table, draft.for) === "table" ? posted : shown)(table, writing.addNote(table, draft));
}

function share(table: Table, note: Note, target?: string): Reply {
  const pings = writing.shareNote(table, note, target);
  return pings.length > 0 ? { posts: notePing(note, pings) } : posted(table, note);
}

function editForm(table: Table, note: Note): Reply {
  writing.requireMayChange(table, note);
  if (note.text.length > FORM_LENGTH) refuse("That note is too long for a form. Use /note edit with its text option.");
  return { modal: noteForm(note, note.id) };
}

export const noteFeature: Feature = {
  command: group("note", "Clues, lore and handouts", [
    command({
      name: "add",
      description: "Write a note. With no text and no picture, it opens a form",
      options: {
        title: required(name("What to call it")),
        text: text("What it says", limits.noteText),
        for: choice("Who may read it: gms by default for a GM, and table for a player", writing.readerships),
        picture,
      },
      run(table, { picture: upload, ...draft }) {
        if (!upload && draft.text !== undefined) return add(table, draft);
        writing.draftNote(table, draft);
        if (!upload) return { modal: noteForm(draft) };
        return withPicture(upload, (now, bytes) => add(now, { ...draft, picture: bytes }));
      },
    }),
    command({
      name: "show",
      description: "Read a note, by its title or by words from it",
      options: { title },
      run: (table, options) => shown(table, finding.findNoteToRead(table, options.title)),
    }),
    command({
      name: "share",
      description: "Hand a note to everyone, or to some players",
      options: { title, target: text("Who gets it, if not everyone. List several with commas", LONG_TEXT, players) },
      run: (table, options) => share(table, finding.findNote(table, options.title), options.target),
    }),
    command({
      name: "list",
      description: "List the notes that you may read",
      options: { search: text("Only those that hold these words", limits.note) },
      run: (table, { search }) => privateMessages(noteList(finding.listNotes(table, search), search)),
    }),
    command({
      name: "edit",
      description: "Change a note. With only a title, it opens a form",
      options: {
        title,
        text: text("What it says from now on", limits.noteText),
        rename: name("Its new title"),
        for: choice("Who may read it", writing.readerships),
        picture,
        "no-picture": boolean("Take its picture away"),
      },
      run(table, { title: typed, rename, picture: upload, "no-picture": dropPicture, ...rest }) {
        const note = finding.findNote(table, typed);
        const changes = { ...rest, title: rename, dropPicture };
        writing.requireMayChange(table, note);
        if (upload)
          return withPicture(upload, (now, bytes) =>
            writing.editNote(now, finding.requireNote(now, note.id), { ...changes, picture: bytes }),
          );
        return Object.values(changes).some(Boolean) ? writing.editNote(table, note, changes) : editForm(table, note);
      },
    }),
    command({
      name: "delete",
      description: "Delete a note",
      options: { title },
      run: (table, options) => writing.deleteNote(table, finding.findNote(table, options.title)),
    }),
  ]),
  controls: [
    on(noteControls.read, (table, { note }) => shown(table, finding.requireNote(table, note))),
    on(noteControls.pick, (table, _, { picked: [id = ""] }) => shown(table, finding.requireNote(table, id))),
    on(noteControls.turn, (table, { page, search }) => ({
      update: noteList(finding.listNotes(table, search, page), search),
    })),
    on(noteControls.edit, (table, { note }) => editForm(table, finding.requireNote(table, note))),
    on(noteControls.share, (table, { note: id }) => {
      const note = finding.requireNote(table, id);
      const readers = JSON.stringify(note.audience);
      const reply = share(table, note);
      if (JSON.stringify(note.audience) === readers) refuse(`${note.title} has already been shared.`);
      return { ...reply, detached: true };
    }),
    onEdit(
      noteControls.save,
      (table, { note: id }) => (id === undefined ? undefined : noteForm(finding.requireNote(table, id), id)),
      (table, { note: id, for: readership }, fields) => {
        const note = id === undefined ? undefined : finding.requireNote(table, id);
        const draft = writing.readForm(table, fields, note);
        if (note) return writing.editNote(table, note, draft);
        return add(table, { ...draft, for: readership });
      },
    ),
  ],
};
