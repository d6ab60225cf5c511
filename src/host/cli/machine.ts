/** What Sixfold needs of the machine that it runs on. */
import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { explaining } from "../../store/fault.js";
import { Failure } from "./failure.js";

/** Gives SQLite's version. Its compiled part loads on first use, so an install that lacks it looks whole until then. */
export function requireSqlite(): string {
  try {
    const db = new Sqlite(":memory:");
    const version = String(db.prepare("SELECT sqlite_version()").pluck().get());
    db.close();
    return version;
  } catch {
    throw new Failure(
      `SQLite cannot be loaded: npm did not build it, or built it for another Node than ${process.versions.node}. Install Sixfold again, as docs/hosting.md shows.`,
    );
  }
}

export const NODE_ADVICE = "Change to Node 26, or 24.22 or later, and install Sixfold again.";

/** Why this Node should not run the bot, if there is a reason. */
export function nodeWarning(): string | undefined {
  const { node } = process.versions;
  if (!/^24\.(19|20|21)\./.test(node)) return undefined;
  return `Node ${node} is reported to abort with better-sqlite3 12. ${NODE_ADVICE}`;
}

/** SQLite opens a read-only file without complaint, and fails only at the first change. */
export function requireWritable(database: string): void {
  let folder = dirname(database);
  while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
  explaining(`${database} cannot be written`, () => {
    // The trailing dot makes a file that stands where a folder should fail too.
    accessSync(`${folder}/.`, constants.W_OK);
    for (const file of [database, `${database}-wal`, `${database}-shm`].filter(existsSync))
      accessSync(file, constants.R_OK | constants.W_OK);
  });
}
