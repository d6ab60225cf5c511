/** Writing, changing, sharing and deleting notes. */
import {
  EVERYONE,
  GMS,
  isIn,
  isPersonal,
  isPublic,
  membersOf,
  toMembers,
  withoutMember,
} from "../../engine/audience.js";
import { ALL } from "../../engine/enrolment.js";
import { findOne, isAll, memberMentioned, namesListed } from "../../engine/lookup.js";
import { requireRoomForNote } from "../../engine/room.js";
import { newId, type Table } from "../../engine/table.js";
import { type Who, whoIs } from "../../rules/facts.js";
import { limits } from "../../rules/limits.js";
import { exactly, freeName, nameSchema, sameName } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import type { Audience } from "../../rules/shapes.js";
import type { Events } from "../../store/event.js";
import { mayChange, readableNotes } from "./finding.js";
import type { Note } from "./stored.js";

export const readerships = ["table", "me", "gms"] as const;
export type Readership = (typeof readerships)[number];

export interface Draft {
  title: string;
  text?: string | undefined;
  for?: Readership | undefined;
  picture?: Uint8Array | undefined;
}

function about({ id, title, author, coWritten }: Note): Pick<Events["note-added"], "noteId" | "note" | "author"> {
  const player =
    author && !author.isGm && !coWritten ? ({ is: "member", id: author.id, name: author.name } as const) : undefined;
  return { noteId: id, note: title, author: player };
}

export const readershipOf = ({ isGm }: Table, typed: Readership | undefined): Readership =>
  typed ?? (isGm ? "gms" : "table");

/** In a private encounter, the table is those who are in it. The other two take a note from whoever else had it. */
function audienceFor(table: Table, readership: Readership, former: Audience = GMS): Audience {
  const { audience, member, isGm } = table;
  if (readership === "me") return { to: "only", members: [member.id] };
  if (readership === "gms") return isGm ? GMS : toMembers(member.id);
  return isPublic(audience) || isPublic(former) ? EVERYONE : toMembers(...membersOf(former), ...membersOf(audience));
}

const otherNotes = (table: Table, id?: string): { name: string }[] =>
  readableNotes(table).filter((other) => other.id !== id);

function requireFreeTitle(table: Table, title: string, id?: string): void {
  const taken = exactly(title, otherNotes(table, id));
  if (taken) refuse(`There is already a note called ${taken.name}. Give another title, or use /note edit.`);
}

/** Every check of a new note, so that nobody fills in a form for nothing. */
export function draftNote(table: Table, { title, text = "", for: readership }: Draft): Note {
  requireFreeTitle(table, title);
  const author = { id: table.member.id, name: table.member.name, isGm: table.isGm };
  const audience = audienceFor(table, readershipOf(table, readership));
  const note = { id: newId(), title, text, author, audience };
  requireRoomForNote(table.records, note, 1);
  return note;
}

/** What a form holds. A title that is taken gets a number, since a refusal would lose the text. */
export function readForm(table: Table, fields: Record<string, string>, note?: Note): Draft {
  const typed = nameSchema.safeParse(fields.title);
  const title = typed.data ?? note?.title ?? "Untitled";
  const text = (fields.text ?? "")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .trim();
  if ([...text].length > limits.noteText) refuse(`A note can be at most ${limits.noteText} characters long.`);
  return { title: title === note?.title ? title : freeName(title, otherNotes(table, note?.id)), text };
}

function keepPicture({ records: { pictures } }: Table, bytes: Uint8Array): string {
  pictures.sweep();
  return pictures.add(bytes);
}

/** The reply is the note itself, so the event is only logged. */
export function addNote(table: Table, draft: Draft): Note {
  const picture = draft.picture && keepPicture(table, draft.picture);
  const note = table.records.notes.put({ ...draftNote(table, draft), picture });
  const audience = readershipOf(table, draft.for) === "table" ? table.audience : note.audience;
  table.quietly(() => table.emit({ type: "note-added", ...about(note) }, audience));
  return note;
}

export function requireMayChange(table: Table, note: Note): void {
  if (mayChange(table, note)) return;
  if (isPersonal(note.audience))
    refuse(`${note.title} is someone else's own note, so only they can change it or hand it on.`);
  refuse(`Only whoever wrote ${note.title}, or a GM, can change it.`);
}

