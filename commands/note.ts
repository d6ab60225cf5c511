import type { Context } from "../src/engine/context.js";
import { showNotes } from "../src/engine/controls.js";
import { ALL } from "../src/engine/enrolment.js";
import { castInPlay } from "../src/engine/lookup.js";
import * as finding from "../src/features/notes/finding.js";
import * as screens from "../src/features/notes/screens.js";
import * as writing from "../src/features/notes/writing.js";
import { uploadedPicture } from "../src/features/uploads/transfers.js";
import { clip } from "../src/kit/clip.js";
import type { Upload } from "../src/kit/interaction.js";
import { boolean, choice, file, required, text } from "../src/kit/options.js";
import type { Handled } from "../src/kit/reply.js";
import { limits } from "../src/model/limits.js";
import type { Note } from "../src/model/notes.js";
import { refuse } from "../src/rules/refusal.js";
import { FORM_LENGTH } from "../src/ui/form-parts.js";
import { onForm } from "./shared/forms.js";
import { type CommandSet, command, group, on, type Reply } from "./shared/kit.js";
import { opens } from "./shared/openers.js";
import { LONG_TEXT, name } from "./shared/options.js";
import { afterReading, publicMessages } from "./shared/replies.js";
import { screen, standingFor } from "./shared/screens.js";
import { listOf, namesOf } from "./shared/suggest.js";

const { noteControls } = screens;

const title = required(name("Which note", (ctx) => namesOf(finding.readableNotes(ctx)).reverse()));
const players = listOf((ctx) => [...namesOf(castInPlay(ctx)), ALL]);

const picture = file("A picture to go with it: PNG, JPEG, GIF, WebP or AVIF");

const withPicture = (upload: Upload, change: (ctx: Context, bytes: Uint8Array) => Handled<Context>): Reply =>
  afterReading(() => uploadedPicture(upload, "handout"), change);

const shown = ({ id }: Note): Reply => ({ screen: noteControls.show.id({ note: id }) });

const posted = (ctx: Context, note: Note): Reply => publicMessages(...screens.noteCard(ctx, note));

/** It goes to the channel if it is for the table, and otherwise to the member alone. */
function add(ctx: Context, draft: writing.Draft): Reply {
  const note = writing.addNote(ctx, draft);
  return writing.readershipOf(ctx, draft.for) === "table" ? posted(ctx, note) : shown(note);
}

function share(ctx: Context, note: Note, target?: string): Reply {
  const pings = writing.shareNote(ctx, note, target);
  return pings.length > 0 ? { posts: screens.notePing(note, pings) } : posted(ctx, note);
}

function editForm(ctx: Context, note: Note): Reply {
  writing.requireMayChange(ctx, note);
  if (note.text.length > FORM_LENGTH)
    refuse("That note is too long for a form. Write it anew with /note add, and delete this one.");
  return { modal: screens.noteForm(note) };
}

export const noteCommands: CommandSet = {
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
      run(ctx, { picture: upload, ...draft }) {
        if (!upload && draft.text !== undefined) return add(ctx, draft);
        writing.draftNote(ctx, draft);
        if (!upload) return { modal: screens.newNoteForm(ctx, draft) };
        return withPicture(upload, (now, bytes) => add(now, { ...draft, picture: bytes }));
      },
    }),
    command({
      name: "show",
      description: "Read a note, by its title or by words from it",
      options: { title },
      run: (ctx, options) => shown(finding.findNoteToRead(ctx, options.title)),
    }),
    command({
      name: "share",
      description: "Hand a note to everyone, or to some players",
      at: "/sheet › Notes › (a note) › Hand to",
      options: { title, target: text("Who gets it, if not everyone. List several with commas", LONG_TEXT, players) },
      run: (ctx, options) => share(ctx, finding.findNote(ctx, options.title), options.target),
    }),
    command({
      name: "list",
      description: "List the notes that you may read",
      at: "/sheet › Notes",
      options: { search: text("Only those that hold these words", limits.note) },
      run: (_, { search }) => ({ screen: screens.notesId(search) }),
    }),
    command({
      name: "edit",
      description: "Change a note. With only a title, it opens a form",
      at: "/sheet › Notes › (a note) › Edit",
      options: {
        title,
        text: text("What it says from now on", limits.noteText),
        rename: name("Its new title"),
        for: choice("Who may read it", writing.readerships),
        picture,
        "no-picture": boolean("Take its picture away"),
      },
      run(ctx, { title: typed, rename, picture: upload, "no-picture": dropPicture, ...rest }) {
        const note = finding.findNote(ctx, typed);
        const changes = { ...rest, title: rename, dropPicture };
        writing.requireMayChange(ctx, note);
        if (upload)
          return withPicture(upload, (now, bytes) =>
            writing.editNote(now, finding.requireNote(now, note.id), { ...changes, picture: bytes }),
          );
        return Object.values(changes).some(Boolean) ? writing.editNote(ctx, note, changes) : editForm(ctx, note);
      },
    }),
    command({
      name: "delete",
      description: "Delete a note",
      at: "/sheet › Notes › (a note) › Delete",
      options: { title },
      run: (ctx, options) => writing.deleteNote(ctx, finding.findNote(ctx, options.title)),
    }),
  ]),
  controls: [
    on(noteControls.read, (ctx, { note }) => shown(finding.requireNote(ctx, note))),
    on(noteControls.pick, (ctx, _, { picked: [id = ""] }) => shown(finding.requireNote(ctx, id))),
    standingFor("note list", { ...screen(showNotes, screens.notesScreen), formerly: ["note-page"] }),
    screen(noteControls.show, screens.noteScreen),
    on(noteControls.add, (ctx) => ({ modal: screens.newNoteForm(ctx, {}) })),
    opens(noteControls.search, "note list", screens.searchForm),
    standingFor(
      "note edit",
      on(noteControls.edit, (ctx, { note }) => editForm(ctx, finding.requireNote(ctx, note))),
    ),
    opens(noteControls.options, "note edit", screens.optionsForm),
    opens(noteControls.hand, "note share", screens.handForm),
    opens(noteControls.remove, "note delete", (ctx, { note }) => ({
      given: { title: finding.titleOf(ctx, finding.requireNote(ctx, note)) },
    })),
    on(noteControls.share, (ctx, { note: id }) => {
      const note = finding.requireNote(ctx, id);
      const readers = JSON.stringify(note.audience);
      const reply = share(ctx, note);
      if (JSON.stringify(note.audience) === readers) refuse(`${note.title} has already been shared.`);
      return { ...reply, detached: true };
    }),
    onForm(
      noteControls.save,
      (ctx, { note: id }) => (id === undefined ? undefined : screens.noteForm(finding.requireNote(ctx, id))),
      (ctx, { note: id, for: readership }, fields) => {
        if (id === undefined)
          return add(ctx, {
            ...writing.readForm(ctx, fields),
            for: writing.readerships.find((one) => one === fields.for) ?? readership,
          });
        const note = finding.requireNote(ctx, id);
        return writing.editNote(ctx, note, writing.readForm(ctx, fields, note));
      },
    ),
  ],
  menus: [
    {
      name: "Save as note",
      on: "message",
      run(ctx, { text }) {
        if (text.trim() === "") refuse("That message has no text to keep. /note add takes a picture.");
        const title = writing.titleFrom(text);
        // The message may be from a place that the rest of the table cannot read.
        return { modal: screens.newNoteForm(ctx, { title, text: clip(text, FORM_LENGTH), for: "me" }) };
      },
    },
  ],
};
