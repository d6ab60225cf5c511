/** What the bot sets up with Discord at start-up: its commands, its emoji, and the link that invites it. */
import type { REST } from "@discordjs/rest";
import { PermissionFlagsBits, Routes } from "discord-api-types/v10";
import { z } from "zod";
import type { Registration } from "../kit/registration.js";

/** Each permission that the bot asks for, and why. */
export const permissions = {
  ViewChannel: "to post boards and summaries",
  SendMessages: "to post boards and summaries",
  EmbedLinks: "to draw the board",
  AttachFiles: "to send cards, charts and exports",
  CreatePublicThreads: "to open a thread for an encounter",
  CreatePrivateThreads: "to open a thread for a private encounter",
  SendMessagesInThreads: "to post the board in its thread",
  ManageThreads: "to archive an encounter's thread",
  PinMessages: "to pin the board",
  ReadMessageHistory: "to edit and pin a board that was posted earlier",
} satisfies Partial<Record<keyof typeof PermissionFlagsBits, string>>;

export function inviteLink(applicationId: string): string {
  const bits = Object.entries(PermissionFlagsBits).reduce(
    (all, [name, bit]) => (name in permissions ? all | bit : all),
    0n,
  );
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits}`;
}

/** Discord sends commands back with ids and defaults added, so only these keys are compared. */
const DECLARED = [
  "name",
  "description",
  "type",
  "options",
  "required",
  "autocomplete",
  "choices",
  "value",
  "min_value",
  "max_value",
  "max_length",
  "channel_types",
  "contexts",
];

function fingerprint(commands: unknown[]): string {
  const isDefault = (value: unknown): boolean =>
    value === false || value === null || (Array.isArray(value) && value.length === 0);
  const each = commands.map((command) =>
    JSON.stringify(JSON.parse(JSON.stringify(command, (_, value) => (isDefault(value) ? undefined : value))), DECLARED),
  );
  return each.sort().join();
}

/** Gives whether they had changed. A server's own commands have no contexts. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: Registration[],
  guildId: string | undefined,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const body = guildId ? commands.map(({ contexts: _, ...command }) => command) : commands;
  const registered = await rest.get(route).catch(() => undefined);
  if (Array.isArray(registered) && fingerprint(registered) === fingerprint(body)) return false;
  await rest.put(route, { body });
  return true;
}

const emojiSchema = z.object({ id: z.string(), name: z.string() });

/** Uploads those that are missing, and gives every id by its name. */
export async function ensureEmoji(
  rest: REST,
  applicationId: string,
  wanted: Map<string, () => Promise<Uint8Array>>,
): Promise<Map<string, string>> {
  const route = Routes.applicationEmojis(applicationId);
  const { items } = z.object({ items: z.array(emojiSchema) }).parse(await rest.get(route));
  const ids = new Map(items.map(({ name, id }) => [name, id]));
  for (const [name, draw] of wanted) {
    if (ids.has(name)) continue;
    const image = `data:image/png;base64,${Buffer.from(await draw()).toString("base64")}`;
    ids.set(name, emojiSchema.parse(await rest.post(route, { body: { name, image } })).id);
  }
  return ids;
}
