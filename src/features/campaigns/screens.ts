/** A campaign, with its GMs, channels and rules. */

import { control } from "../../kit/control.js";
import type { Post } from "../../kit/reply.js";
import { settingNames } from "../../model/settings.js";
import { writeTraits } from "../../rules/describe.js";
import type { Text } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { bold, channel, dotted, member, plain, role } from "../../ui/text.js";
import type { Overview } from "./play.js";

export const deleteCampaignControl = control("delete-campaign", {});

export function gmsText({ gms, gmRoles }: Overview): string {
  const named = [...gms.map(member), ...gmRoles.map(role)];
  return `**GMs** ${named.join(", ") || "none yet, so anyone with Manage Server is one"}`;
}

export function channelsText({ channels, first }: Overview): string {
  return `**Channels** ${[...channels.map(channel), ...(first ? ["every channel that is not bound"] : [])].join(", ") || "none"}`;
}

export function campaignText(campaign: Overview, waits: Text): Text {
  const { name, day, settings, preset, tables, ownSheet } = campaign;
  return [
    dotted([bold(name), `Day ${day}`]),
    ...waits,
    gmsText(campaign),
    channelsText(campaign),
    dotted([`**Rules** ${preset ? `the ${preset} preset` : "its own mix of settings"}`, tables && "its own tables"]),
    ...settingNames.map((setting) => `- ${setting}: ${settings[setting]}`),
    ownSheet && `**Its own sheet** ${plain(writeTraits(ownSheet.traits))}`,
  ];
}

export function campaignList(campaigns: Overview[]): Text {
  return campaigns.map((one) =>
    [dotted([bold(one.name), `Day ${one.day}`, one.here && "played here"]), gmsText(one), channelsText(one)].join("\n"),
  );
}

export function deletionPosts(name: string): Post[] {
  const question = `Delete ${bold(name)}, with its characters, bestiary and history? This cannot be undone. /campaign export keeps a copy.`;
  return confirmation(question, "Delete campaign", deleteCampaignControl.id({}));
}
