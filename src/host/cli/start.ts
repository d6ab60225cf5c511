/** `sixfold start`: keeps one bot running until a signal stops it, or something that only the host can mend. */
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { type Logger, pino } from "pino";
import { DatabaseFault } from "../../store/fault.js";
import { lockDatabase } from "../../store/lock.js";
import { backUpDaily, ensureDatabase } from "./backups.js";
import { type Bot, startBot } from "./bot.js";
import { causeOf, Failure, TokenRejected } from "./failure.js";
import { BEAT_MS, reportHealth } from "./health.js";
import { Logins } from "./logins.js";
import { nodeWarning } from "./machine.js";
import { botDatabase, requireToken, type Settings } from "./settings.js";

const HOUR_MS = 60 * 60 * 1000;
/** Docker kills what has not stopped after 10 seconds. Every change is on disk by then, and only replies can be waiting. */
const GRACE_MS = 8000;

export async function start(settings: Settings): Promise<void> {
  // Left alone, V8 lets garbage grow to several times the live heap, which a small host cannot spare.
  setFlagsFromString("--heap-growing-percent=30");
  requireToken(settings);
  const database = botDatabase(settings);
  const unlock = lockDatabase(database);
  if (!unlock) throw new Failure(`Another bot is already running on ${database}. Stop it first.`);
  const log = pino({ level: settings.LOG_LEVEL ?? "info" });
  const warning = nodeWarning();
  if (warning) log.warn(warning);
  // discord.js reads the gateway's frames in promises that nobody can await, and one odd frame must not end every game.
  process.on("unhandledRejection", (error) => log.error(`Something failed in the background: ${causeOf(error)}`));
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve(undefined));
  });

  try {
    reportHealth(database, false);
    const made = ensureDatabase(database);
    // At any LOG_LEVEL, since it is the only sign that the bot was started in the wrong folder.
    if (made) log.child({}, { level: "warn" }).warn(made);
    const bot = await Promise.race([logIn(settings, new Logins(database), log), signalled]);
    if (!bot) return;
    const stopUpkeep = keepUp(bot, database, log);
    const failure = await Promise.race([bot.lost, signalled]);
    stopUpkeep();
    await Promise.race([bot.stop(), sleep(GRACE_MS)]);
    if (failure) throw failure;
    log.info("Sixfold has stopped");
  } finally {
    reportHealth(database, false);
    unlock();
  }
}

async function logIn(settings: Settings, logins: Logins, log: Logger): Promise<Bot> {
  for (;;) {
    const wait = logins.waitMs(Date.now());
    if (wait > 0)
      log.warn(`Waiting ${Math.ceil(wait / 1000)} s to log in, since Discord allows only so many logins a day`);
    await sleep(wait);
    logins.begin(Date.now());
    try {
      const bot = await startBot(settings, log);
      logins.succeeded();
      return bot;
    } catch (error) {
      if (error instanceof TokenRejected || error instanceof DatabaseFault) logins.cancel();
      if (error instanceof Failure || error instanceof DatabaseFault) throw error;
      log.warn(`Could not connect to Discord: ${causeOf(error)}`);
    }
  }
}

/** Reports health and makes backups, until the function that it gives is called. */
function keepUp(bot: Bot, database: string, log: Logger): () => void {
  const chore = (failure: string, work: () => Promise<void>) => (): Promise<void> =>
    work().catch((error: unknown) => log.warn(`${failure}: ${causeOf(error)}`));
  const beat = chore("Health was not reported", async () => reportHealth(database, bot.connected()));
  const backUp = chore("Today's backup failed", () => backUpDaily(database, new Date()));
  bot.onConnectionChange(beat);
  const timers = [setInterval(beat, BEAT_MS), setInterval(backUp, HOUR_MS)];
  void beat();
  void backUp();
  return () => timers.forEach(clearInterval);
}
