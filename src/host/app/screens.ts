/** Which screen follows a tap, and how it is sent: in place, in one request, and with no picture that is there already. */
import { views } from "../../../commands/index.js";
import type { Context } from "../../engine/context.js";
import { unknownControl } from "../../kit/control.js";
import type { Message } from "../../kit/message.js";
import type { Post, Reply } from "../../kit/reply.js";
import type { ShownScreen } from "../../kit/screen.js";
import { attempted } from "../../rules/refusal.js";
import { panel } from "../../ui/messages.js";
import { draw } from "../../ui/pictures/index.js";
import { type Screen, screenMessage, stampOf, withDrawing } from "../../ui/screen.js";

/** Private words up to this long go on the screen, in place of a message of their own. */
const LONGEST_NOTE = 600;

/** `used` is the screen that the member tapped. It is drawn again unless the reply has another answer. */
export function withScreen(ctx: Context, reply: Reply<Context>, used: ShownScreen | undefined): Reply<Context> {
  if (!reply.screen && !used) return reply;
  const { modal, update, dismiss, later, announcement, erases, posts = [] } = reply;
  const changed = ctx.transaction.emitted.length > 0;
  const onlyPosts = !changed && !posts.every(isNote);
  if (modal || (later && !changed)) return reply;
  if (!reply.screen && (later || update || dismiss || announcement || erases || onlyPosts)) return reply;

  // A screen that was asked for may refuse. One that follows a change must not undo it.
  if (reply.screen && !changed) return shown(ctx, reply, reply.screen, viewOf(ctx, reply.screen), used);
  for (const at of [reply.screen, used?.at, used?.back]) {
    const screen = at && attempted(() => viewOf(ctx, at)).result;
    if (at && screen) return shown(ctx, reply, at, screen, used);
  }
  return used && changed ? { ...reply, update: panel(["Done."]) } : reply;
}

function viewOf(ctx: Context, at: string): Screen {
  const [name = "", ...words] = at.split(":");
  const view = views.get(name);
  if (!view) throw unknownControl();
  return view(ctx, words);
}

function isNote({ message, private: isPrivate }: Post): boolean {
  const { content = "", components = [], files = [] } = message;
  return !!isPrivate && content.length <= LONGEST_NOTE && components.length + files.length === 0;
}

function shown(
  ctx: Context,
  reply: Reply<Context>,
  at: string,
  screen: Screen,
  used: ShownScreen | undefined,
): Reply<Context> {
  const noted = reply.posts?.find(isNote);
  const posts = reply.posts?.filter((post) => post !== noted) ?? [];
  const messageOf = (one: Screen, stamp: string): Message =>
    screenMessage(one, { at, stamp, note: noted?.message.content });
  const sending = (message: Message): Pick<Reply<Context>, "update" | "posts"> =>
    used ? { update: message, posts } : { posts: [...posts, { message, private: true }] };
  const inWords = (): Message => messageOf({ ...screen, picture: undefined, portrait: undefined }, used?.stamp ?? "");

  const stamp = ctx.request.canAttach ? stampOf(screen) : undefined;
  if (stamp === undefined) return { ...reply, ...sending(inWords()) };
  const { drawn } = screen;
  const whole = async (): Promise<Message> =>
    messageOf(drawn ? withDrawing(screen, await draw(drawn.picture)) : screen, stamp);
  if (stamp === used?.stamp) {
    const kept = { ...messageOf(withDrawing(screen, new Uint8Array()), stamp), files: undefined };
    return { ...reply, ...sending(kept), afresh: () => whole().catch(inWords) };
  }
  if (!drawn) return { ...reply, ...sending(messageOf(screen, stamp)) };
  return { ...reply, posts: [], later: async () => sending(await whole()), otherwise: sending(inWords()) };
}
