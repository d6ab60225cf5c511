/** `sixfold backup` and `sixfold restore`. */
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { copyDatabase } from "../store/backups.js";
import { readDatabase } from "../store/database.js";
import { lockDatabase } from "../store/lock.js";
import { restoreDatabase } from "../store/restore.js";
import { Failure } from "./failure.js";

export function backup(database: string, file: string): string {
  if (existsSync(file)) throw new Failure(`${file} already exists. Give the name of a new file.`);
  readDatabase(database, (db) => copyDatabase(db, file));
  return `${database} is backed up to ${file}. It holds the dice's secret seeds, so keep it private.`;
}

export function restore(database: string, file: string): string {
  const lock = lockDatabase(database);
  if (!lock) throw new Failure(`A bot is running on ${database}. Stop it, then restore.`);
  try {
    const isLink = existsSync(database) && lstatSync(database).isSymbolicLink();
    const kept = restoreDatabase(file, isLink ? realpathSync(database) : database, new Date());
    const replaced = kept ? ` The database that it replaced is kept as ${kept}.` : "";
    return `${database} is restored from ${file}, with new seeds for the dice.${replaced}`;
  } finally {
    lock.release();
  }
}
