/** Campaigns, what is stored about a member, and the questions that come before what cannot be undone. */
import type { Overview } from "../game/campaigns.js";
import type { Holding } from "../game/privacy.js";
import type { Post } from "../kit/reply.js";
import { settingNames } from "../rules/settings.js";
import { counted, listed } from "../rules/words.js";
import { button, buttons } from "./components.js";
import * as controls from "./controls.js";
import { privately, type Text } from "./messages.js";
import { bold, channel, dotted, member, plain, role } from "./text.js";

export function gmsText({ gms, gmRoles }: Overview): string {
  const named = [...gms.map(member), ...gmRoles.map(role)];
  return `**GMs** ${named.join(", ") || "none yet, so anyone with Manage Server is one"}`;
}

export function channelsText({ channels, first }: Overview): string {
  return `**Channels** ${[...channels.map(channel), ...(first ? ["every channel that is not bound"] : [])].join(", ") || "none"}`;
}

export function campaignText(campaign: Overview): Text {
  const { name, day, settings, preset, ownTables } = campaign;
  return [
    dotted([bold(name), `Day ${day}`]),
    gmsText(campaign),
    channelsText(campaign),
    dotted([`**Rules** ${preset ? `the ${preset} preset` : "house rules"}`, ownTables && "its own tables"]),
    ...settingNames.map((setting) => `- ${setting}: ${settings[setting]}`),
  ];
}

export function campaignList(campaigns: Overview[]): Text {
  return campaigns.map((one) =>
    [dotted([bold(one.name), `Day ${one.day}`, one.here && "played here"]), gmsText(one), channelsText(one)].join("\n"),
  );
}

export function holdingsText(holdings: Holding[], retentionDays: number): Text {
  const lines = holdings.map(({ campaign, characters, entries, gm }) =>
    dotted([
      `- ${bold(campaign)}: ${characters.length > 0 ? listed(characters.map(plain), "and", 25) : "no characters"}`,
      `${counted(entries, "entry", "entries")} in the log`,
      gm && "you are a GM",
    ]),
  );
  return [
    "**Stored about you in this server**",
    ...lines,
    "With these go your Discord id, your nickname as it was at each entry, and the notes that you typed. I cannot read your other messages.",
    `/character export gives you a sheet, and /privacy forget erases you. All of a server's data goes ${retentionDays} days after I am removed from it.`,
  ];
}

export function confirmation(question: string, label: string, id: string): Post[] {
  return privately([question], { rows: buttons(button(label, id, "grave"), button("Cancel", controls.cancel.id({}))) });
}
