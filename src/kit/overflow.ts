/** Keeps a reply to a few messages. Text that would take more is attached, for the same readers, with its pings and buttons. */
import { CONTENT_LIMIT } from "./clip.js";
import { isLaidOut } from "./layout.js";
import type { Message } from "./message.js";
import type { Post } from "./reply.js";

/** One fewer than an interaction may send, which leaves one for a notice or a board. */
export const MOST_POSTS = 4;

/** As many mentions as fit in a message beside the note. */
const MOST_PINGS = 75;
/** Left free for the warning that delivery adds if the file cannot be attached. */
const MARGIN = 120;
const FILE_BYTES = 8 * 1024 * 1024;
const NOTE = "-# … Shortened to fit. The file has all of it.";

/** One text that flows over several messages. Only its last has buttons or files. */
type Flow = Post[];

/** Each flow keeps at least one message, so a view must not make more than five. */
export function fitPosts(posts: Post[], room: number): Post[] {
  if (posts.length <= room) return posts;
  const shares = flowsOf(posts).map((flow) => ({ flow, count: 1 }));
  const publicFirst = shares.toSorted((a, b) => +!!a.flow[0]?.private - +!!b.flow[0]?.private);
  let spare = room - shares.length;
  // A short flow is kept whole where it can be, and the rest of the room goes to what the table reads.
  for (const whole of [true, false]) {
    for (const share of publicFirst) {
      const wanted = share.flow.length - share.count;
      const given = Math.max(0, whole && wanted > spare ? 0 : Math.min(wanted, spare));
      share.count += given;
      spare -= given;
    }
  }
  return shares.flatMap(({ flow, count }) => shorten(flow, count));
}

function flowsOf(posts: Post[]): Flow[] {
  const starts = [...posts.entries()].flatMap(([at, post]) => (flowsInto(posts[at - 1], post) ? [] : at));
  return starts.map((start, at) => posts.slice(start, starts[at + 1]));
}

function flowsInto(before: Post | undefined, post: Post): boolean {
  if (!before || !before.private !== !post.private || before.channelId !== post.channelId) return false;
  const { components, files } = before.message;
  return !components?.length && !files?.length && !isLaidOut(post.message);
}

const pingsOf = ({ message }: Post): string[] => message.allowed_mentions.users ?? [];
const textOf = (posts: Post[]): string => posts.map(({ message }) => message.content ?? "").join("\n");

function shorten(flow: Flow, count: number): Post[] {
  const last = flow.at(-1);
  if (!last || flow.length <= count) return flow;
  // Where one message could not ping everyone, those that ping are the ones to keep.
  const crowded = new Set(flow.flatMap(pingsOf)).size > MOST_PINGS;
  const byWorth = crowded ? flow.slice(0, -1).sort((a, b) => pingsOf(b).length - pingsOf(a).length) : flow;
  const kept = new Set(byWorth.slice(0, count - 1));
  const rest = flow.filter((post) => !kept.has(post));

  const users = [...new Set(rest.flatMap(pingsOf))].slice(0, MOST_PINGS);
  const message: Message = {
    ...last.message,
    content: excerpt(textOf(rest), users),
    allowed_mentions: users.length > 0 ? { parse: [], users } : { parse: [] },
    files: [...(last.message.files ?? []), { name: "reply.md", data: fileOf(textOf(flow)) }],
  };
  return [...flow.filter((post) => kept.has(post)), { ...last, message }];
}

/** Its first and last lines, then a mention of everyone to be pinged whom those leave out. */
function excerpt(text: string, users: string[]): string {
  const mentions = users.map((id) => `<@${id}>`);
  const room = CONTENT_LIMIT - MARGIN - NOTE.length - mentions.join(" ").length;
  const head = text.slice(0, Math.max(0, text.lastIndexOf("\n", room * 0.7)));
  const cut = text.indexOf("\n", Math.max(head.length, text.length - (room - head.length)));
  const shown = [head, NOTE, cut < 0 ? "" : text.slice(cut + 1)].join("\n");
  return [shown.trim(), mentions.filter((mention) => !shown.includes(mention)).join(" ")].join("\n").trim();
}

/** A file shows no custom emoji, so each is written as its name. */
function fileOf(text: string): Uint8Array {
  return Buffer.from(text.replace(/(?<!\\)<(:\w+:)\d+>/g, "$1")).subarray(0, FILE_BYTES);
}
