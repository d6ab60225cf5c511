import type { APIApplicationCommand } from "discord-api-types/v10";
import { DiscordError, refuseIfAny } from "../errors.js";
import { commandFaults } from "../limits.js";
import { type Emoji, snowflake, type World } from "../world.js";
import type { Call, Route } from "./route.js";

const APPLICATION = "/applications/{application_id}";
const MAX_EMOJIS = 2000;
const MAX_EMOJI_BYTES = 256 * 1024;

function application({ world: { bot, guilds, settings } }: Call): object {
  const about = { name: bot.global_name, description: "", icon: null, flags: 0, bot_public: false, ...settings.portal };
  return { id: bot.id, ...about, bot, bot_require_code_grant: false, approximate_guild_count: guilds.size };
}

function own({ world, params }: Call): World {
  if (params.application_id !== world.bot.id) throw new DiscordError(10002, ["not this bot's application id"]);
  if (params.guild_id && !world.guilds.has(params.guild_id)) throw new DiscordError(50001);
  return world;
}

const commandsOf = (call: Call) => own(call).commands.get(call.params.guild_id ?? "") ?? [];

const isEntryPoint = ({ type }: Partial<APIApplicationCommand>) => type === 4;

function overwrite(call: Call): APIApplicationCommand[] {
  const { world, params } = call;
  const before = commandsOf(call);
  if (world.settings.validate) refuseIfAny(commandFaults(call.body));
  const wanted = (call.body ?? []) as Partial<APIApplicationCommand>[];
  if (before.some(isEntryPoint) && !wanted.some(isEntryPoint)) throw new DiscordError(50240);
  const defaults = {
    nsfw: false,
    name_localizations: null,
    ...(!params.guild_id && { dm_permission: true, integration_types: [0] }),
  };
  const commands = wanted.map((sent) => {
    const command = { type: 1, description: "", default_member_permissions: null, ...defaults, ...sent };
    const id = before.find(({ name, type }) => name === command.name && type === command.type)?.id ?? snowflake();
    const stamp = { id, application_id: world.bot.id, guild_id: params.guild_id, version: snowflake() };
    return { ...command, ...stamp } as APIApplicationCommand;
  });
  world.commands.set(params.guild_id ?? "", commands);
  return commands;
}

const emojiPayload = ({ id, name }: Emoji) => ({ id, name, roles: [], animated: false, available: true });

function addEmoji(call: Call): object {
  const { emojis } = own(call);
  const { name = "", image = "" } = (call.body ?? {}) as { name?: string; image?: string };
  const data = Buffer.from(/^data:image\/(?:png|jpe?g|gif|webp|avif);base64,(.+)$/.exec(image)?.[1] ?? "", "base64");
  if (!/^\w{2,32}$/.test(name)) refuseIfAny(["name: must be 2 to 32 letters, digits or underscores"]);
  if (emojis.some((emoji) => emoji.name === name)) refuseIfAny([`name: "${name}" is taken`]);
  if (data.length === 0) refuseIfAny(["image: must be an image's data URI"]);
  if (data.length > MAX_EMOJI_BYTES) throw new DiscordError(0, ["image: over 256 KiB"], 400);
  if (emojis.length >= MAX_EMOJIS) throw new DiscordError(30008);
  const emoji = { id: snowflake(), name, data };
  emojis.push(emoji);
  return emojiPayload(emoji);
}

export const applicationRoutes: Route[] = [
  { at: "GET /users/@me", run: ({ world }) => world.bot },
  {
    at: "GET /users/@me/guilds",
    run: ({ world }) => [...world.guilds.values()].slice(0, 200).map(({ id, name }) => ({ id, name })),
  },
  { at: "GET /applications/@me", run: application },
  { at: "GET /oauth2/applications/@me", run: application },
  { at: "GET /gateway", open: true, run: ({ world }) => ({ url: world.gateway.url }) },
  {
    at: "GET /gateway/bot",
    run: ({ world: { gateway, guilds, settings } }) => ({
      url: gateway.url,
      shards: settings.shards ?? Math.max(1, Math.ceil(guilds.size / 1000)),
      // High concurrency spares a sharded test the five seconds that discord.js waits between identifies.
      session_start_limit: {
        total: 1000,
        remaining: Math.max(0, 1000 - gateway.identifies.length),
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
  },
  ...[`${APPLICATION}/commands`, `${APPLICATION}/guilds/{guild_id}/commands`].flatMap((path): Route[] => [
    { at: `GET ${path}`, run: commandsOf },
    { at: `PUT ${path}`, run: overwrite },
  ]),
  { at: `GET ${APPLICATION}/emojis`, run: (call) => ({ items: own(call).emojis.map(emojiPayload) }) },
  { at: `POST ${APPLICATION}/emojis`, status: 201, run: addEmoji },
  {
    at: `DELETE ${APPLICATION}/emojis/{emoji_id}`,
    run(call) {
      const { emojis } = own(call);
      const index = emojis.findIndex(({ id }) => id === call.params.emoji_id);
      if (index < 0) throw new DiscordError(10014);
      emojis.splice(index, 1);
    },
  },
];
