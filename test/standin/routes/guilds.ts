import { DiscordError } from "../errors.js";
import type { Guild } from "../guild.js";
import { botMemberPayload, channelPayload, guildPayload, memberPayload, rolePayload } from "../payloads.js";
import type { Call, Route } from "./route.js";

const GUILD = "/guilds/{guild_id}";

function guildOf({ world, params }: Call): Guild {
  const guild = world.guilds.get(params.guild_id ?? "");
  if (!guild) throw new DiscordError(10004);
  if (guild.unavailable) throw new DiscordError(0, [], 503);
  return guild;
}

const membersOf = (guild: Guild) => [botMemberPayload(guild), ...[...guild.members.values()].map(memberPayload)];

function page<T>(all: T[], idOf: (item: T) => string, after = "0", limit = 200): T[] {
  return all
    .filter((item) => BigInt(idOf(item)) > BigInt(after))
    .sort((a, b) => Number(BigInt(idOf(a)) - BigInt(idOf(b))))
    .slice(0, limit);
}

export const guildRoutes: Route[] = [
  {
    at: "GET /users/@me/guilds",
    run: ({ world, query }) =>
      page([...world.guilds.values()], ({ id }) => id, query.after, Math.min(200, Number(query.limit ?? 200))).map(
        ({ id, name, everyone, botRole }) => {
          const permissions = String(everyone.permissions | botRole.permissions);
          return { id, name, icon: null, owner: false, features: [], permissions };
        },
      ),
  },
  { at: `GET ${GUILD}`, run: (call) => guildPayload(guildOf(call)) },
  { at: `GET ${GUILD}/roles`, run: (call) => guildOf(call).roles.map(rolePayload) },
  { at: `GET ${GUILD}/channels`, run: (call) => guildOf(call).channels.map(channelPayload) },
  {
    at: `GET ${GUILD}/members`,
    run: (call) =>
      page(membersOf(guildOf(call)), ({ user }) => user.id, call.query.after, Number(call.query.limit ?? 1)),
  },
  {
    at: `GET ${GUILD}/members/{user_id}`,
    run(call) {
      const member = membersOf(guildOf(call)).find(({ user }) => user.id === call.params.user_id);
      if (!member) throw new DiscordError(10007);
      return member;
    },
  },
];
