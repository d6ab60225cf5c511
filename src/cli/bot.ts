/** The bot: the game, its database and a connection to Discord, from start-up to a clean stop. */
import { once } from "node:events";
import { REST } from "@discordjs/rest";
import { Events } from "discord.js";
import type { Logger } from "pino";
import { App } from "../app/app.js";
import { ensureEmoji, inviteLink, registerCommands } from "../discord/application.js";
import { connect } from "../discord/gateway.js";
import { registrationOf } from "../kit/registration.js";
import { openDatabase } from "../store/database.js";
import { catchUp, noteAllPresent, notePresence, sweep } from "../store/erasure.js";
import { Store } from "../store/store.js";
import { dieEmoji, useDieEmoji } from "../views/dice.js";
import { draw } from "../views/pictures/index.js";
import { Failure } from "./failure.js";
import { BOT_DATABASE, type Settings } from "./settings.js";

const HOUR_MS = 60 * 60 * 1000;

export interface Bot {
  /** Resolves once every interaction so far has been answered, and its boards drawn. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

export async function startBot(settings: Settings, log: Logger): Promise<Bot> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api, DISCORD_GUILD_ID: guildId } = settings;
  if (!token) throw new Failure("DISCORD_TOKEN is not set. Put your bot's token in .env, as docs/discord.md shows.");
  const store = new Store(openDatabase(settings.DATABASE_PATH ?? BOT_DATABASE));
  await catchUp(store, Date.now());
  const app = new App(store, log);
  const { client, runner } = connect(app, api, log);
  const logged = (work: Promise<unknown>, failure: string): Promise<unknown> =>
    work.catch((error: unknown) => log.warn(`${failure}: ${error}`));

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
    await Promise.all([runner.idle(), emoji]);
    await client.destroy();
    await store.close();
  };
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    const applicationId = client.application?.id ?? "";
    const rest = new REST(api ? { api } : {}).setToken(token);
    const changed = await registerCommands(rest, applicationId, registrationOf(app.commands), guildId);
    log.info(
      `Sixfold is ready${changed ? ", and its commands are registered" : ""}. Invite it: ${inviteLink(applicationId)}`,
    );
    await noteAllPresent(store, new Set(client.guilds.cache.keys()), Date.now());
    const drawings = new Map([...dieEmoji].map(([name, die]) => [name, () => draw(die)]));
    emoji = logged(
      ensureEmoji(rest, applicationId, drawings).then(useDieEmoji),
      "Dice will be shown as text, without their emoji",
    );
  } catch (error) {
    await stop();
    const rejected = error instanceof Error && "code" in error && error.code === "TokenInvalid";
    throw rejected
      ? new Failure(
          "Discord rejected DISCORD_TOKEN. Reset the token on your application's Bot page, and put the new one in .env.",
        )
      : error;
  }
  return { idle: () => runner.idle(), stop };
}
