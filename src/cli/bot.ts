/** The bot: the game, its database and one connection to Discord, from login to a clean stop. */
import { REST } from "@discordjs/rest";
import { Events } from "discord.js";
import type { Logger } from "pino";
import { App } from "../app/app.js";
import { ensureEmoji, inviteLink, registerCommands } from "../discord/application.js";
import { connect } from "../discord/gateway.js";
import { type Session, SessionEnded, sessionOf } from "../discord/session.js";
import { registrationOf } from "../kit/registration.js";
import { openDatabase } from "../store/database.js";
import { catchUp, noteAllPresent, notePresence, sweep } from "../store/erasure.js";
import { Store } from "../store/store.js";
import { dieEmoji, useDieEmoji } from "../views/dice.js";
import { draw } from "../views/pictures/index.js";
import { causeOf, Failure, TokenRejected } from "./failure.js";
import { botDatabase, requireToken, type Settings } from "./settings.js";

const HOUR_MS = 60 * 60 * 1000;

export interface Bot extends Pick<Session, "connected" | "onConnectionChange"> {
  /** Resolves if Discord ends the connection for good. */
  lost: Promise<Failure>;
  /** Resolves once every interaction so far has been answered, its boards are drawn, and the emoji are in place. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

const failureOf = ({ rejected, message }: SessionEnded): Failure =>
  rejected ? new TokenRejected() : new Failure(message);

export async function startBot(settings: Settings, log: Logger): Promise<Bot> {
  const { DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId } = settings;
  const token = requireToken(settings);
  const store = new Store(openDatabase(botDatabase(settings)));
  const logged = (work: Promise<unknown>, failure: string): Promise<unknown> =>
    work.catch((error: unknown) => log.warn(`${failure}: ${causeOf(error)}`));
  await logged(catchUp(store, Date.now()), "Old data was not removed");
  const app = new App(store, log);
  const { client, runner, drain } = connect(app, api, log);
  const session = sessionOf(client, log);

  // An outage is another event, so these are true removals and returns.
  client.on(Events.GuildDelete, ({ id }) =>
    logged(notePresence(store, id, false, Date.now()), "A removal was not recorded"),
  );
  client.on(Events.GuildCreate, ({ id }) =>
    logged(notePresence(store, id, true, Date.now()), "A return was not recorded"),
  );
  const sweeper = setInterval(() => logged(sweep(store, Date.now()), "Old data was not removed"), HOUR_MS);

  let emoji: Promise<unknown> | undefined;
  const stop = async (): Promise<void> => {
    clearInterval(sweeper);
    await Promise.all([drain(), emoji]);
    useDieEmoji(new Map());
    await client.destroy();
    await store.close();
  };
  try {
    const applicationId = await session.logIn(token);
    const invite = inviteLink(applicationId);
    const rest = new REST(api ? { api } : {}).setToken(token);
    const register = async (): Promise<void> => {
      if (await registerCommands(rest, applicationId, registrationOf(app.commands), guildId))
        log.info("Commands are registered");
    };
    if (guildId && !client.guilds.cache.has(guildId)) {
      log.warn("The bot is not in the server that DISCORD_GUILD_ID names. Its commands will come when it is invited");
      client.on(Events.GuildCreate, ({ id }) => id === guildId && logged(register(), "Commands were not registered"));
    } else await register();
    await logged(noteAllPresent(store, new Set(client.guilds.cache.keys()), Date.now()), "Removals were not recorded");
    log.info(`Sixfold is ready. Invite it: ${invite}`);
    const drawings = new Map([...dieEmoji].map(([name, die]) => [name, () => draw(die)]));
    emoji = logged(
      ensureEmoji(rest, applicationId, drawings).then(useDieEmoji),
      "Dice will be shown as text, without their emoji",
    );
  } catch (error) {
    await stop();
    throw error instanceof SessionEnded ? failureOf(error) : error;
  }
  const { connected, onConnectionChange, ended } = session;
  return {
    connected,
    onConnectionChange,
    lost: ended.then(failureOf),
    idle: async () => void (await Promise.all([runner.idle(), emoji])),
    stop,
  };
}
