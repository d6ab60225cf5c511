/** Text as messages. What is too long for one flows into the next, so nothing fails and nothing is dropped. */

import { CONTENT_LIMIT, clip } from "../kit/clip.js";
import type { File, Message, Row } from "../kit/message.js";
import type { Post } from "../kit/reply.js";
import { withoutLineMarks } from "./text.js";

/** Discord refuses a message that may notify more. */
const MOST_PINGS = 100;

/** Lines, or blocks of lines that should stay together. What is absent is left out. */
export type Text = (string | false | undefined)[];

export interface Extras {
  rows?: Row[] | undefined;
  files?: File[] | undefined;
  /** The only members that the message may notify. */
  pings?: string[] | undefined;
}

/** Packs blocks into as few parts as the limit allows. */
export function pack(text: Text, limit: number): string[] {
  const parts: string[] = [];
  for (const piece of text.flatMap((block) => (typeof block === "string" ? split(block, limit) : []))) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + piece.length < limit) parts[parts.length - 1] = `${last}\n${piece}`;
    else parts.push(piece);
  }
  return parts.filter((part) => part.trim() !== "");
}

function split(block: string, limit: number): string[] {
  if (block.length <= limit) return [block];
  const head = clip(block, limit, "");
  const breaks = ["\n", ", ", " · ", " "].map((mark) => head.lastIndexOf(mark) + mark.length);
  const at = breaks.find((end) => end > limit / 2) ?? head.length;
  // A cut within a line makes a new line, which may start inside someone's text.
  const rest = block.slice(at).replace(/^.*/, (line) => (block[at - 1] === "\n" ? line : withoutLineMarks(line)));
  return [block.slice(0, at).trimEnd(), ...split(rest, limit)];
}

/** Buttons and files go on the last message. */
export function messages(text: Text, { rows, files, pings = [] }: Extras = {}): Message[] {
  return pack(text, CONTENT_LIMIT).map((content, at, all) => {
    const users = pings.filter((id) => content.includes(`<@${id}>`)).slice(0, MOST_PINGS);
    const message = { content, allowed_mentions: users.length > 0 ? { parse: [], users } : { parse: [] } };
    return at < all.length - 1 ? message : { ...message, components: rows, files };
  });
}

export function publicly(text: Text, extras?: Extras, channelId?: string): Post[] {
  return messages(text, extras).map((message) => ({ message, channelId }));
}

export function privately(text: Text, extras?: Extras): Post[] {
  return messages(text, extras).map((message) => ({ message, private: true }));
}

export const joinedLines = (text: Text): string => text.filter((line) => typeof line === "string").join("\n");

/** One message that is redrawn in place. Its view must keep it within the limit. */
export function panel(text: Text, rows: Row[] = []): Message {
  return { content: clip(joinedLines(text), CONTENT_LIMIT), ...withRows(rows) };
}

/** Changes a message's buttons and leaves its text. */
export function withRows(rows: Row[]): Message {
  return { components: rows, allowed_mentions: { parse: [] } };
}
