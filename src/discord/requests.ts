/** The port and the responder, over Discord's REST API. */
import { randomBytes } from "node:crypto";
import type { REST, RequestData } from "discord.js";
import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  MessageFlags,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord-api-types/v10";
import { z } from "zod";
import { clip } from "../kit/clip.js";
import { type Port, PortError, type Responder, type Trouble } from "../kit/port.js";
import type { Message } from "../kit/reply.js";

const troubles = new Map<unknown, Trouble>([
  [Code.InteractionHasAlreadyBeenAcknowledged, "answered"],
  [Code.UnknownMessage, "message-gone"],
  [Code.UnknownChannel, "channel-gone"],
  [Code.InvalidActionOnArchivedThread, "archived"],
  [Code.ThreadLocked, "archived"],
  [Code.MissingAccess, "forbidden"],
  [Code.MissingPermissions, "forbidden"],
  [Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached, "worn-out"],
]);

const CUT_OFF: unknown[] = ["UND_ERR_SOCKET", "EPIPE"];

const createdSchema = z.object({ id: z.string() });

/** Only the code and the words are kept: the library's own error holds the request, and with it an interaction's token. */
async function done(request: Promise<unknown>): Promise<unknown> {
  try {
    return await request;
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    throw new PortError(
      troubles.get(code) ?? "other",
      `${error instanceof Error ? error.message : error} (${code ?? "no code"})`,
    );
  }
}

/** discord.js tries again after a time-out, a reset or a 5xx, but not when the other side closes the connection. */
function persistently(request: () => Promise<unknown>): Promise<unknown> {
  return request().catch((error: unknown) => {
    if (error instanceof Error && "code" in error && CUT_OFF.includes(error.code)) return request();
    throw error;
  });
}

const sent = async (request: () => Promise<unknown>): Promise<void> => void (await done(persistently(request)));
const created = async (request: Promise<unknown>): Promise<string> => createdSchema.parse(await done(request)).id;

function requestOf({ files, ...message }: Message, extra: object = {}): RequestData & { body: object } {
  if (!files?.length) return { body: { ...message, ...extra } };
  const attachments = files.map(({ name, description }, at) => ({ id: String(at), filename: name, description }));
  return { body: { ...message, ...extra, attachments }, files: files.map(({ name, data }) => ({ name, data })) };
}

export function portOf(rest: REST, channelType: (id: string) => number | undefined): Port {
  return {
    // The nonce makes a retry after a time-out post nothing twice.
    send(channelId, message) {
      const request = requestOf(message, { nonce: randomBytes(12).toString("hex"), enforce_nonce: true });
      return created(persistently(() => rest.post(Routes.channelMessages(channelId), request)));
    },
    edit: (channelId, messageId, message) =>
      sent(() => rest.patch(Routes.channelMessage(channelId, messageId), requestOf(message))),
    remove: (channelId, messageId) => sent(() => rest.delete(Routes.channelMessage(channelId, messageId))),
    pin: (channelId, messageId, pinned) =>
      sent(() => rest[pinned ? "put" : "delete"](Routes.channelMessagesPin(channelId, messageId))),
    openThread(parentId, name, isPrivate) {
      const open =
        channelType(parentId) === ChannelType.GuildAnnouncement
          ? ChannelType.AnnouncementThread
          : ChannelType.PublicThread;
      const kind = isPrivate ? { type: ChannelType.PrivateThread, invitable: false } : { type: open };
      const body = { ...kind, name: clip(name, 100), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
      return created(rest.post(Routes.threads(parentId), { body }));
    },
    invite: (threadId, memberId) => sent(() => rest.put(Routes.threadMembers(threadId, memberId))),
    archive: (threadId, archived) => sent(() => rest.patch(Routes.channel(threadId), { body: { archived } })),
  };
}

export function responderOf(
  rest: REST,
  { id, token, application_id }: { id: string; token: string; application_id: string },
): Responder {
  const privacy = (isPrivate: boolean): object => (isPrivate ? { flags: MessageFlags.Ephemeral } : {});
  const answer = (type: InteractionResponseType, { body, files }: RequestData): Promise<void> =>
    sent(() => rest.post(Routes.interactionCallback(id, token), { body: { type, data: body }, files, auth: false }));
  return {
    post: (message, isPrivate) =>
      answer(InteractionResponseType.ChannelMessageWithSource, requestOf(message, privacy(isPrivate))),
    update: (message) => answer(InteractionResponseType.UpdateMessage, requestOf(message)),
    modal: (body) => answer(InteractionResponseType.Modal, { body }),
    suggest: (choices) => answer(InteractionResponseType.ApplicationCommandAutocompleteResult, { body: { choices } }),
    defer: () => answer(InteractionResponseType.DeferredChannelMessageWithSource, { body: privacy(true) }),
    fillDeferred: (message) =>
      sent(() => rest.patch(Routes.webhookMessage(application_id, token), { ...requestOf(message), auth: false })),
    followUp: (message, isPrivate) =>
      sent(() =>
        rest.post(Routes.webhook(application_id, token), { ...requestOf(message, privacy(isPrivate)), auth: false }),
      ),
  };
}
