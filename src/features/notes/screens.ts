/** A note, the list of them, and the forms that one is written in. */

import { z } from "zod";
import { isPersonal, isPublic, membersOf } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { numberArgument, showGmScreen, showNotes, showSheet } from "../../engine/controls.js";
import { ALL } from "../../engine/enrolment.js";
import { castInPlay } from "../../engine/lookup.js";
import type { MenuEntry } from "../../engine/passages.js";
import { clip } from "../../kit/clip.js";
import { control } from "../../kit/control.js";
import { choicesIn, type Fields } from "../../kit/form.js";
import type { Values } from "../../kit/interaction.js";
import type { File, Message, Modal } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import { limits } from "../../model/limits.js";
import type { Note } from "../../model/notes.js";
import { type Audience, idSchema } from "../../model/shapes.js";
import { refuse } from "../../rules/refusal.js";
import { counted } from "../../rules/words.js";
import { cardMessages } from "../../ui/card.js";
import { button, buttons, MENU_ENTRIES, waysTo } from "../../ui/components.js";
import * as part from "../../ui/form-parts.js";
import { publicly } from "../../ui/messages.js";
import type { Opening } from "../../ui/opening.js";
import { type Paged, pageOf, type Screen } from "../../ui/screen.js";
import { bold, dotted, member, plain, small } from "../../ui/text.js";
import { mayChange, readableNotes, requireNote, searchNotes, titleOf } from "./finding.js";
import { readNote } from "./words.js";
import { type Draft, readershipOf, readerships, requireMayChange, titleFrom } from "./writing.js";

const which = { note: idSchema };

export const noteControls = {
  show: control("note-show", { ...which, page: numberArgument.optional() }),
  read: readNote,
  pick: control("note-pick", {}),
  add: control("note-add", {}),
  search: control("note-search", {}),
  edit: control("note-edit", which),
  options: control("note-options", which),
  share: control("note-share", which),
  hand: control("note-hand", which),
  remove: control("note-delete", which),
  /** A form for a new note names none. */
  save: control("note-save", { note: idSchema.optional(), for: z.enum(readerships).optional() }),
};

const PAGE = 10;
/** A page of a note fits in a message even when every character of it is escaped. */
const PAGE_OF_TEXT = /[\s\S]{1,1600}$|[\s\S]{800,1600}(?=\s)|[\s\S]{1,1600}/gu;
const LONGEST_CARRIED = 50;
const MOST_HOLDERS = 20;

function readersOf(audience: Audience, namesHolders: boolean): string {
  if (isPublic(audience)) return "For the table";
  if (audience.to === "gms") return "🔒 For GMs";
  if (isPersonal(audience)) return "🔒 Hidden from GMs";
  const holders = membersOf(audience);
  if (!namesHolders || holders.length > MOST_HOLDERS) return "🔒 Not for the whole table";
  return `🔒 For ${["GMs", ...holders.map(member)].join(", ")}`;
}

function pictureOf({ records }: Context, { picture, title }: Note): File | undefined {
  const data = picture === undefined ? undefined : records.pictures.get(picture);
  return data && { name: "note.webp", data, description: `The picture of ${title}` };
}

const footerOf = ({ audience, author }: Note, namesHolders: boolean): string =>
  small(dotted([readersOf(audience, namesHolders), author && `by ${plain(author.name)}`]));

/** As the table sees it. */
export function noteCard(ctx: Context, note: Note): Message[] {
  const groups = [[note.text !== "" && plain(note.text), footerOf(note, false)]];
  return cardMessages([{ tone: "plain", heading: `📜 ${plain(note.title)}`, picture: pictureOf(ctx, note), groups }]);
}

export function noteScreen(ctx: Context, asked: { note: string } & Paged): Screen {
  const note = requireNote(ctx, asked.note);
  const ref = { note: note.id };
  const pages = [...(note.text.match(PAGE_OF_TEXT) ?? [])];
  const { shown, line, turns } = pageOf(pages, 1, asked.page, (page) => noteControls.show.id({ ...ref, page }));
  const [isEditor, isOwnSecret] = [mayChange(ctx, note), isPersonal(note.audience)];
  const mayHandOn = isEditor || !isOwnSecret;
  return {
    heading: `📜 ${plain(note.title)}`,
    picture: pictureOf(ctx, note),
    groups: [[...shown.map((text) => plain(text.trim())), footerOf(note, ctx.isGm), line]],
    rows: buttons(
      ...turns,
      isEditor && button("Edit", noteControls.edit.id(ref)),
      isEditor && !isPublic(note.audience) && !isOwnSecret && button("Share with everyone", noteControls.share.id(ref)),
      mayHandOn && button("Hand to…", noteControls.hand.id(ref)),
      isEditor && button("Readers and picture", noteControls.options.id(ref)),
      isEditor && button("Delete", noteControls.remove.id(ref), "grave"),
    ),
    back: showNotes.id({}),
  };
}

