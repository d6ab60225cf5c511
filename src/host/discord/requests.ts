/** The port and the responder, over Discord's REST API. */
import { randomBytes } from "node:crypto";
import type { REST, RequestData, RouteLike } from "discord.js";
import {
  ChannelType,
  InteractionResponseType,
  MessageFlags,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord-api-types/v10";
import { z } from "zod";
import { clip } from "../../kit/clip.js";
import { isLaidOut } from "../../kit/layout.js";
import type { Message } from "../../kit/message.js";
import { type Port, PortError, type Responder } from "../../kit/port.js";
import { withCommandMentions } from "./command-mentions.js";
import type { Places } from "./places.js";
import { codeOf, type Deed, refusalOf } from "./refusals.js";

const CUT_OFF: unknown[] = ["UND_ERR_SOCKET", "EPIPE"];

const createdSchema = z.object({ id: z.string() });
const mentionsSchema = z.object({ mention_roles: z.array(z.string()).default([]), flags: z.number().default(0) });

/** discord.js tries again after a time-out, a reset or a 5xx, but not when the other side closes the connection. */
function persistently(request: () => Promise<unknown>): Promise<unknown> {
  return request().catch((error: unknown) => {
    if (CUT_OFF.includes(codeOf(error))) return request();
    throw error;
  });
}

function requestOf(whole: Message, extra: object = {}): RequestData & { body: object } {
  const { files, ...message } = withCommandMentions(whole);
  const body = { ...message, ...extra };
  if (!files?.length) return { body };
  const attachments = files.map(({ name, description }, at) => ({ id: String(at), filename: name, description }));
  return { body: { ...body, attachments }, files: files.map(({ name, data }) => ({ name, data })) };
}

/** A plain message becomes a laid-out one only if the same edit clears what it had. */
const editOf = (message: Message): RequestData =>
  requestOf(message, isLaidOut(message) ? { content: null, embeds: [] } : {});

const postOf = (message: Message, isPrivate: boolean): RequestData =>
  requestOf(message, isPrivate ? { flags: (message.flags ?? 0) | MessageFlags.Ephemeral } : {});

export function portOf(rest: REST, places: Places): Port {
  const done = (deed: Deed, channelId: string, request: Promise<unknown>): Promise<unknown> =>
    request.catch((error: unknown) => Promise.reject(refusalOf(error, { deed, place: places.of(channelId) })));
  const sent = async (deed: Deed, channelId: string, request: () => Promise<unknown>): Promise<void> =>
    void (await done(deed, channelId, persistently(request)));
  // The nonce makes a retry after a time-out post nothing twice.
  const post = (channelId: string, message: Message, nonce = randomBytes(12).toString("hex")): Promise<unknown> => {
    const request = requestOf(message, { nonce, enforce_nonce: true });
    const posting = persistently(() => rest.post(Routes.channelMessages(channelId), request));
    return done("post", channelId, posting);
  };
  return {
    send: async (channelId, message, key) => createdSchema.parse(await post(channelId, message, key)).id,
    edit: (channelId, messageId, message) =>
      sent("post", channelId, () => rest.patch(Routes.channelMessage(channelId, messageId), editOf(message))),
    remove: (channelId, messageId) =>
      sent("post", channelId, () => rest.delete(Routes.channelMessage(channelId, messageId))),
    pin: (channelId, messageId, pinned) =>
      sent("pin", channelId, () => rest[pinned ? "put" : "delete"](Routes.channelMessagesPin(channelId, messageId))),
    async openThread(parentId, name, isPrivate) {
      const kind = threadKind(places.of(parentId).type, isPrivate);
      const body = { ...kind, name: clip(name, 100), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
      const opening = rest.post(Routes.threads(parentId), { body });
      const { id } = createdSchema.parse(await done(isPrivate ? "openPrivate" : "openPublic", parentId, opening));
      places.noteThread(id, parentId);
      return id;
    },
    invite: (threadId, memberId) => sent("invite", threadId, () => rest.put(Routes.threadMembers(threadId, memberId))),
    // Listing a role's members takes a privileged intent, but mentioning the role in a thread adds them.
    async inviteRoles(threadId, roles, content) {
      const message = { content, allowed_mentions: { parse: [], roles }, flags: MessageFlags.SuppressNotifications };
      const { mention_roles, flags } = mentionsSchema.parse(await post(threadId, message));
      if (flags & MessageFlags.FailedToMentionSomeRolesInThread) return roles;
      return roles.filter((id) => !mention_roles.includes(id));
    },
    archive: (threadId, archived) =>
      sent("archive", threadId, () => rest.patch(Routes.channel(threadId), { body: { archived } })),
  };
}

function threadKind(parentType: number | undefined, isPrivate: boolean): object {
  if (parentType !== ChannelType.GuildAnnouncement)
    return isPrivate ? { type: ChannelType.PrivateThread, invitable: false } : { type: ChannelType.PublicThread };
  const reason = "An announcement channel has no private threads.";
  if (isPrivate) throw new PortError("other", reason, reason);
  return { type: ChannelType.AnnouncementThread };
}

const LARGE_FILE_BYTES = 1024 * 1024;

/** `accepted` is called once Discord has taken the first answer. `patient` sends large files, which take long to go. */
export function responderOf(
  rest: REST,
  { id, token, application_id }: { id: string; token: string; application_id: string },
  accepted: () => void,
  patient: REST,
): Responder {
  const restFor = ({ files }: Message): REST =>
    files?.some(({ data }) => data.length > LARGE_FILE_BYTES) ? patient : rest;
  const original = (): RouteLike => Routes.webhookMessage(application_id, token);
  const sent = async (request: () => Promise<unknown>): Promise<void> =>
    void (await persistently(request).catch((error: unknown) => Promise.reject(refusalOf(error))));
  const answer = async (type: InteractionResponseType, { body, files }: RequestData): Promise<void> => {
    const request = { body: { type, data: body }, files, auth: false };
    await sent(() => rest.post(Routes.interactionCallback(id, token), request));
    accepted();
  };
  return {
    post: (message, isPrivate) => answer(InteractionResponseType.ChannelMessageWithSource, postOf(message, isPrivate)),
    update: (message) => answer(InteractionResponseType.UpdateMessage, editOf(message)),
    modal: (body) => answer(InteractionResponseType.Modal, { body }),
    suggest: (choices) => answer(InteractionResponseType.ApplicationCommandAutocompleteResult, { body: { choices } }),
    defer: () =>
      answer(InteractionResponseType.DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } }),
    hold: () => answer(InteractionResponseType.DeferredMessageUpdate, {}),
    fillDeferred: (message) => sent(() => restFor(message).patch(original(), { ...editOf(message), auth: false })),
    dismiss: () => sent(() => rest.delete(original(), { auth: false })),
    followUp: (message, isPrivate) =>
      sent(() =>
        restFor(message).post(Routes.webhook(application_id, token), { ...postOf(message, isPrivate), auth: false }),
      ),
  };
}
