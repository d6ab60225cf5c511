import { PermissionFlagsBits } from "discord-api-types/v10";

export type Permission = keyof typeof PermissionFlagsBits;

export function bits(permissions: readonly Permission[]): bigint {
  return permissions.reduce((sum, name) => sum | PermissionFlagsBits[name], 0n);
}

export const has = (held: bigint, permission: Permission): boolean => (held & PermissionFlagsBits[permission]) !== 0n;

export const ALL = bits(Object.keys(PermissionFlagsBits) as Permission[]);

/** Narrower than a new server's, so that all the bot can do comes from its own role and can be revoked. */
export const EVERYONE = bits(["UseApplicationCommands"]);

export const MEMBER = bits(["ViewChannel", "SendMessages", "SendMessagesInThreads", "ReadMessageHistory"]);

export const BOT =
  MEMBER |
  bits(["EmbedLinks", "AttachFiles", "CreatePublicThreads", "CreatePrivateThreads", "ManageThreads", "PinMessages"]);

export const DIRECT = bits(["EmbedLinks", "AttachFiles", "MentionEveryone", "UseExternalEmojis"]);