export function editNote(
  table: Table,
  note: Note,
  changes: Partial<Draft> & { dropPicture?: boolean | undefined },
): void {
  requireMayChange(table, note);
  const { title = note.title, text = note.text, for: readership } = changes;
  if (!sameName(title, note.title)) requireFreeTitle(table, title, note.id);
  if (readership === "me" && note.author?.id !== table.member.id)
    refuse("Only whoever wrote a note can keep it to themselves.");
  const former = note.audience;
  const audience = readership ? audienceFor(table, readership, former) : former;
  const kept = changes.dropPicture ? undefined : note.picture;
  const picture = changes.picture ? keepPicture(table, changes.picture) : kept;
  const rewritten = title !== note.title || text !== note.text || picture !== note.picture;
  if (rewritten && note.author && note.author.id !== table.member.id) note.coWritten = true;
  Object.assign(note, { title, text, audience, picture });
  if (readership === "table" && !isPublic(former)) table.emit({ type: "note-shared", ...about(note) });
  else table.emit({ type: "note-edited", ...about(note) }, audience);
  emitTakenBack(table, note, former);
}

/** Only whoever took it back is told from whom, with the GMs if they may read it. */
function emitTakenBack(table: Table, note: Note, former: Audience): void {
  const { member, campaign } = table;
  const lost = membersOf(former).filter(
    (id) => id !== member.id && !isIn(note.audience, { id, isGm: campaign.gms.includes(id) }),
  );
  if (isPublic(former) ? isPublic(note.audience) : lost.length === 0) return;
  const from = isPublic(former) ? undefined : lost.map((id) => ({ is: "member", id }) as const);
  table.emit({ type: "note-taken-back", ...about(note), from }, note.audience);
}

export function deleteNote(table: Table, note: Note): void {
  requireMayChange(table, note);
  table.records.notes.remove(note.id);
  table.emit({ type: "note-deleted", ...about(note) }, note.audience);
}

/** A member needs no character to be handed a note. */
function findRecipient(table: Table, typed: string): { memberId: string; who: Who } {
  const id = memberMentioned(typed);
  if (id) return { memberId: id, who: { is: "member", id } };
  const character = findOne(table, typed);
  const memberId = character.playerId ?? refuse(`${character.name} is an NPC. Name a player's character.`);
  return { memberId, who: whoIs(character) };
}

/** Whoever was handed a note may hand it on. Gives the members to ping, who are none if it goes to everyone. */
export function shareNote(table: Table, note: Note, target: string = ALL): string[] {
  if (isPersonal(note.audience)) requireMayChange(table, note);
  const names = namesListed(target, table.records.cast());
  if (names.some(isAll)) {
    note.audience = audienceFor(table, "table", note.audience);
    table.quietly(() => table.emit({ type: "note-shared", ...about(note) }));
    return [];
  }
  const recipients = names.map((name) => findRecipient(table, name));
  const ids = [...new Set(recipients.map(({ memberId }) => memberId))];
  if (ids.length === 0) refuse("Name a character, or leave out target to share it with everyone.");
  if (!ids.every((id) => isIn(table.audience, { id, isGm: table.campaign.gms.includes(id) })))
    refuse("The ping would bring an outsider into this private encounter. Share the note from another channel.");
  const members = [...new Set([...membersOf(note.audience), ...ids])];
  if (members.length > limits.noteReaders)
    refuse(`A note can be handed to ${limits.noteReaders} members. Leave out target to share it with everyone.`);
  const to = isPersonal(note.audience) ? "only" : "members";
  if (!isPublic(note.audience)) note.audience = { to, members };
  // Those who already had it do not learn who else does.
  const told: Audience = { to, members: [...new Set([table.member.id, ...ids])] };
  table.emit({ type: "note-shared", ...about(note), to: recipients.map(({ who }) => who) }, told);
  return ids;
}

/** Erases a member's notes, but for those that they wrote as a GM or that another has added to, which lose their name. */
export function eraseNotes({ records, member }: Table): void {
  for (const note of records.notes.holding(member.id)) {
    const { author, audience } = note;
    const theirs = author?.id === member.id;
    if (theirs) note.author = undefined;
    note.audience = withoutMember(audience, member.id);
    if (theirs && (isPersonal(audience) || !(author.isGm || note.coWritten))) records.notes.remove(note.id);
  }
}
