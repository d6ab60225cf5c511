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
export function releasedTable(version: 1 | 2): TestTable {
  const folder = scratchFolder();
  const database = join(folder, "old.db");
  new Sqlite(database).exec(`PRAGMA synchronous = OFF; ${released(`version-${version}/database.sql`)}`).close();
  // The room is only read.
  const at = new TestTable(folder, database, version > 1 ? releasedPath("version-2/database.room.json") : undefined);
  onTestFinished(() => at.store.close());
  return at;
}

/** Each stored document, by its table and name. Ids are random, so each gives way to the name of what it stands for. */
export function stateOf(at: TestTable): Record<string, unknown> {
  const documents = Object.entries(at.dump()) as [string, { id: string; name?: string; kind?: string }][];
  const names = new Map(documents.map(([, { id, name, kind }]) => [id, name ?? kind]));
  const normalised = (key: string, value: unknown) => {
    // It only tells stale buttons from fresh ones.
    if (key === "revision") return undefined;
    if (typeof value !== "string") return value;
    return names.has(value) || key === "id" ? `<${names.get(value) ?? "deleted"}>` : value;
  };
  return Object.fromEntries(
    documents.map(([place, document]) => [
      `${place.split("/")[0]}/${names.get(document.id)}`,
      JSON.parse(JSON.stringify(document, normalised)),
    ]),
  );
}
