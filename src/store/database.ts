/** Opening the database file, and bringing it up to date with the SQL files in `migrations/`. */
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";

const MIGRATIONS = join(dirname(createRequire(import.meta.url).resolve("#package")), "migrations");

export function openDatabase(path: string, folder: string = MIGRATIONS): Database {
  mkdirSync(dirname(path), { recursive: true });
  const db = new Sqlite(path);
  try {
    const migrations = readdirSync(folder)
      .filter((file) => file.endsWith(".sql"))
      .sort();
    const version = Number(db.pragma("user_version", { simple: true }));
    if (version > migrations.length) throw new Error(`${path} is from a newer version of Sixfold. Upgrade to open it.`);

    db.pragma("journal_mode = WAL");
    // The package's default under WAL can lose an announced roll in a power cut.
    db.pragma("synchronous = FULL");
    db.pragma("foreign_keys = ON");
    db.pragma("secure_delete = ON");
    db.pragma("temp_store = MEMORY");

    db.transaction(() => {
      for (const file of migrations.slice(version)) db.exec(readFileSync(join(folder, file), "utf8"));
      if (version < migrations.length) db.pragma(`user_version = ${migrations.length}`);
    })();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
