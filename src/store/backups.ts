/** Copies of a database. The automatic ones are kept in `backups/`, beside it. */
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, parse } from "node:path";
import { Worker } from "node:worker_threads";
import type { Database } from "better-sqlite3";
import { explaining } from "./fault.js";

const DAILY_KEPT = 7;
/** For the copies from an upgrade or a restore, which hold whatever has been erased since. */
export const COPIES_KEPT_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const UNFINISHED = ".unfinished";

export function backupPath(database: string, label: string): string {
  const { dir, name } = parse(database);
  return join(dir, "backups", `${name}.${label}.db`);
}

export const dailyPath = (database: string, now: Date): string => backupPath(database, now.toISOString().slice(0, 10));

/** Copies one moment of a database that may be in use. The file gets its name only once it is whole and on disk. */
export function copyDatabase(db: Database, to: string): void {
  const unfinished = `${to}.${process.pid}${UNFINISHED}`;
  explaining(`${to} cannot be written`, () => {
    mkdirSync(dirname(to), { recursive: true });
    let flusher: Worker | undefined;
    try {
      writeFileSync(unfinished, "");
      // SQLite flushes the copy itself when it is whole, so a flusher that fails costs only time.
      const entry = createRequire(import.meta.url).resolve("#built/store/flusher.js");
      flusher = new Worker(entry, { workerData: unfinished, execArgv: [] }).on("error", () => {});
      db.prepare("VACUUM INTO ?").run(unfinished);
      renameSync(unfinished, to);
    } finally {
      void flusher?.terminate();
      rmSync(unfinished, { force: true });
    }
  });
}

/** The files in `backups/` whose names go on from the database's in this way, newest first. */
function backupsNamed(database: string, rest: RegExp): string[] {
  const sample = backupPath(database, "");
  const [folder, prefix] = [dirname(sample), basename(sample, ".db")];
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.startsWith(prefix) && rest.test(file.slice(prefix.length)))
    .map((file) => join(folder, file))
    .sort()
    .reverse();
}

export const dailyBackups = (database: string): string[] => backupsNamed(database, /^\d{4}-\d\d-\d\d\.db$/);

const otherCopies = (database: string): string[] => backupsNamed(database, /^(version|replaced)-[\dTZ-]+\.db$/);

/** The backup to restore, if the database is missing or empty and has one. */
export function backupOfLost(database: string): string | undefined {
  return isUnmade(database) ? [...dailyBackups(database), ...otherCopies(database)][0] : undefined;
}

/** SQLite takes an empty file for a new database. */
export const isUnmade = (database: string): boolean => !existsSync(database) || statSync(database).size === 0;

/** Removes older daily backups, copies whose time is up, and any that a crash cut short. */
export function rotate(database: string, now: Date): void {
  const expired = otherCopies(database)
    .filter((file) => now.getTime() - statSync(file).mtimeMs >= COPIES_KEPT_DAYS * DAY_MS)
    .flatMap((file) => [`${file}-wal`, file]);
  const abandoned = backupsNamed(database, /^(\d{4}|version)-.*\.unfinished(-journal)?$/);
  for (const file of [...dailyBackups(database).slice(DAILY_KEPT), ...expired, ...abandoned])
    rmSync(file, { force: true });
}
