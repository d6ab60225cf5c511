/** A campaign, with its GMs, channels and rules. */

import { control } from "../../kit/control.js";
import { settingNames } from "../../model/settings.js";
import { writeTraits } from "../../rules/describe.js";
import type { Text } from "../../ui/messages.js";
import { bold, channel, dotted, member, plain, role } from "../../ui/text.js";
import type { Overview } from "./play.js";

export function gmsText({ gms, gmRoles }: Overview): string {
  const named = [...gms.map(member), ...gmRoles.map(role)];
  return `**GMs** ${named.join(", ") || "none yet, so anyone with Manage Server is one"}`;
}

export function channelsText({ channels, first }: Overview): string {
  return `**Channels** ${[...channels.map(channel), ...(first ? ["every channel that is not bound"] : [])].join(", ") || "none"}`;
}

export function campaignText(campaign: Overview, waits: Text): Text {
  const { name, day, settings, preset, ownTables, ownSheet } = campaign;
  return [
    dotted([bold(name), `Day ${day}`]),
    ...waits,
    gmsText(campaign),
    channelsText(campaign),
    dotted([`**Rules** ${preset ? `the ${preset} preset` : "its own mix of settings"}`, ownTables && "its own tables"]),
    ...settingNames.map((setting) => `- ${setting}: ${settings[setting]}`),
    ownSheet && `**Its own sheet** ${plain(writeTraits(ownSheet.traits))}`,
  ];
}

export function campaignList(campaigns: Overview[]): Text {
  return campaigns.map((one) =>
    [dotted([bold(one.name), `Day ${one.day}`, one.here && "played here"]), gmsText(one), channelsText(one)].join("\n"),
  );
}

export const deleteCampaignControl = control("delete-campaign", {});
