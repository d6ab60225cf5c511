// The stand-in's state in the shapes that Discord sends.
import type { Channel } from "./channel.js";
import type { Guild, Role } from "./guild.js";
import type { Member } from "./member.js";
import type { Message } from "./message.js";
import type { Attachment } from "./world.js";

const LONG_AGO = "2024-01-01T00:00:00.000Z";
const MEMBERSHIP = { joined_at: LONG_AGO, deaf: false, mute: false, pending: false, flags: 0 };

export function rolePayload({ id, name, permissions, mentionable = false }: Role) {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  const plain = { color: 0, colors, hoist: false, position: 0, managed: false, mentionable, flags: 0 };
  return { id, name, permissions: String(permissions), ...plain };
}

export function memberPayload(member: Member) {
  return { user: member.user, nick: member.nickname, roles: member.roles.map(({ id }) => id), ...MEMBERSHIP };
}

export function botMemberPayload(guild: Guild) {
  return { user: guild.world.bot, nick: null, roles: [guild.botRole.id], ...MEMBERSHIP };
}

export function threadMemberPayload(thread: Channel, userId: string) {
  return { id: thread.id, user_id: userId, join_timestamp: LONG_AGO, flags: 0 };
}

export function channelPayload(channel: Channel) {
  const { id, type, name, guild, world } = channel;
  if (!guild) return { id, type, flags: 0, recipients: [channel.recipient] };
  const common = { id, type, name, flags: 0, guild_id: guild.id, parent_id: channel.parent?.id ?? null };
  if (channel.isThread) {
    const thread_metadata = {
      archived: channel.archived,
      locked: channel.locked,
      auto_archive_duration: channel.autoArchiveMinutes,
      archive_timestamp: LONG_AGO,
    };
    return { ...common, owner_id: channel.ownerId, member_count: channel.memberIds.size, thread_metadata };
  }
  const deny = channel.denied;
  const permission_overwrites = deny ? [{ id: world.bot.id, type: 1, allow: "0", deny: String(deny) }] : [];
  return { ...common, position: 0, nsfw: false, permission_overwrites };
}

export function guildPayload(guild: Guild) {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: guild.ownerId,
    preferred_locale: "en-US",
    premium_tier: 0,
    features: [],
    emojis: [],
    stickers: [],
    roles: guild.roles.map(rolePayload),
  };
}

/** With no privileged intent the only member listed is the bot, and archived threads are never listed. */
export function guildCreatePayload(guild: Guild) {
  return {
    ...guildPayload(guild),
    unavailable: false,
    joined_at: new Date(guild.botJoinedAt).toISOString(),
    system_channel_id: guild.systemChannel?.id ?? null,
    large: false,
    member_count: guild.members.size + 1,
    members: [botMemberPayload(guild)],
    channels: guild.channels.map(channelPayload),
    threads: guild.threads.filter((thread) => !thread.archived && thread.botCanSee).map(channelPayload),
    voice_states: [],
    presences: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  };
}

export function attachmentPayload({ id, name, data, contentType, url, description }: Attachment) {
  return { id, filename: name, size: data.length, content_type: contentType, url, proxy_url: url, description };
}

/** An upload that a component shows comes back as a signed link, and is left out of the attachments. */
function withSignedLinks({ components, files }: Message) {
  const sent = JSON.stringify(components);
  const isShown = ({ name }: { name: string }) => sent.includes(`"attachment://${name}"`);
  const signed = (key: string, value: { url?: string }) => {
    const file = key === "media" && files.find(({ name }) => value.url === `attachment://${name}`);
    if (!file) return value;
    const url = `${file.url}?ex=6a000000&is=69feae80&hm=5f3c`;
    return { url, proxy_url: url, attachment_id: file.id };
  };
  return {
    components: JSON.parse(sent, files.length > 0 ? signed : undefined) as Message["components"],
    attachments: files.filter((file) => !isShown(file)).map(attachmentPayload),
  };
}

export function messagePayload(message: Message) {
  const { world } = message.channel;
  return {
    id: message.id,
    type: message.type,
    channel_id: message.channel.id,
    author: world.bot,
    content: message.content,
    embeds: message.embeds,
    ...withSignedLinks(message),
    flags: message.flags,
    pinned: message.pinned,
    nonce: message.nonce,
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    tts: false,
    mention_everyone: message.pings.includes("everyone"),
    mentions: [],
    mention_roles: message.pings.filter((id) => message.channel.guild?.roles.some((role) => role.id === id)),
    ...(message.token && { webhook_id: world.bot.id, application_id: world.bot.id }),
  };
}
