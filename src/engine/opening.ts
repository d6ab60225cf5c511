/** The start of every interaction: which campaign and encounter it belongs to. */
import { type Campaign, campaignSchema } from "../model/campaign.js";
import type { Guild } from "../store/guild.js";
import { Context, type Game, newId, type Request, Stale } from "./context.js";
import { DiceSource } from "./dice-source.js";
import { isGmOf } from "./rights.js";

/** Stands for a campaign's id in the buttons of a server that has none yet. */
export const NO_CAMPAIGN_YET = "new";

export interface Opening {
  game: Game;
  guild: Guild;
  request: Request;
  /** From a button. Otherwise the channel decides. */
  campaignId?: string | undefined;
  /** Faces for the next dice to show. Only the practice table gives any. */
  script?: readonly number[];
}

/** A thread follows its parent, a channel its category, and whatever is unbound uses the first campaign. */
export function campaignAt(guild: Guild, lineage: string[]): string | undefined {
  const campaigns = guild.campaigns();
  const [channelId] = lineage;
  if (campaigns.length < 2 || channelId === undefined) return campaigns[0]?.id;
  const playing = guild.campaignPlayingIn(channelId);
  return playing ?? lineage.map((id) => guild.campaignBoundTo(id)).find(Boolean) ?? campaigns[0]?.id;
}

const blankCampaign = (id: string): Campaign => campaignSchema.parse({ id, name: "Our campaign" });

/** A campaign that nothing has happened in. An empty log is not enough: an import has one too. */
export function isBlank({ campaign, records }: Context): boolean {
  const empty =
    records.log.lastNumber() === 0 &&
    records.cast().length + records.bestiary().length + records.runningEncounters().length === 0 &&
    records.randomTableListings().length + records.adventureListings().length === 0;
  return empty && JSON.stringify(campaign) === JSON.stringify(blankCampaign(campaign.id));
}

/** A server with no campaign is given a blank one. `founded` says so, for it is kept only if something happens in it. */
export function openContext(opening: Opening): { ctx: Context; founded: boolean } {
  const { game, guild, request, script = [] } = opening;
  const campaignId = opening.campaignId === NO_CAMPAIGN_YET ? undefined : opening.campaignId;
  const known = campaignId ?? campaignAt(guild, request.channel.lineage);
  const id = known ?? newId();
  if (known === undefined) guild.addCampaign(blankCampaign(id));
  const records = guild.records(id);
  const isLive = campaignId === undefined || guild.campaigns().some((one) => one.id === id);
  const campaign = isLive ? records.campaigns.get(id) : undefined;
  if (!campaign) throw new Stale("That belonged to a campaign which is no longer here.");

  const { boards } = records;
  const encounterId = request.channel.isThread
    ? boards.playedIn(request.channel.id)
    : boards.runningIn(request.channel.id);
  const encounter = encounterId === undefined ? undefined : records.encounters.get(encounterId);
  const transaction = {
    game,
    guild,
    records,
    campaign,
    request,
    isGm: isGmOf(campaign, request.member),
    dice: new DiceSource(records.seeds, request.id, script),
    entry: records.log.lastNumber() + 1,
    emitted: [],
    owed: [],
    endedHere: encounter?.ended ? encounter : undefined,
  };
  const ctx = new Context(transaction, encounter?.ended ? undefined : encounter, request.channel.id);
  return { ctx, founded: known === undefined };
}
