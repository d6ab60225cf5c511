/** Writing, changing, sharing and deleting notes. */
import { EVERYONE, GMS, isIn, isPersonal, isPublic, membersOf, toMembers } from "../../engine/audience.js";
import { type Context, newId } from "../../engine/context.js";
import { ALL } from "../../engine/enrolment.js";
import { requireRoomForNote } from "../../engine/limits.js";
import { findOne, isAll, memberMentioned, namesListed } from "../../engine/lookup.js";
import { whoIs } from "../../model/character.js";
import type { Events } from "../../model/events.js";
import type { Who } from "../../model/facts.js";
import { limits } from "../../model/limits.js";
import { exactly, nameSchema, sameName, startOf } from "../../model/names.js";
import type { Note } from "../../model/notes.js";
import type { Audience } from "../../model/shapes.js";
import { freeName } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { mayChange, readableNotes } from "./finding.js";

export const readerships = ["table", "me", "gms"] as const;
type Readership = (typeof readerships)[number];

export interface Draft {
  title: string;
  text?: string;
  for?: Readership;
  picture?: Uint8Array;
}

function about({ id, title, author, coWritten }: Note): Pick<Events["note-added"], "noteId" | "note" | "author"> {
  const player =
    author && !author.isGm && !coWritten ? ({ is: "member", id: author.id, name: author.name } as const) : undefined;
  return { noteId: id, note: title, author: player };
}

export const readershipOf = ({ isGm }: Context, typed: Readership | undefined): Readership =>
  typed ?? (isGm ? "gms" : "table");

/** In a private encounter, the table is those who are in it. The other two take a note from whoever else had it. */
function audienceFor(ctx: Context, readership: Readership, former: Audience = GMS): Audience {
  const { audience, member, isGm } = ctx;
  if (readership === "me") return { to: "only", members: [member.id] };
  if (readership === "gms") return isGm ? GMS : toMembers(member.id);
  return isPublic(audience) || isPublic(former) ? EVERYONE : toMembers(...membersOf(former), ...membersOf(audience));
}

const otherNotes = (ctx: Context, id?: string): { name: string }[] =>
  readableNotes(ctx).filter((other) => other.id !== id);

function requireFreeTitle(ctx: Context, title: string, id?: string): void {
  const taken = exactly(title, otherNotes(ctx, id));
  if (taken) refuse(`There is already a note called ${taken.name}. Give another title, or use /note edit.`);
}

/** Every check of a new note, so that nobody fills in a form for nothing. */
export function draftNote(ctx: Context, { title, text = "", for: readership }: Draft): Note {
  requireFreeTitle(ctx, title);
  const author = { id: ctx.member.id, name: ctx.member.name, isGm: ctx.isGm };
  const audience = audienceFor(ctx, readershipOf(ctx, readership));
  const note = { id: newId(), title, text, author, audience };
  requireRoomForNote(ctx.records, note, 1);
  return note;
}

const LONGEST_MADE_TITLE = 40;

