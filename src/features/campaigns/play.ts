/** A server's campaigns: making them, their GMs and their channels. */

import { type Context, newId } from "../../engine/context.js";
import { campaignAt, isBlank } from "../../engine/opening.js";
import { isGmOf, requireGm, requireManager } from "../../engine/rights.js";
import { type Campaign, campaignSchema } from "../../model/campaign.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import { refuse } from "../../rules/refusal.js";

export function campaignOf(ctx: Context, id: string): Campaign | undefined {
  return id === ctx.campaign.id ? ctx.campaign : ctx.guild.records(id).campaigns.get(id);
}

/** A channel's id, then its category's. */
type Lineage = [string, ...string[]];

/** A thread is never bound itself: it follows its parent. */
function lineageHere({ request: { channel } }: Context): Lineage {
  const [id = channel.id, ...rest] = channel.lineage.slice(channel.isThread ? 1 : 0);
  return [id, ...rest];
}

/** A claim on this channel that is later than any other. */
export function claimHere(ctx: Context): Campaign["channels"] {
  return { [lineageHere(ctx)[0]]: ctx.guild.latestClaim() + 1 };
}

/** A running encounter keeps its channel for its own campaign, whoever claims it. */
export function heldHere({ encounter, campaign }: Context): { encounter: string; campaign: string } | undefined {
  return encounter && { encounter: encounter.name, campaign: campaign.name };
}

export function requireRoomForCampaign(ctx: Context): void {
  requireManager(ctx, "add a campaign");
  if (ctx.guild.campaigns().length >= limits.campaigns)
    refuse(`A server can have ${limits.campaigns} campaigns. /campaign delete makes room.`);
}

function requireFreeName(ctx: Context, name: string, selfId?: string): void {
  const taken = exactly(name, ctx.guild.campaigns());
  if (taken && taken.id !== selfId)
    refuse(`This server already has a campaign called ${taken.name}. Choose another name.`);
}

export function createCampaign(ctx: Context, { name }: { name: string }): void {
  requireRoomForCampaign(ctx);
  requireFreeName(ctx, name);
  ctx.guild.addCampaign(campaignSchema.parse({ id: newId(), name, channels: claimHere(ctx) }));
  ctx.emit({ type: "campaign-created", name, held: heldHere(ctx) });
}

export function renameCampaign(ctx: Context, { name }: { name: string }): void {
  requireGm(ctx, "rename the campaign");
  requireFreeName(ctx, name, ctx.campaign.id);
  ctx.campaign.name = name;
  ctx.emit({ type: "campaign-renamed", name });
}

/** Whoever manages the server can remove a campaign, even one whose GMs have gone. */
export function requireRightToDelete(ctx: Context): void {
  if (!ctx.member.managesServer) requireGm(ctx, "delete the campaign");
  if (isBlank(ctx) && ctx.guild.campaigns().length === 1)
    refuse("Nothing has happened here yet, so there is nothing to delete.");
}

export function deleteCampaign(ctx: Context): void {
  requireRightToDelete(ctx);
  // These go first, so that their boards are closed.
  for (const { id } of ctx.records.runningEncounters()) ctx.records.encounters.remove(id);
  ctx.guild.setState(ctx.campaign.id, "deleted");
  ctx.emit({ type: "campaign-deleted", name: ctx.campaign.name });
}

/** A GM may step down by themselves. */
export function appointGm(ctx: Context, who: { member?: string; role?: string }, appointed: boolean): void {
  const { member, role } = who;
  if (appointed || role !== undefined || member !== ctx.member.id) requireManager(ctx, "appoint and remove GMs");
  const [list, id] = member === undefined ? (["gmRoles", role] as const) : (["gms", member] as const);
  if (id === undefined || (member !== undefined && role !== undefined)) refuse("Name either a member or a role.");
  const ids = ctx.campaign[list];
  // The first appointment names whoever made it too, so naming oneself afterwards is no mistake.
  const confirms = appointed && member === ctx.member.id && ids.includes(id);
  if (!confirms) {
    if (ids.includes(id) === appointed) refuse(`They are ${appointed ? "already" : "not"} a GM of this campaign.`);
    if (appointed && ids.length >= limits.gms)
      refuse(`A campaign can name ${limits.gms} GMs. Give a role to more than that.`);
    ctx.campaign[list] = appointed ? [...ids, id] : ids.filter((other) => other !== id);
  }
  const { name: campaign } = ctx.campaign;
  ctx.emit({ type: "gm-changed", campaign, gm: list === "gms" ? { is: "member", id } : { roleId: id }, appointed });
  // Manage Server makes a GM only while none is named, and naming another is no resignation.
  if (appointed && ctx.isGm && !isGmOf(ctx.campaign, ctx.member)) appointGm(ctx, { member: ctx.member.id }, true);
}

/** Leaves these members as the named GMs, and any roles as they are. */
export function appointOnly(ctx: Context, members: string[]): void {
  requireManager(ctx, "appoint and remove GMs");
  const { campaign } = ctx;
  const changed = [
    ...members.filter((id) => !campaign.gms.includes(id)),
    ...campaign.gms.filter((id) => !members.includes(id)),
  ];
  for (const id of changed) {
    const gm = { is: "member", id } as const;
    ctx.emit({ type: "gm-changed", campaign: campaign.name, gm, appointed: members.includes(id) });
  }
  if (changed.length > 0) campaign.gms = members;
}

/** Binding a channel takes it from the campaign that has it now, so a GM must run both. */
export function bindChannel(ctx: Context, { channel = lineageHere(ctx) }: { channel?: Lineage }): void {
  const [channelId] = channel;
  const { campaign, guild } = ctx;
  if (!ctx.member.managesServer) {
    requireGm(ctx, "bind a channel");
    const holderId = campaignAt(guild, channel);
    const holder = holderId === undefined ? undefined : campaignOf(ctx, holderId);
    if (holder && !isGmOf(holder, ctx.member)) requireManager(ctx, `take a channel from ${holder.name}`);
  }
  if (guild.campaignBoundTo(channelId) === campaign.id) refuse("That channel is already bound to this campaign.");
  campaign.channels[channelId] = guild.latestClaim() + 1;
  ctx.emit({ type: "channel-changed", campaign: campaign.name, channelId, bound: true });
}

export function unbindChannel(ctx: Context, { channel = lineageHere(ctx) }: { channel?: Lineage }): void {
  if (!ctx.member.managesServer) requireGm(ctx, "unbind a channel");
  const [channelId] = channel;
  const { [channelId]: claim, ...channels } = ctx.campaign.channels;
  if (claim === undefined) refuse("That channel is not bound to this campaign. /campaign list shows those that are.");
  ctx.campaign.channels = channels;
  ctx.emit({ type: "channel-changed", campaign: ctx.campaign.name, channelId, bound: false });
}
