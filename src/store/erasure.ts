/** Removing data for good: deleted campaigns, servers that the bot has left, and the traces that SQLite keeps. */
import { IN_CAMPAIGN, query, Scope } from "./query.js";
import type { Store } from "./store.js";

export const RETENTION_DAYS = 30;
const RETENTION_MS = RETENTION_DAYS * 24 * 60 * 60 * 1000;
const SLICE = 200;
/** Rebuilding a file holds the event loop, so one larger than this waits for the next start. */
const REBUILD_AT_ONCE_BYTES = 8 * 1024 * 1024;

const markRemoved = query("UPDATE guilds SET removed_at = ? WHERE guild_id = ? AND removed_at IS NULL");
const markPresent = query("UPDATE guilds SET removed_at = NULL WHERE guild_id = ? AND removed_at IS NOT NULL");
const guilds = query<{ id: string }>("SELECT guild_id AS id FROM guilds");
const expire = query(`UPDATE campaigns SET state = 'deleted'
  WHERE guild_id IN (SELECT guild_id FROM guilds WHERE removed_at <= ?)`);
const abandonImports = query("UPDATE campaigns SET state = 'deleted' WHERE state = 'importing'");
const deleted = query<{ guildId: string; id: string }>(
  "SELECT guild_id AS guildId, id FROM campaigns WHERE state = 'deleted'",
);
const dropCampaign = query(`DELETE FROM campaigns WHERE ${IN_CAMPAIGN}`);
const dropEmptyGuilds = query("DELETE FROM guilds WHERE guild_id NOT IN (SELECT guild_id FROM campaigns)");
const slices = Object.entries({
  entries: "serial",
  characters: "serial",
  entry_subjects: "guild_id, campaign_id, subject_id, number",
  before_images: "guild_id, campaign_id, number, collection, id",
}).map(([table, key]) =>
  query(`DELETE FROM ${table} WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE ${IN_CAMPAIGN} LIMIT ${SLICE})`),
);
const oweRebuild = query("INSERT INTO chores VALUES ('rebuild') ON CONFLICT DO NOTHING");
const rebuildOwed = query<{ name: string }>("SELECT name FROM chores WHERE name = 'rebuild'");
const rebuilt = query("DELETE FROM chores WHERE name = 'rebuild'");

/** Starts or stops the clock on a server's data. An outage is no removal, and must not be reported as one. */
export function notePresence(store: Store, guildId: string, present: boolean, now: number): Promise<void> {
  return store.transact(() => {
    if (present) markPresent(store.db).run(guildId);
    else markRemoved(store.db).run(now, guildId);
  });
}

/** Catches up with removals and returns that happened while the bot was not running. */
export async function noteAllPresent(store: Store, guildIds: ReadonlySet<string>, now: number): Promise<void> {
  const known = await store.transact(() => guilds(store.db).all());
  // The practice table's id is not a number, and its data is nobody's to expire.
  const servers = known.filter(({ id }) => /^\d+$/.test(id));
  await Promise.all(servers.map(({ id }) => notePresence(store, id, guildIds.has(id), now)));
}

/** Removes deleted campaigns, and those of servers that were left long enough ago, a slice at a time. */
export async function sweep(store: Store, now: number): Promise<void> {
  const campaigns = await store.transact(() => {
    expire(store.db).run(now - RETENTION_MS);
    return deleted(store.db).all();
  });
  if (campaigns.length === 0) return;
  for (const { guildId, id } of campaigns) {
    const scope = new Scope(store.db, guildId, id);
    for (const slice of slices) while ((await store.transact(() => scope.run(slice))) === SLICE);
    await store.transact(() => scope.run(dropCampaign));
  }
  await store.transact(() => dropEmptyGuilds(store.db).run());
  await scrub(store);
}

/** Deleted rows are overwritten at once, but the write-ahead log and the slack in pages can still hold copies. */
export function scrub(store: Store, rebuildUpTo: number = REBUILD_AT_ONCE_BYTES): Promise<void> {
  const { db } = store;
  return store.betweenTransactions(() => {
    oweRebuild(db).run();
    const bytes = Number(db.pragma("page_count", { simple: true })) * Number(db.pragma("page_size", { simple: true }));
    if (bytes <= rebuildUpTo) {
      db.exec("VACUUM");
      rebuilt(db).run();
    }
    db.pragma("wal_checkpoint(TRUNCATE)");
  });
}

/** Finishes what the last run left undone. It is for start-up, before anyone is waiting. */
export async function catchUp(store: Store, now: number): Promise<void> {
  await store.transact(() => abandonImports(store.db).run());
  await sweep(store, now);
  if (await store.transact(() => rebuildOwed(store.db).get())) await scrub(store, Number.POSITIVE_INFINITY);
}
