/** `sixfold backup`, the daily one and `sixfold new`, and keeping a lost database from being replaced by an empty one. */
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { backupOfLost, copyDatabase, dailyPath, isUnmade, rotate } from "../../store/backups.js";
import { openDatabase, readDatabase } from "../../store/database.js";
import { Failure } from "./failure.js";

export function backup(database: string, file: string): string {
  if (existsSync(file)) throw new Failure(`${file} already exists. Give the name of a new file.`);
  readDatabase(database, (db) => copyDatabase(db, file));
  return `${database} is backed up to ${file}. It holds the dice's secret seeds, so keep it private.`;
}

/** Makes today's backup if there is none. `sixfold backup` does it in a process of its own, so no roll waits. */
export async function backUpDaily(database: string, now: Date): Promise<void> {
  const file = dailyPath(database, now);
  if (existsSync(file)) return;
  const main = createRequire(import.meta.url).resolve("#built/cli/main.js");
  const env = { ...process.env, DATABASE_PATH: database };
  await promisify(execFile)(process.execPath, [main, "backup", file], { env });
  rotate(database, now);
}

/** The daily backups of an empty database would push out the good ones. */
export function requireNotLost(database: string): void {
  const file = backupOfLost(database);
  if (!file) return;
  const typed = /^[\w./-]+$/.test(file) ? file : `"${file}"`;
  throw new Failure(
    `${database} is missing or empty, but it has backups. To get it back, run: sixfold restore ${typed} · To begin with nothing, run: sixfold new`,
  );
}

export function makeDatabase(database: string): string {
  if (!isUnmade(database)) throw new Failure(`There is already a database at ${database}. It is unchanged.`);
  openDatabase(database).close();
  return `Made a new, empty database at ${resolve(database)}`;
}

/** Makes the database on a first run, and then gives the words to log. */
export function ensureDatabase(database: string): string | undefined {
  requireNotLost(database);
  return isUnmade(database) ? makeDatabase(database) : undefined;
}
