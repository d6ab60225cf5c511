/** One server's campaigns. */
import type { Database } from "better-sqlite3";
import type { Campaign } from "../model/campaign.js";
import { query, Scope } from "./query.js";
import { Records } from "./records.js";

export type Lifecycle = "live" | "importing" | "deleted";

export interface CampaignListing {
  id: string;
  name: string;
}

const LIVE = "campaigns.guild_id = ? AND state = 'live'";
const live = query<CampaignListing>(`SELECT id, name FROM campaigns WHERE ${LIVE} ORDER BY serial`);
const boundTo = query<{ id: string }>(`SELECT campaigns.id FROM campaigns, json_each(channels) AS claim
  WHERE ${LIVE} AND claim.key = ? ORDER BY claim.value DESC, serial DESC LIMIT 1`);
const claims = query<{ channelId: string; id: string }>(`SELECT claim.key AS channelId, campaigns.id
  FROM campaigns, json_each(channels) AS claim WHERE ${LIVE} ORDER BY claim.value, serial`);
const playingIn = query<{ id: string }>(`SELECT campaigns.id FROM boards
  JOIN campaigns USING (guild_id, campaign_id)
  JOIN encounters USING (guild_id, campaign_id)
  WHERE ${LIVE} AND channel_id = ? AND encounters.id = encounter_id AND NOT ended LIMIT 1`);
const latestClaim = query<{ latest: number | null }>(`SELECT max(claim.value) AS latest
  FROM campaigns, json_each(channels) AS claim WHERE ${LIVE}`);
const applied = query<{ number: number }>("SELECT number FROM entries WHERE guild_id = ? AND interaction_id = ?");
const addGuild = query("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING");
const addCampaign = query("INSERT INTO campaigns (guild_id, campaign_id, state, doc) VALUES (?, ?, ?, ?)");
const dropCampaign = query("DELETE FROM campaigns WHERE guild_id = ? AND campaign_id = ?");
const setState = query("UPDATE campaigns SET state = ? WHERE guild_id = ? AND campaign_id = ?");

export class Guild {
  constructor(
    private readonly db: Database,
    readonly id: string,
  ) {}

  /** Oldest first. */
  campaigns(): CampaignListing[] {
    return live(this.db).all(this.id);
  }

  campaignBoundTo(channelId: string): string | undefined {
    return boundTo(this.db).get(this.id, channelId)?.id;
  }

  /** Every bound channel, with the campaign whose claim on it holds. */
  bindings(): Map<string, string> {
    const all = claims(this.db).all(this.id);
    return new Map(all.map(({ channelId, id }) => [channelId, id]));
  }

  /** The campaign that has an encounter running in this channel. */
  campaignPlayingIn(channelId: string): string | undefined {
    return playingIn(this.db).get(this.id, channelId)?.id;
  }

  /** The time of the newest claim on any channel. */
  latestClaim(): number {
    return latestClaim(this.db).get(this.id)?.latest ?? 0;
  }

  /** The number of the entry that an interaction made, if it has been applied. */
  entryMadeBy(interactionId: string): number | undefined {
    return applied(this.db).get(this.id, interactionId)?.number;
  }

  records(campaignId: string): Records {
    return new Records(new Scope(this.db, this.id, campaignId));
  }

  addCampaign(campaign: Campaign, state: Lifecycle = "live"): void {
    addGuild(this.db).run(this.id);
    addCampaign(this.db).run(this.id, campaign.id, state, JSON.stringify(campaign));
  }

  /** For a campaign that has nothing in it. */
  removeCampaign(campaignId: string): void {
    dropCampaign(this.db).run(this.id, campaignId);
  }

  setState(campaignId: string, state: Lifecycle): void {
    setState(this.db).run(state, this.id, campaignId);
  }
}