/** The start of the first line, without its Markdown. */
export function titleFrom(text: string): string {
  const [first = ""] = text.trim().split("\n");
  const whole = first.replace(/[*_#`>|~]/g, "").trim();
  return whole.length > LONGEST_MADE_TITLE
    ? `${startOf(whole, LONGEST_MADE_TITLE - 1).replace(/\s+\S*$/, "")}…`
    : whole;
}

/** What a form holds. A title that is taken gets a number, since a refusal would lose the text. */
export function readForm(ctx: Context, fields: Record<string, string>, note?: Note): Draft {
  const typed = nameSchema.safeParse(fields.title);
  const text = (fields.text ?? "")
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ")
    .trim();
  if ([...text].length > limits.noteText) refuse(`A note can be at most ${limits.noteText} characters long.`);
  const title = typed.data ?? note?.title ?? nameSchema.safeParse(titleFrom(text)).data ?? "Untitled";
  return { title: title === note?.title ? title : freeName(title, otherNotes(ctx, note?.id)), text };
}

function keepPicture({ records: { pictures } }: Context, bytes: Uint8Array): string {
  pictures.sweep();
  return pictures.add(bytes);
}

/** The reply is the note itself, so the event is only logged. */
export function addNote(ctx: Context, draft: Draft): Note {
  const picture = draft.picture && keepPicture(ctx, draft.picture);
  const note = ctx.records.notes.put({ ...draftNote(ctx, draft), picture });
  const audience = readershipOf(ctx, draft.for) === "table" ? ctx.audience : note.audience;
  ctx.quietly(() => ctx.emit({ type: "note-added", ...about(note) }, audience));
  return note;
}

export function requireMayChange(ctx: Context, note: Note): void {
  if (mayChange(ctx, note)) return;
  if (isPersonal(note.audience))
    refuse(`${note.title} is someone else's own note, so only they can change it or hand it on.`);
  refuse(`Only whoever wrote ${note.title}, or a GM, can change it.`);
}

export function editNote(ctx: Context, note: Note, changes: Partial<Draft> & { dropPicture?: boolean }): void {
  requireMayChange(ctx, note);
  const { title = note.title, text = note.text, for: readership } = changes;
  if (!sameName(title, note.title)) requireFreeTitle(ctx, title, note.id);
  if (readership === "me" && note.author?.id !== ctx.member.id)
    refuse("Only whoever wrote a note can keep it to themselves.");
  const former = note.audience;
  const audience = readership ? audienceFor(ctx, readership, former) : former;
  const kept = changes.dropPicture ? undefined : note.picture;
  const picture = changes.picture ? keepPicture(ctx, changes.picture) : kept;
  const rewritten = title !== note.title || text !== note.text || picture !== note.picture;
  if (rewritten && note.author && note.author.id !== ctx.member.id) note.coWritten = true;
  Object.assign(note, { title, text, audience, picture });
  if (readership === "table" && !isPublic(former)) ctx.emit({ type: "note-shared", ...about(note) });
  else ctx.emit({ type: "note-edited", ...about(note) }, audience);
  emitTakenBack(ctx, note, former);
}

const hears = ({ campaign }: Context, id: string, audience: Audience): boolean =>
  isIn(audience, { id, isGm: campaign.gms.includes(id) });

/** Only whoever took it back is told from whom, with the GMs if they may read it. */
function emitTakenBack(ctx: Context, note: Note, former: Audience): void {
  const lost = membersOf(former).filter((id) => id !== ctx.member.id && !hears(ctx, id, note.audience));
  if (isPublic(former) ? isPublic(note.audience) : lost.length === 0) return;
  const from = isPublic(former) ? undefined : lost.map((id) => ({ is: "member", id }) as const);
  ctx.emit({ type: "note-taken-back", ...about(note), from }, note.audience);
}

export function deleteNote(ctx: Context, note: Note): void {
  requireMayChange(ctx, note);
  ctx.records.notes.remove(note.id);
  ctx.emit({ type: "note-deleted", ...about(note) }, note.audience);
}

/** A member needs no character to be handed a note. */
function findRecipient(ctx: Context, typed: string): { memberId: string; who: Who } {
  const id = memberMentioned(typed);
  if (id) return { memberId: id, who: { is: "member", id } };
  const character = findOne(ctx, typed);
  const memberId = character.playerId ?? refuse(`${character.name} is an NPC. Name a player's character.`);
  return { memberId, who: whoIs(character) };
}

/** Whoever was handed a note may hand it on. Gives the members to ping, who are none if it goes to everyone. */
export function shareNote(ctx: Context, note: Note, target: string = ALL): string[] {
  if (isPersonal(note.audience)) requireMayChange(ctx, note);
  const names = namesListed(target, ctx.records.cast());
  if (names.some(isAll)) {
    note.audience = audienceFor(ctx, "table", note.audience);
    ctx.quietly(() => ctx.emit({ type: "note-shared", ...about(note) }));
    return [];
  }
  const recipients = names.map((name) => findRecipient(ctx, name));
  const ids = [...new Set(recipients.map(({ memberId }) => memberId))];
  if (ids.length === 0) refuse("Name a character, or leave out target to share it with everyone.");
  if (!ids.every((id) => hears(ctx, id, ctx.audience)))
    refuse("The ping would bring an outsider into this private encounter. Share the note from another channel.");
  const members = [...new Set([...membersOf(note.audience), ...ids])];
  if (members.length > limits.noteReaders)
    refuse(`A note can be handed to ${limits.noteReaders} members. Name fewer, or share it with everyone.`);
  const to = isPersonal(note.audience) ? "only" : "members";
  if (!isPublic(note.audience)) note.audience = { to, members };
  // Those who already had it do not learn who else does.
  const told: Audience = { to, members: [...new Set([ctx.member.id, ...ids])] };
  ctx.emit({ type: "note-shared", ...about(note), to: recipients.map(({ who }) => who) }, told);
  return ids;
}
