/**
 * The members and campaigns that have been erased, so that a restore can erase them again. It is a file beside the
 * backups, since it must outlast the database. A line has the time, and hashes in place of the server's id and theirs.
 */
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "better-sqlite3";
import { collectionNames } from "../model/collections.js";
import { backupPath } from "./backups.js";
import { tableOf } from "./documents.js";
import { explaining } from "./fault.js";
import { query } from "./query.js";

export interface Erased {
  guildId: string;
  id: string;
}

const LINE = /^(\S+) (\w{64}) (\w{64})\r?$/gm;

/** Every text that could be the id of a member or a campaign. */
const IDS = [
  "SELECT member_id AS id FROM entries WHERE guild_id = @guildId AND member_id IS NOT NULL",
  ...[...collectionNames.map(tableOf), "entries"].map(
    (table) => `SELECT atom FROM ${table}, json_tree(doc)
      WHERE guild_id = @guildId AND type = 'text' AND length(atom) <= 32`,
  ),
].join(" UNION ");

const fileOf = (database: string): string => backupPath(database, "erasures").replace(/db$/, "txt");
const hashOf = (...ids: string[]): string => createHash("sha256").update(ids.join()).digest("hex");

export function listErasure(db: Database, { guildId, id }: Erased, now: Date): void {
  if (db.memory) return;
  const file = fileOf(db.name);
  mkdirSync(dirname(file), { recursive: true });
  // The line break comes first, so that a line which a crash cut short does not spoil the next.
  appendFileSync(file, `\n${now.toISOString()} ${hashOf(guildId)} ${hashOf(guildId, id)}`, { flush: true });
}

/** What a backup holds that was erased from `database` after the backup's last entry. Whoever came back before it stays. */
export function erasedSince(backup: Database, database: string): Erased[] {
  const file = fileOf(database);
  const text = existsSync(file) ? explaining(`${file} cannot be read`, () => readFileSync(file, "utf8")) : "";
  const latest = query<{ at: number }>(backup, "SELECT doc ->> 'at' AS at FROM entries ORDER BY serial DESC LIMIT 1");
  const since = latest.get()?.at ?? 0;
  const later = [...text.matchAll(LINE)].filter(([, time = ""]) => Date.parse(time) >= since);
  const hashes = new Set(later.flatMap((line) => line.slice(2)));
  const guilds = query<{ guildId: string }>(backup, "SELECT guild_id AS guildId FROM guilds").all();
  return guilds
    .filter(({ guildId }) => hashes.has(hashOf(guildId)))
    .flatMap((guild) =>
      query<{ id: string }>(backup, IDS)
        .all(guild)
        .map(({ id }) => ({ ...guild, id })),
    )
    .filter(({ guildId, id }) => hashes.has(hashOf(guildId, id)));
}
