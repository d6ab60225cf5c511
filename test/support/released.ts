/** Reading the records in test/released. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { onTestFinished } from "vitest";
import { scratchFolder, TestTable } from "./table.js";

export const releasedPath = (name: string) => join(import.meta.dirname, "../released", name);
export const released = (name: string) => readFileSync(releasedPath(name), "utf8");
export const releasedJson = (name: string) => JSON.parse(released(name));

/** The practice table, opened on the database that a release left, and on its room if it had one. */
export function releasedTable(version: 1 | 2, name = "database"): TestTable {
  const folder = scratchFolder();
  const database = join(folder, "old.db");
  new Sqlite(database).exec(`PRAGMA synchronous = OFF; ${released(`version-${version}/${name}.sql`)}`).close();
  // The room is only read.
  const at = new TestTable(folder, database, version > 1 ? releasedPath(`version-2/${name}.room.json`) : undefined);
  onTestFinished(() => at.store.close());
  return at;
}
