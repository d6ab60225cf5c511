import { destination, pino } from "pino";
import { App } from "../app/app.js";
import { openDatabase } from "../store/database.js";
import { Store } from "../store/store.js";
import { PracticeTable } from "../terminal/practice.js";
import { Room } from "../terminal/room.js";
import { readLines } from "../terminal/session.js";
import { PRACTICE_DATABASE, type Settings } from "./settings.js";

export async function play({
  DATABASE_PATH: path = PRACTICE_DATABASE,
  LOG_LEVEL: level = "warn",
}: Settings): Promise<void> {
  const log = pino({ level }, destination(process.stderr.fd));
  const db = openDatabase(path);
  const store = new Store(db);
  const script: number[] = [];
  const { stdout } = process;
  // A reader such as `head` may stop early.
  stdout.on("error", () => process.exit());
  const output = {
    write: (text: string) => void stdout.write(text),
    colour: stdout.isTTY && stdout.hasColors(),
    folder: process.cwd(),
  };
  const room = new Room(db.memory ? undefined : `${path}.room.json`);
  await readLines(new PracticeTable(new App(store, log, script), room, script, output, log));
  await store.close();
}
