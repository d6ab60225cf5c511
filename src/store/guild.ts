/** One server's campaigns. */
import type { Database } from "better-sqlite3";
import type { Campaign } from "../model/campaign.js";
import { bySerial, IN_CAMPAIGN, query, Scope } from "./query.js";
import { Records } from "./records.js";

export type Lifecycle = "live" | "importing" | "deleted";

const LIVE = "campaigns.guild_id = ? AND state = 'live'";
const CAMPAIGNS = `SELECT id, name, serial FROM campaigns WHERE ${LIVE}`;
const CLAIMS = `FROM campaigns, json_each(channels) AS claim WHERE ${LIVE}`;

export class Guild {
  constructor(
    private readonly db: Database,
    readonly id: string,
  ) {}

  /** Oldest first. */
  campaigns(): { id: string; name: string }[] {
    const found = this.#all<{ id: string; name: string; serial: number }>(CAMPAIGNS);
    return found.sort(bySerial).map(({ id, name }) => ({ id, name }));
  }

  campaignBoundTo(channelId: string): string | undefined {
    const sql = `SELECT campaigns.id ${CLAIMS} AND claim.key = ? ORDER BY claim.value DESC, serial DESC LIMIT 1`;
    return this.#all<{ id: string }>(sql, channelId)[0]?.id;
  }

  /** Every bound channel, with the campaign whose claim on it holds. */
  bindings(): Map<string, string> {
    const sql = `SELECT claim.key, campaigns.id ${CLAIMS} ORDER BY claim.value, serial`;
    return new Map(this.#all<{ key: string; id: string }>(sql).map(({ key, id }) => [key, id]));
  }

  /** The campaign that has an encounter running in this channel. */
  campaignPlayingIn(channelId: string): string | undefined {
    const sql = `SELECT campaigns.id FROM campaigns
      CROSS JOIN encounters USING (guild_id, campaign_id) CROSS JOIN boards USING (guild_id, campaign_id)
      WHERE ${LIVE} AND channel_id = ? AND encounters.id = encounter_id AND ended = 0 LIMIT 1`;
    return this.#all<{ id: string }>(sql, channelId)[0]?.id;
  }

  /** The time of the newest claim on any channel. */
  latestClaim(): number {
    return this.#all<{ latest: number | null }>(`SELECT max(claim.value) AS latest ${CLAIMS}`)[0]?.latest ?? 0;
  }

  /** The number of the entry that an interaction made, if it has been applied. */
  entryMadeBy(interactionId: string): number | undefined {
    const sql = "SELECT number FROM entries WHERE guild_id = ? AND interaction_id = ?";
    return this.#all<{ number: number }>(sql, interactionId)[0]?.number;
  }

  records(campaignId: string): Records {
    return new Records(new Scope(this.db, this.id, campaignId));
  }

  addCampaign(campaign: Campaign, state: Lifecycle = "live"): void {
    query(this.db, "INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING").run(this.id);
    const sql = "INSERT INTO campaigns (guild_id, campaign_id, state, doc) VALUES (?, ?, ?, ?)";
    query(this.db, sql).run(this.id, campaign.id, state, JSON.stringify(campaign));
  }

  /** For a campaign that has nothing in it. */
  removeCampaign(campaignId: string): void {
    query(this.db, `DELETE FROM campaigns WHERE ${IN_CAMPAIGN}`).run(this.id, campaignId);
  }

  setState(campaignId: string, state: Lifecycle): void {
    query(this.db, `UPDATE campaigns SET state = ? WHERE ${IN_CAMPAIGN}`).run(state, this.id, campaignId);
  }

  #all<Row>(sql: string, ...values: unknown[]): Row[] {
    return query<Row>(this.db, sql).all(this.id, ...values);
  }
}

export function everyCampaign(db: Database): { guildId: string; id: string }[] {
  const sql = "SELECT guild_id AS guildId, campaign_id AS id FROM campaigns WHERE state = 'live'";
  return query<{ guildId: string; id: string }>(db, sql).all();
}
