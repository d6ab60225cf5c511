/** The way in from Discord: one client on the gateway, with the Guilds intent alone. */

import { type APIInteraction, Client, GatewayDispatchEvents, GatewayIntentBits, Options, REST } from "discord.js";
import type { Logger } from "pino";
import type { Port } from "../../kit/port.js";
import { type Host, Runner } from "../../kit/runner.js";
import { Throttle } from "../../kit/throttle.js";
import { Dialler } from "./dialler.js";
import { doorOf } from "./door.js";
import { download } from "./downloads.js";
import { onEvent } from "./events.js";
import { interactionOf } from "./interactions.js";
import { Lateness } from "./lateness.js";
import { Places } from "./places.js";
import { portOf, responderOf } from "./requests.js";
import { Roster } from "./roster.js";
import { type Session, sessionOf } from "./session.js";
import type { Surroundings } from "./values.js";

/** Pictures and files for one member. Real play comes nowhere near it. */
const COSTLY_WORK = { burst: 60, perMinute: 60 };

/** The largest export goes in this time at 1 Mbit/s. */
const UPLOAD_MS = 180_000;

export interface Connection<Context> {
  runner: Runner<Context>;
  port: Port;
  session: Session;
  roster: Roster;
  /** The channel to say hello in, if the bot may post in any. */
  doorOf(guildId: string): string | undefined;
  /** Takes no more interactions, and resolves once those in hand are answered. */
  drain(): Promise<void>;
}

/** Gives a connection that is ready to log in. */
export function connect<Context>(host: Host<Context>, apiUrl: string | undefined, log: Logger): Connection<Context> {
  const rest = apiUrl ? { api: apiUrl } : {};
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    rest,
    allowedMentions: { parse: [] },
    // Every interaction brings its own member and message, so only channels are worth remembering.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client: { user } }) => id === user.id },
      UserManager: { maxSize: 0, keepOverLimit: ({ id, client: { user } }) => id === user.id },
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
      PresenceManager: 0,
    }),
  });
  const surroundings: Surroundings = {
    channel(id) {
      const channel = client.channels.cache.get(id);
      return channel && { type: channel.type, parentId: "parentId" in channel ? channel.parentId : null };
    },
    download: (url, size) => download(url, size, apiUrl),
  };
  const dialler = new Dialler(client, log);
  const roster = new Roster(() => {
    const shardIds = [...client.ws.shards.keys()];
    return shardIds.length > 0 && shardIds.every((id) => dialler.isLive(id)) ? shardIds : undefined;
  });
  const places = new Places(surroundings, roster);
  const port = portOf(client.rest, places);
  const runner = new Runner(host, port, log, new Throttle(COSTLY_WORK));

  // Discord exempts answers from its limit of 50 requests a second, so they must not queue with the boards.
  const apart = { ...rest, handlerSweepInterval: 60_000 };
  const answers = new REST({ ...apart, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  const uploads = new REST({ ...apart, timeout: UPLOAD_MS });
  const lateness = new Lateness();
  let draining = false;
  const answer = (payload: APIInteraction, replayed: boolean): void => {
    if (payload.guild_id) roster.noteUse(payload.guild_id);
    const interaction = interactionOf(payload, surroundings);
    if (!interaction) return;
    places.note(interaction, payload.app_permissions);
    const { looksOld, accepted } = lateness.of(payload);
    const responder = responderOf(answers, payload, accepted, uploads);
    interaction.mayBeLate = replayed || looksOld;
    void runner.run(interaction, responder);
  };
  onEvent(client, log, (event, shardId) => {
    if (event.t !== GatewayDispatchEvents.InteractionCreate) roster.take(event.t, event.d, shardId);
    else if (!draining) answer(event.d, !dialler.isLive(shardId));
  });
  const drain = (): Promise<void> => {
    draining = true;
    for (const one of [answers, uploads]) {
      one.clearHandlerSweeper();
      one.clearHashSweeper();
    }
    return runner.idle();
  };
  client.on("error", (error) => log.error({ err: error }, "The Discord client failed"));
  const doorIn = (guildId: string): string | undefined => {
    const guild = client.guilds.cache.get(guildId);
    return guild && doorOf(guild);
  };
  return { runner, port, session: sessionOf(client, dialler, log), roster, doorOf: doorIn, drain };
}
