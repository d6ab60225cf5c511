/** A server's campaigns: making them, their GMs and their channels. */
import { campaignAt, isBlank } from "../engine/opening.js";
import { isGmOf, requireGm, requireManager } from "../engine/rights.js";
import { newId, type Table } from "../engine/table.js";
import { type Campaign, campaignSchema } from "../rules/campaign.js";
import { limits } from "../rules/limits.js";
import { exactly } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import type { Settings } from "../rules/settings.js";
import { presetOf } from "./packs/shipped.js";

export interface Overview extends Pick<Campaign, "name" | "gms" | "gmRoles" | "ownSheet"> {
  day: number;
  settings: Settings;
  preset: string | undefined;
  ownTables: boolean;
  channels: string[];
  /** The first campaign also serves every unbound channel. */
  first: boolean;
  here: boolean;
}

function campaignOf(table: Table, id: string): Campaign | undefined {
  return id === table.campaign.id ? table.campaign : table.guild.records(id).campaigns.get(id);
}

export function seeCampaign(
  table: Table,
  campaign: Campaign = table.campaign,
  bindings: Map<string, string> = table.guild.bindings(),
): Overview {
  const { id, name, gms, gmRoles, settings, ownSheet } = campaign;
  return {
    name,
    day: table.guild.records(id).section("calendar").day,
    gms,
    gmRoles,
    settings,
    ownSheet,
    preset: presetOf(settings),
    ownTables: campaign.tables !== undefined,
    channels: Object.keys(campaign.channels).filter((channelId) => bindings.get(channelId) === id),
    first: table.guild.campaigns()[0]?.id === id,
    here: id === table.campaign.id,
  };
}

export function listCampaigns(table: Table): Overview[] {
  const bindings = table.guild.bindings();
  return table.guild
    .campaigns()
    .flatMap(({ id }) => campaignOf(table, id) ?? [])
    .map((campaign) => seeCampaign(table, campaign, bindings));
}

/** A channel's id, then its category's. */
type Lineage = [string, ...string[]];

/** A thread is never bound itself: it follows its parent. */
function lineageHere({ request: { channel } }: Table): Lineage {
  const [id = channel.id, ...rest] = channel.lineage.slice(channel.isThread ? 1 : 0);
  return [id, ...rest];
}

/** A claim on this channel that is later than any other. */
export function claimHere(table: Table): Campaign["channels"] {
  return { [lineageHere(table)[0]]: table.guild.latestClaim() + 1 };
}

/** A running encounter keeps its channel for its own campaign, whoever claims it. */
export function heldHere({ encounter, campaign }: Table): { encounter: string; campaign: string } | undefined {
  return encounter && { encounter: encounter.name, campaign: campaign.name };
}

export function requireRoomForCampaign(table: Table): void {
  requireManager(table, "add a campaign");
  if (table.guild.campaigns().length >= limits.campaigns)
    refuse(`A server can have ${limits.campaigns} campaigns. /campaign delete makes room.`);
}

function requireFreeName(table: Table, name: string, selfId?: string): void {
  const taken = exactly(name, table.guild.campaigns());
  if (taken && taken.id !== selfId)
    refuse(`This server already has a campaign called ${taken.name}. Choose another name.`);
}

export function createCampaign(table: Table, { name }: { name: string }): void {
  requireRoomForCampaign(table);
  requireFreeName(table, name);
  table.guild.addCampaign(campaignSchema.parse({ id: newId(), name, channels: claimHere(table) }));
  table.emit({ type: "campaign-created", name, held: heldHere(table) });
}

export function renameCampaign(table: Table, { name }: { name: string }): void {
  requireGm(table, "rename the campaign");
  requireFreeName(table, name, table.campaign.id);
  table.campaign.name = name;
  table.emit({ type: "campaign-renamed", name });
}

/** Whoever manages the server can remove a campaign, even one whose GMs have gone. */
export function requireRightToDelete(table: Table): void {
  if (!table.member.managesServer) requireGm(table, "delete the campaign");
  if (isBlank(table) && table.guild.campaigns().length === 1)
    refuse("Nothing has happened here yet, so there is nothing to delete.");
}

export function deleteCampaign(table: Table): void {
  requireRightToDelete(table);
  // These go first, so that their boards are closed.
  for (const { id } of table.records.runningEncounters()) table.records.encounters.remove(id);
  table.guild.setState(table.campaign.id, "deleted");
  table.emit({ type: "campaign-deleted", name: table.campaign.name });
}

/** A GM may step down by themselves. */
export function appointGm(
  table: Table,
  { member, role }: { member?: string | undefined; role?: string | undefined },
  appointed: boolean,
): void {
  if (appointed || role !== undefined || member !== table.member.id) requireManager(table, "appoint and remove GMs");
  const [list, id] = member === undefined ? (["gmRoles", role] as const) : (["gms", member] as const);
  if (id === undefined || (member !== undefined && role !== undefined)) refuse("Name either a member or a role.");
  const ids = table.campaign[list];
  if (ids.includes(id) === appointed) refuse(`They are ${appointed ? "already" : "not"} a GM of this campaign.`);
  if (appointed && ids.length >= limits.gms)
    refuse(`A campaign can name ${limits.gms} GMs. Give a role to more than that.`);
  table.campaign[list] = appointed ? [...ids, id] : ids.filter((other) => other !== id);
  const { name: campaign } = table.campaign;
  table.emit({ type: "gm-changed", campaign, gm: list === "gms" ? { is: "member", id } : { roleId: id }, appointed });
  // Manage Server makes a GM only while none is named, and naming another is no resignation.
  if (appointed && table.isGm && !isGmOf(table.campaign, table.member))
    appointGm(table, { member: table.member.id }, true);
}

/** Binding a channel takes it from the campaign that has it now, so a GM must run both. */
export function bindChannel(table: Table, { channel = lineageHere(table) }: { channel?: Lineage | undefined }): void {
  const [channelId] = channel;
  const { campaign, guild } = table;
  if (!table.member.managesServer) {
    requireGm(table, "bind a channel");
    const holderId = campaignAt(guild, channel);
    const holder = holderId === undefined ? undefined : campaignOf(table, holderId);
    if (holder && !isGmOf(holder, table.member)) requireManager(table, `take a channel from ${holder.name}`);
  }
  if (guild.campaignBoundTo(channelId) === campaign.id) refuse("That channel is already bound to this campaign.");
  campaign.channels[channelId] = guild.latestClaim() + 1;
  table.emit({ type: "channel-changed", campaign: campaign.name, channelId, bound: true });
}

export function unbindChannel(table: Table, { channel = lineageHere(table) }: { channel?: Lineage | undefined }): void {
  if (!table.member.managesServer) requireGm(table, "unbind a channel");
  const [channelId] = channel;
  const { [channelId]: claim, ...channels } = table.campaign.channels;
  if (claim === undefined)
    refuse("That channel is not bound to this campaign. /campaign channel list shows those that are.");
  table.campaign.channels = channels;
  table.emit({ type: "channel-changed", campaign: table.campaign.name, channelId, bound: false });
}
