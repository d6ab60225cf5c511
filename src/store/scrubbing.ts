/** Deleted rows are overwritten at once, but the write-ahead log and the slack in pages can still hold copies. */
import type { Database } from "better-sqlite3";
import type { Store } from "./store.js";

/** Rebuilding a file holds the event loop, so one larger than this waits for the next start. */
const REBUILD_AT_ONCE_BYTES = 8 * 1024 * 1024;
const RETRY_MS = 1000;

const retries = new WeakMap<Store, NodeJS.Timeout>();

export async function scrub(store: Store, rebuildUpTo: number = REBUILD_AT_ONCE_BYTES): Promise<void> {
  const { db } = store;
  await store.betweenTransactions(() => {
    db.exec("INSERT INTO chores VALUES ('rebuild') ON CONFLICT DO NOTHING");
    const bytes = Number(db.pragma("page_count", { simple: true })) * Number(db.pragma("page_size", { simple: true }));
    if (bytes > rebuildUpTo) return;
    // The copy that VACUUM works in is as large as the database.
    withPragma(db, "temp_store", "FILE", () => db.exec("VACUUM"));
    db.exec("DELETE FROM chores WHERE name = 'rebuild'");
  });
  await emptyLog(store);
}

/** Does what an earlier run had to put off, however long that takes. */
export async function finishScrubbing(store: Store): Promise<void> {
  const owed = await store.transact(() => store.db.prepare("SELECT name FROM chores WHERE name = 'rebuild'").get());
  await (owed ? scrub(store, Number.POSITIVE_INFINITY) : emptyLog(store));
}

/** The log cannot be emptied while a backup reads it. Waiting for that would hold the event loop, so it tries again. */
function emptyLog(store: Store): Promise<void> {
  const { db } = store;
  return store.betweenTransactions(() => {
    clearTimeout(retries.get(store));
    const busy = withPragma(db, "busy_timeout", "0", () => db.pragma("wal_checkpoint(TRUNCATE)", { simple: true }));
    // A retry fails if the database has been closed or its disk is full. The next start then empties the log.
    if (busy) retries.set(store, setTimeout(() => emptyLog(store).catch(() => {}), RETRY_MS).unref());
  });
}

function withPragma<T>(db: Database, name: string, value: string, work: () => T): T {
  const usual = db.pragma(name, { simple: true });
  db.pragma(`${name} = ${value}`);
  try {
    return work();
  } finally {
    db.pragma(`${name} = ${usual}`);
  }
}
