/** What the bot sets up with Discord at start-up: its commands, its emoji, and the link that invites it. */
import { REST, type RouteLike } from "@discordjs/rest";
import { ApplicationCommandType, PermissionFlagsBits as Bit, Routes } from "discord-api-types/v10";
import { z } from "zod";
import type { Registration } from "../../kit/registration.js";

/** Each permission that the bot asks for, by the name that Discord's settings give it. */
export const permissions = [
  { bit: Bit.ViewChannel, name: "View Channels", purpose: "to post boards and summaries" },
  { bit: Bit.SendMessages, name: "Send Messages", purpose: "to post boards and summaries" },
  { bit: Bit.AttachFiles, name: "Attach Files", purpose: "to send cards, charts and exports" },
  { bit: Bit.CreatePublicThreads, name: "Create Public Threads", purpose: "to open an encounter's thread" },
  { bit: Bit.CreatePrivateThreads, name: "Create Private Threads", purpose: "to open a private encounter's thread" },
  { bit: Bit.SendMessagesInThreads, name: "Send Messages in Threads", purpose: "to post the board in its thread" },
  { bit: Bit.ManageThreads, name: "Manage Threads", purpose: "to archive an encounter's thread" },
  { bit: Bit.PinMessages, name: "Pin Messages", purpose: "to pin the board" },
  { bit: Bit.ReadMessageHistory, name: "Read Message History", purpose: "to edit and pin an earlier board" },
];

export const allows = (held: string | undefined, wanted: bigint): boolean =>
  (BigInt(held ?? 0) & (wanted | Bit.Administrator)) !== 0n;

export function inviteLink(applicationId: string): string {
  const bits = permissions.reduce((all, { bit }) => all | bit, 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${bits}`;
}

const LONGEST_WAIT_MS = 60_000;

/** The day's limit on new commands comes as a wait of hours, which would hold up the start. */
export function setUpRest(token: string, api: string | undefined): REST {
  return new REST({
    ...(api ? { api } : {}),
    rejectOnRateLimit: ({ route, retryAfter }) => {
      if (!route.endsWith("/commands") || retryAfter <= LONGEST_WAIT_MS) return false;
      throw new Error(`Discord's rate limit allows no more for ${Math.ceil(retryAfter / 60_000)} minutes`);
    },
  }).setToken(token);
}

/** What Discord adds to a command that it sends back. Every other key is compared, unless it has its default. */
const ADDED = [
  "id",
  "application_id",
  "guild_id",
  "version",
  "dm_permission",
  "default_permission",
  "integration_types",
  "name_localized",
  "description_localized",
];

function fingerprint(commands: unknown[]): string {
  const isDefault = (value: unknown): boolean =>
    value === false || value === null || value === "" || (Array.isArray(value) && value.length === 0);
  const inOrder = (key: string, value: unknown): unknown => {
    if (ADDED.includes(key) || isDefault(value)) return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
  };
  return commands
    .map((command) => JSON.stringify(command, inOrder))
    .sort()
    .join();
}

const registeredSchema = z
  .array(z.looseObject({ id: z.string(), name: z.string(), type: z.number().optional() }))
  .catch([]);

interface Registered {
  changed: boolean;
  /** Each top-level command's id, by its name. */
  ids: Map<string, string>;
}

const routeOf = (applicationId: string, guildId: string | undefined): RouteLike =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

/** Registers the commands everywhere, or in one server, whose own commands have no contexts. */
export function registerCommands(
  rest: REST,
  applicationId: string,
  commands: Registration[],
  guildId: string | undefined,
): Promise<Registered> {
  const own = guildId ? commands.map(({ contexts: _, ...command }) => command) : commands;
  return overwrite(rest, routeOf(applicationId, guildId), own);
}

/** Discord keeps each set of commands apart and shows them all, so those that are not in use must be emptied. */
export async function clearOtherCommands(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
): Promise<void> {
  const servers = z.array(z.object({ id: z.string() })).parse(await rest.get(Routes.userGuilds()));
  const unused = [undefined, ...servers.map(({ id }) => id)].filter((id) => id !== (guildId || undefined));
  await Promise.all(unused.map((id) => overwrite(rest, routeOf(applicationId, id), [])));
}

async function overwrite(rest: REST, route: RouteLike, commands: Registration[]): Promise<Registered> {
  const registered = registeredSchema.parse(await rest.get(route).catch(() => undefined));
  // Discord gives an application with Activities an Entry Point command, and refuses a list that leaves it out.
  const body = [...commands, ...registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)];
  const changed = fingerprint(registered) !== fingerprint(body);
  const now = changed ? registeredSchema.parse(await rest.put(route, { body })) : registered;
  return { changed, ids: new Map(now.map(({ name, id }) => [name, id])) };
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
