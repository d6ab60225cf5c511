/** The bot: the game, its database and one connection to Discord, from login to a clean stop. */

import type { Logger } from "pino";
import { pickerOf } from "../../kit/command.js";
import { menuRegistration, registrationOf } from "../../kit/registration.js";
import { openDatabase } from "../../store/database.js";
import { catchUp } from "../../store/erasure.js";
import { Store } from "../../store/store.js";
import { dieEmoji, useDieEmoji } from "../../ui/dice.js";
import { draw } from "../../ui/pictures/index.js";
import { App } from "../app/app.js";
import { LuckKeeper } from "../app/luck-keeper.js";
import { Reminders } from "../app/reminders.js";
import { clearOtherCommands, ensureEmoji, inviteLink, registerCommands, setUpRest } from "../discord/application.js";
import { useCommandIds } from "../discord/command-mentions.js";
import { connect } from "../discord/gateway.js";
import { type Session, SessionEnded } from "../discord/session.js";
import { causeOf, Failure, TokenRejected } from "./failure.js";
import { Greeter } from "./greeter.js";
import { Registrar } from "./registrar.js";
import { Retention } from "./retention.js";
import { botDatabase, requireToken, type Settings } from "./settings.js";

const REMINDER_CHECK_MS = 60_000;
const LUCK_UPKEEP_MS = 60 * 60_000;

export interface Bot extends Pick<Session, "connected" | "onConnectionChange"> {
  /** Resolves if Discord ends the connection for good. */
  lost: Promise<Failure>;
  /** Resolves once every interaction so far has been answered, its boards are drawn, and the commands and emoji are in place. */
  idle(): Promise<void>;
  /** Sends the reminders that are due, as it does at the start and each minute. */
  remind(): Promise<void>;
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
  await logged(catchUp(store), "Old data was not removed");
  const app = new App(store, log);
  const connection = connect(app, api, log);
  const { runner, port, session, roster, drain } = connection;
  const greeter = new Greeter(store, connection, app.hello, log);
  const retention = new Retention(store, roster, log);
  const reminders = new Reminders(store, port, log);
  const luck = new LuckKeeper(store);
  const addingUp = setInterval(() => logged(luck.addUp(), "Luck was not added up"), LUCK_UPKEEP_MS);

  let reminding: NodeJS.Timeout | undefined;
  let registrar: Registrar | undefined;
  let clearing: Promise<unknown> | undefined;
  let emoji: Promise<unknown> | undefined;
  const stop = async (): Promise<void> => {
    registrar?.stop();
    clearInterval(reminding);
    clearInterval(addingUp);
    await Promise.all([drain(), retention.stop(), reminders.stop(), luck.stop(), greeter.idle(), clearing, emoji]);
    useDieEmoji(new Map());
    useCommandIds([], new Map());
    await session.logOut();
    await store.close();
  };
  try {
    const applicationId = await session.logIn(token);
    const invite = inviteLink(applicationId);
    const rest = setUpRest(token, api);
    registrar = new Registrar(async () => {
      const wanted = [...registrationOf(pickerOf(app.commands)), ...app.menus.map(menuRegistration)];
      const { changed, ids } = await registerCommands(rest, applicationId, wanted, guildId);
      useCommandIds(app.commands, ids);
      // This takes a request for each server, and play need not wait for it.
      clearing = logged(clearOtherCommands(rest, applicationId, guildId), "Old commands were not cleared");
      return changed;
    }, log);
    // A server's own commands are deleted when the bot is removed from it.
    roster.on("joined", (id) => id === guildId && registrar?.register());
    if (guildId && !roster.has(guildId))
      log.warn("The bot is not in the server that DISCORD_GUILD_ID names. Its commands will come when it is invited");
    else await registrar.register();
    log.info(`Sixfold is ready. Invite it: ${invite}`);
    void reminders.send();
    reminding = setInterval(() => reminders.send(), REMINDER_CHECK_MS);
    const drawings = new Map([...dieEmoji].map(([name, die]) => [name, () => draw(die)]));
    const uploading = ensureEmoji(rest, applicationId, drawings).then(useDieEmoji);
    emoji = logged(uploading, "Dice will be shown as text, without their emoji");
  } catch (error) {
    await stop();
    throw error instanceof SessionEnded ? failureOf(error) : error;
  }
  const { connected, onConnectionChange, ended } = session;
  return {
    connected,
    onConnectionChange,
    lost: ended.then(failureOf),
    idle: async () =>
      void (await Promise.all([runner.idle(), retention.idle(), reminders.idle(), greeter.idle(), clearing, emoji])),
    remind: () => reminders.send(),
    stop,
  };
}
