/** Where each encounter's board stands in Discord. */
import { bySerial, IN_CAMPAIGN, type Scope } from "./query.js";

export interface BoardLocation {
  encounterId: string;
  /** Absent for an imported encounter, until its board is drawn. */
  channelId: string | undefined;
  /** Set when the channel is a thread that was opened for the encounter. */
  parentId: string | null;
  messageId: string | null;
  /** The first board, which stays pinned, and the latest handover. */
  pinId: string | null;
  pingId: string | null;
  /** What has been said, and is said only once, between spaces: each trouble, and each role that was called in. */
  warnings: string;
}

const LOCATIONS = `SELECT encounter_id AS encounterId, channel_id AS channelId, parent_id AS parentId,
  message_id AS messageId, pin_id AS pinId, ping_id AS pingId, warnings FROM boards WHERE ${IN_CAMPAIGN}`;
const IN_CHANNEL = `USING (guild_id, campaign_id) WHERE ${IN_CAMPAIGN} AND channel_id = ? AND id = encounter_id`;
const RUNNING = `SELECT id, serial FROM encounters INDEXED BY encounters_running CROSS JOIN boards ${IN_CHANNEL} AND ended = 0`;
/** A private encounter always has a thread of its own. */
const PRIVATE = `SELECT id, serial FROM boards INDEXED BY boards_in_threads CROSS JOIN encounters ${IN_CHANNEL}
  AND parent_id IS NOT NULL AND doc ->> 'private'`;

export class Boards {
  constructor(private readonly scope: Scope) {}

  of(encounterId: string): BoardLocation | undefined {
    const row = this.scope.get<BoardLocation>(`${LOCATIONS} AND encounter_id = ?`, encounterId);
    return row && { ...row, channelId: row.channelId || undefined };
  }

  /** The id of the newest encounter that is running in a channel. */
  runningIn(channelId: string): string | undefined {
    return this.#newest(RUNNING, channelId);
  }

  /** The id of the encounter that is running in a channel or, failing that, of the private one whose thread it was. */
  playedIn(channelId: string): string | undefined {
    return this.runningIn(channelId) ?? this.#newest(PRIVATE, channelId);
  }

  /** Gives each encounter of an import a board with no channel yet, whose thread will open under `parentId`. */
  awaitChannels(parentId: string): void {
    const sql = `INSERT INTO boards (guild_id, campaign_id, encounter_id, channel_id, parent_id)
      WITH own AS (SELECT guild_id, campaign_id, id FROM encounters WHERE ${IN_CAMPAIGN}) SELECT *, '', ? FROM own`;
    this.scope.run(sql, parentId);
  }

  put({ encounterId, channelId, parentId, messageId, warnings, pinId, pingId }: BoardLocation): void {
    const sql = "REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    this.scope.run(sql, encounterId, channelId ?? "", parentId, messageId, warnings, pinId, pingId);
  }

  #newest(sql: string, channelId: string): string | undefined {
    return this.scope.all<{ id: string; serial: number }>(sql, channelId).sort(bySerial).at(-1)?.id;
  }
}