/** The whole channel sees the ping, so it does not give the title. */
export function notePing({ id }: Note, pings: string[]): Post[] {
  const rows = buttons(button("Read", readNote.id({ note: id }), "main"));
  return publicly([`📜 A note for ${pings.map(member).join(", ")}.`], { rows, pings });
}

/** A search rides in the list's id, so it is cut down to words that can. The list says which those are. */
export function notesId(search: string | undefined): string {
  const words = search?.replace(/[:<^~]/g, " ").trim();
  return showNotes.id({ search: words && clip(words, LONGEST_CARRIED, "") });
}

/** Newest first. */
export function notesScreen(ctx: Context, { page, search }: { search?: string | undefined } & Paged): Screen {
  const all = (search === undefined ? readableNotes(ctx) : searchNotes(ctx, search)).reverse();
  const { shown, line, turns } = pageOf(all, PAGE, page, (to) => showNotes.id({ page: to, search }));
  const notes = shown.map(({ id, name }) => ({ ...requireNote(ctx, id), title: name }));
  // A title that was made from the text has said its start already.
  const start = ({ title, text }: Note): string | false =>
    (text.includes("\n") || title !== titleFrom(text)) && plain(clip(text.replace(/\s+/g, " "), 50));
  const lock = ({ audience }: Note): string => (isPublic(audience) ? "" : "🔒 ");
  const lines = notes.map((note) => `- ${dotted([lock(note) + bold(note.title), start(note)])}`);
  const empty = search ? `None of your notes holds “${plain(search)}”.` : "No notes yet.";
  return {
    heading: all.length > 0 ? plain(`${counted(all.length, "note")}${search ? ` with “${search}”` : ""}`) : "Notes",
    groups: [[...(all.length > 0 ? lines : [empty]), line]],
    rows: [
      ...waysTo("Read a note", shown, (note) => noteControls.show.id({ note })),
      ...buttons(
        button("New note", noteControls.add.id({}), "main"),
        (all.length > 0 || !!search) && button("Search", noteControls.search.id({})),
        ...turns,
      ),
    ],
    back: (search ? showNotes : ctx.isGm ? showGmScreen : showSheet).id({}),
  };
}

export const searchForm = (): Opening => ({
  form: {
    title: "Search the notes",
    parts: [part.line({ id: "search", label: "Words to find", longest: LONGEST_CARRIED })],
  },
});

function readerEntries({ isGm }: Context, chosen?: string): MenuEntry[] {
  const labels = { table: "The whole table", gms: isGm ? "GMs" : "Me and the GMs", me: "Only me" };
  return Object.entries(labels).map(([value, label]) => ({ value, label, chosen: value === chosen }));
}

const wording = ({ title, text }: Partial<Omit<Draft, "picture">>): part.Part[] => [
  part.text({
    id: "text",
    label: "Text",
    hint: "Any word of it finds the note",
    value: text,
    longest: limits.noteText,
  }),
  part.line({ id: "title", label: "Title", hint: "What it is listed as", value: title, longest: limits.name }),
];

export function newNoteForm(ctx: Context, draft: Partial<Draft>): Modal {
  const readers = part.radio({
    id: "for",
    label: "Who may read it",
    entries: readerEntries(ctx, readershipOf(ctx, draft.for)),
  });
  return part.form("New note", noteControls.save.id({}), ...wording(draft), readers);
}

export const noteForm = (note: Note): Modal =>
  part.form("Edit the note", noteControls.save.id({ note: note.id }), ...wording(note));

export function optionsForm(ctx: Context, { note: id }: { note: string }): Opening {
  const note = requireNote(ctx, id);
  requireMayChange(ctx, note);
  const entries = readerEntries(ctx).filter(({ value }) => value !== "me" || note.author?.id === ctx.member.id);
  const parts = [
    part.menu({ id: "for", label: "Who may read it", placeholder: "As now", entries, optional: true }),
    part.upload({ id: "picture", label: note.picture ? "Another picture" : "A picture", optional: true }),
    !!note.picture && part.checkbox({ id: "no-picture", label: "Take its picture away" }),
  ];
  return { given: { title: titleOf(ctx, note) }, form: { title: note.title, parts }, edits: true };
}

export function handForm(ctx: Context, { note: id }: { note: string }): Opening {
  const note = requireNote(ctx, id);
  const others = castInPlay(ctx).filter(({ playerId }) => playerId !== ctx.member.id);
  const entries = [...others.map(({ name }) => ({ value: name, label: name })), { value: ALL, label: "Everyone" }];
  const parts = [
    part.menu({ id: "target", label: "Who gets it", entries, most: entries.length, optional: true }),
    part.member({ id: "members", label: "Or members with no character", most: MENU_ENTRIES, optional: true }),
  ];
  // With no target the action would share it with everyone.
  const values = ({ target, members }: Fields): Values => ({
    target: [...choicesIn(target), ...choicesIn(members).map(member)].join(", ") || refuse("Pick who gets it."),
  });
  return { given: { title: titleOf(ctx, note) }, form: { title: `Hand on ${note.title}`, parts }, values };
}
