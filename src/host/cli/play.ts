import { destination, pino } from "pino";
import { openDatabase } from "../../store/database.js";
import { Store } from "../../store/store.js";
import { App } from "../app/app.js";
import { PracticeTable } from "../terminal/practice.js";
import { PracticeServer, RoomFault } from "../terminal/server.js";
import { readLines } from "../terminal/session.js";
import { ensureDatabase } from "./backups.js";
import { Failure } from "./failure.js";
import { requireWritable } from "./machine.js";
import { PRACTICE_DATABASE, type Settings } from "./settings.js";

export async function play({ DATABASE_PATH: chosen, LOG_LEVEL: level = "warn" }: Settings): Promise<void> {
  const path = chosen ?? PRACTICE_DATABASE;
  const log = pino({ level }, destination(process.stderr.fd));
  const keeps = path !== ":memory:";
  if (keeps) requireWritable(path);
  // A path that was chosen may be the bot's. The practice table's own is deleted to start afresh.
  const made = keeps && chosen && ensureDatabase(chosen);
  if (made) process.stderr.write(`${made}\n`);
  const store = new Store(openDatabase(path));
  const script: number[] = [];
  const { stdout } = process;
  // A reader such as `head` may stop early.
  stdout.on("error", () => process.exit());
  const output = {
    write: (text: string) => void stdout.write(text),
    colour: stdout.isTTY && stdout.hasColors(),
    folder: ".",
  };
  try {
    const server = new PracticeServer(keeps ? `${path}.room.json` : undefined);
    // A room that cannot be kept is refused before anything is played in it.
    server.save();
    await readLines(new PracticeTable(new App(store, log, script), server, script, output, log));
  } catch (error) {
    throw error instanceof RoomFault ? new Failure(error.message) : error;
  } finally {
    await store.close();
  }
}
