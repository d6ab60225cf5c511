/** Opening the database file. */
import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { backupPath, copyDatabase } from "./backups.js";
import { DatabaseFault, explaining } from "./fault.js";
import { migrate, upgradeFor } from "./migrations.js";

/** The package's default can lose an announced roll in a power cut. On macOS a plain sync stops at the drive's cache. */
const DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

/** Makes it if it is missing, and brings it up to date after a backup. */
export function openDatabase(path: string, migrations?: string): Database {
  return explaining(`${path} cannot be opened`, () => {
    mkdirSync(dirname(path), { recursive: true });
    const db = new Sqlite(path);
    try {
      const upgrade = upgradeFor(db, migrations);
      db.pragma("journal_mode = WAL");
      db.exec(DURABLE);
      db.pragma("foreign_keys = ON");
      db.pragma("secure_delete = ON");
      db.pragma("temp_store = MEMORY");
      // The system caches the file anyway, so the package's 16 MB would mostly be a second copy.
      db.pragma("cache_size = -4000");
      if (upgrade.pending.length === 0) return db;
      if (upgrade.version > 0) copyDatabase(db, backupPath(path, `version-${upgrade.version}`));
      migrate(db, upgrade);
      return db;
    } catch (error) {
      db.close();
      throw error;
    }
  });
}

/** Looks into a database that a bot may be using. It is neither made nor upgraded. */
export function readDatabase<T>(path: string, read: (db: Database) => T): T {
  if (!existsSync(path)) throw new DatabaseFault(`There is no database at ${path}.`);
  return explaining(`${path} cannot be read`, () => {
    const db = new Sqlite(path);
    try {
      db.exec(DURABLE);
      return read(db);
    } finally {
      db.close();
    }
  });
}

export function requireSound(db: Database): void {
  if (db.pragma("quick_check(1)", { simple: true }) !== "ok") {
    throw new DatabaseFault(`${db.name} is damaged. Use sixfold restore with an earlier backup.`);
  }
}
