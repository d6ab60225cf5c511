/** A campaign, with its GMs, channels and rules. */

import type { Context } from "../../engine/context.js";
import { control } from "../../kit/control.js";
import type { Post } from "../../kit/reply.js";
import type { Campaign } from "../../model/campaign.js";
import { settingNames } from "../../model/settings.js";
import { writeTraits } from "../../rules/describe.js";
import type { Text } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { bold, channel, dotted, member, plain, role } from "../../ui/text.js";
import { seeWaits } from "../waiting/play.js";
import { waitsText } from "../waiting/screens.js";
import { presetOf } from "../workshop/shipped.js";
import { campaignOf } from "./play.js";

export const deleteCampaignControl = control("delete-campaign", {});

export function gmsText({ gms, gmRoles }: Campaign): string {
  const named = [...gms.map(member), ...gmRoles.map(role)];
  return `**GMs** ${named.join(", ") || "none yet, so anyone with Manage Server is one"}`;
}

/** The first campaign also serves every unbound channel. */
export function channelsText(
  { guild }: Context,
  { id, channels }: Campaign,
  bindings: Map<string, string> = guild.bindings(),
): string {
  const bound = Object.keys(channels).filter((channelId) => bindings.get(channelId) === id);
  const rest = guild.campaigns()[0]?.id === id ? ["every channel that is not bound"] : [];
  return `**Channels** ${[...bound.map(channel), ...rest].join(", ") || "none"}`;
}

export function campaignText(ctx: Context): Text {
  const { name, settings, tables, ownSheet } = ctx.campaign;
  const preset = presetOf(settings);
  return [
    dotted([bold(name), `Day ${ctx.day}`]),
    ...waitsText(seeWaits(ctx), ctx.isGm && ctx.rules.reminders === 0),
    gmsText(ctx.campaign),
    channelsText(ctx, ctx.campaign),
    dotted([`**Rules** ${preset ? `the ${preset} preset` : "its own mix of settings"}`, tables && "its own tables"]),
    ...settingNames.map((setting) => `- ${setting}: ${settings[setting]}`),
    ownSheet && `**Its own sheet** ${plain(writeTraits(ownSheet.traits))}`,
  ];
}

export function campaignList(ctx: Context): Text {
  const bindings = ctx.guild.bindings();
  const campaigns = ctx.guild.campaigns().flatMap(({ id }) => campaignOf(ctx, id) ?? []);
  return campaigns.map((one) => {
    const { day } = ctx.guild.records(one.id).section("calendar");
    const title = dotted([bold(one.name), `Day ${day}`, one === ctx.campaign && "played here"]);
    return [title, gmsText(one), channelsText(ctx, one, bindings)].join("\n");
  });
}

export function deletionPosts(name: string): Post[] {
  const question = `Delete ${bold(name)}, with its characters, bestiary and history? This cannot be undone. /campaign export keeps a copy.`;
  return confirmation(question, "Delete campaign", deleteCampaignControl.id({}));
}
