/** A database's version is the number of files in `migrations/` that have been applied to it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "better-sqlite3";
import { shippedPath } from "../model/shipped.js";
import { DatabaseFault } from "./fault.js";
import { upgradeDocuments } from "./upgrading.js";

export const MIGRATIONS = shippedPath("migrations");

export interface Upgrade {
  version: number;
  /** The paths of the migrations that it still needs, in order. */
  pending: string[];
}

/** Only reads, so a file that is refused is left as it was. */
export function upgradeFor(db: Database, folder: string = MIGRATIONS): Upgrade {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .sort();
  const version = Number(db.pragma("user_version", { simple: true }));
  if (version > files.length) {
    throw new DatabaseFault(`${db.name} is from a newer version of Sixfold. Upgrade Sixfold to open it.`);
  }
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  if (version > 0 ? !tables.includes("seeds") : tables.length > 0) {
    throw new DatabaseFault(`${db.name} is another program's database. Check the path.`);
  }
  return { version, pending: files.slice(version).map((file) => join(folder, file)) };
}

/** All of them or none. */
export function migrate(db: Database, { version, pending }: Upgrade): void {
  try {
    db.transaction(() => {
      for (const file of pending) db.exec(readFileSync(file, "utf8"));
      upgradeDocuments(db);
      db.pragma(`user_version = ${version + pending.length}`);
    })();
  } catch (error) {
    throw new DatabaseFault(
      `${db.name} could not be upgraded, and is unchanged: ${error instanceof Error ? error.message : error}. The release that you had before still opens it.`,
    );
  }
}
