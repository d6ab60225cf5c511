/** Discord's interaction payloads, as the runner takes them. */

import {
  type APIInteraction,
  type APIInteractionDataResolved,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  type APIApplicationCommandInteractionDataOption as Option,
  PermissionFlagsBits,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import { type Channel, type Input, type Interaction, type Source, Upload, type Values } from "../../kit/interaction.js";
import { isLaidOut, textsIn } from "../../kit/layout.js";
import { allows } from "./application.js";

export const THREADS: number[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const THREAD_HOMES: number[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** What the payload leaves out, and a way to fetch what people attach. */
export interface Surroundings {
  channel(id: string): { type: number; parentId: string | null } | undefined;
  download(url: string, size: number): Promise<Uint8Array>;
}

export function interactionOf(payload: APIInteraction, surroundings: Surroundings): Interaction | undefined {
  const { id, guild_id: guildId, member } = payload;
  const user = member?.user ?? payload.user;
  const input = inputOf(payload, surroundings);
  if (!user || !input) return undefined;
  return {
    id,
    guildId,
    channel: channelOf(payload, surroundings),
    member: {
      id: user.id,
      name: member?.nick ?? user.global_name ?? user.username,
      roleIds: guildId ? [guildId, ...(member?.roles ?? [])] : [],
      managesServer: allows(member?.permissions, PermissionFlagsBits.ManageGuild),
    },
    canAttach: allows(payload.app_permissions, PermissionFlagsBits.AttachFiles),
    input,
    source: sourceOf(payload),
  };
}

function sourceOf({ type, data, message }: APIInteraction): Source | undefined {
  if (!message) return undefined;
  const picked = type === InteractionType.MessageComponent && data.component_type !== ComponentType.Button;
  return {
    private: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
    menu: picked,
    layout: isLaidOut(message) ? message.components : undefined,
  };
}

function channelOf({ channel, channel_id }: APIInteraction, surroundings: Surroundings): Channel {
  const id = channel?.id ?? channel_id ?? "";
  const known = surroundings.channel(id);
  const type = channel?.type ?? known?.type ?? ChannelType.GuildText;
  const parentId = (channel && "parent_id" in channel ? channel.parent_id : known?.parentId) ?? undefined;
  const isThread = THREADS.includes(type);
  const parent = isThread && parentId ? surroundings.channel(parentId) : undefined;
  const home = isThread ? { id: parentId, type: parent?.type ?? ChannelType.GuildText } : { id, type };
  return {
    id,
    lineage: [id, parentId, parent?.parentId].filter((one) => typeof one === "string"),
    isThread,
    threadHomeId: THREAD_HOMES.includes(home.type) ? home.id : undefined,
  };
}

function inputOf(payload: APIInteraction, surroundings: Surroundings): Input | undefined {
  switch (payload.type) {
    case InteractionType.ApplicationCommand:
    case InteractionType.ApplicationCommandAutocomplete: {
      const { data } = payload;
      if (data.type !== ApplicationCommandType.ChatInput) return undefined;
      const { path, values, focused } = readOptions(data, surroundings);
      return payload.type === InteractionType.ApplicationCommand
        ? { kind: "command", path, values }
        : { kind: "suggest", path, values, focused };
    }
    case InteractionType.MessageComponent: {
      const picked = "values" in payload.data ? payload.data.values : [];
      const answer = { picked, fields: {}, texts: textsIn(payload.message) };
      return { kind: "control", customId: payload.data.custom_id, answer };
    }
    case InteractionType.ModalSubmit: {
      const fields: Record<string, string> = {};
      for (const one of payload.data.components)
        if (one.type === ComponentType.Label && one.component.type === ComponentType.TextInput)
          fields[one.component.custom_id] = one.component.value;
      return { kind: "control", customId: payload.data.custom_id, answer: { picked: [], fields } };
    }
    default:
      return undefined;
  }
}

function readOptions(
  { name, options, resolved }: { name: string; options?: Option[]; resolved?: APIInteractionDataResolved },
  surroundings: Surroundings,
): { path: string[]; values: Values; focused: string } {
  const values: Values = {};
  let focused = "";
  for (const option of options ?? []) {
    if (option.type === Type.Subcommand || option.type === Type.SubcommandGroup) {
      const inner = readOptions({ ...option, resolved }, surroundings);
      return { ...inner, path: [name, ...inner.path] };
    }
    if ("focused" in option && option.focused) focused = option.name;
    const file = option.type === Type.Attachment ? resolved?.attachments?.[option.value] : undefined;
    if (file)
      values[option.name] = new Upload(file.filename, file.size, () => surroundings.download(file.url, file.size));
    else if (option.type === Type.Channel) {
      // The value is a channel and its category. A thread stands for its parent.
      const picked = resolved?.channels?.[option.value];
      const id = (picked && THREADS.includes(picked.type) && "parent_id" in picked && picked.parent_id) || option.value;
      values[option.name] = [id, surroundings.channel(id)?.parentId].filter((one) => typeof one === "string");
    } else values[option.name] = option.value;
  }
  return { path: [name], values, focused };
}
