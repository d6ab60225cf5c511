/** Since when each prompt and encounter has waited, and when its reminder is due. */
import type { Database } from "better-sqlite3";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";

const HOUR_MS = 60 * 60 * 1000;

export interface WaitTime {
  /** The prompt's or the encounter's. */
  id: string;
  /** The turn or phase that it has reached. */
  point: string;
  channelId: string;
  since: number;
}

export interface Place {
  guildId: string;
  campaignId: string;
  channelId: string;
}

const TIMES = `SELECT id, point, channel_id AS channelId, since FROM waits WHERE ${IN_CAMPAIGN}`;

export class WaitTimes {
  constructor(private readonly scope: Scope) {}

  of(id: string): WaitTime | undefined {
    return this.scope.get(`${TIMES} AND id = ?`, id);
  }

  /** Oldest first. */
  dueIn(channelId: string, now: number): WaitTime[] {
    return this.scope.all(`${TIMES} AND channel_id = ? AND due_at <= ? ORDER BY since, id`, channelId, now);
  }

  /** With `hours` of 0 it has no reminder. */
  begin({ id, point, channelId, since }: WaitTime, hours: number): void {
    const dueAt = hours > 0 ? since + hours * HOUR_MS : null;
    this.scope.run("REPLACE INTO waits VALUES (?, ?, ?, ?, ?, ?, 0, ?)", id, point, channelId, since, dueAt);
  }

  end(id: string): void {
    this.scope.run(`DELETE FROM waits WHERE ${IN_CAMPAIGN} AND id = ?`, id);
  }

  /** Moves every reminder that has yet to go. */
  remindAfter(hours: number): void {
    const ms = hours > 0 ? hours * HOUR_MS : null;
    this.scope.run(`UPDATE waits SET due_at = since + @ms WHERE ${IN_CAMPAIGN} AND NOT reminded`, { ms });
  }

  /** Leaves alone a later wait of the same encounter. */
  markReminded(waits: WaitTime[]): void {
    const sql = `UPDATE waits SET reminded = 1, due_at = NULL WHERE ${IN_CAMPAIGN} AND id = ? AND since = ?`;
    for (const { id, since } of waits) this.scope.run(sql, id, since);
  }
}

/** Across every server. It reads an index of the reminders that have yet to go, and of that only what is due. */
export function placesWithRemindersDue(db: Database, now: number): Place[] {
  const sql = `SELECT DISTINCT guild_id AS guildId, campaign_id AS campaignId, channel_id AS channelId
    FROM waits INDEXED BY waits_due WHERE due_at <= ?`;
  return query<Place>(db, sql).all(now);
}

/** Makes a server's waits older, as if the hours had passed. */
export function ageWaits(db: Database, guildId: string, hours: number): void {
  const sql = "UPDATE waits SET since = since - @ms, due_at = due_at - @ms WHERE guild_id = @guildId";
  query(db, sql).run({ guildId, ms: Math.round(hours * HOUR_MS) });
}
