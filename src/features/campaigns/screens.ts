/** A campaign, with its GMs, channels and rules, and what is said with its files. */

import { z } from "zod";
import type { Context } from "../../engine/context.js";
import { numberArgument } from "../../engine/controls.js";
import { control } from "../../kit/control.js";
import type { File } from "../../kit/message.js";
import type { Post } from "../../kit/reply.js";
import type { Campaign } from "../../model/campaign.js";
import { settingNames } from "../../model/settings.js";
import { writeTraits } from "../../rules/describe.js";
import { counted } from "../../rules/words.js";
import { button, buttons } from "../../ui/components.js";
import { privately, type Text } from "../../ui/messages.js";
import { confirmation } from "../../ui/prompts.js";
import { bold, channel, dotted, member, plain, role } from "../../ui/text.js";
import { recapControl } from "../history/screens.js";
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
export function channelsText({ guild }: Context, { id, channels }: Campaign, bindings: Map<string, string>): string {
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
    channelsText(ctx, ctx.campaign, ctx.guild.bindings()),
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

export const nextPictures = control("export-pictures", { part: numberArgument, after: z.string().optional() });

function leftOut(records: Context["records"]): string {
  const { running, count } = records.section("sessions");
  const recap = running
    ? ` Session ${count} was running, so after an import its recap tells only what happens from then on.`
    : "";
  return `An export leaves out the log, the recaps of sessions, bound channels, offers to Overexert, and the notes that members keep to themselves. GM roles count only in the same server.${recap}`;
}

/** The words are settled inside the transaction, and the file comes after it. */
export function exportPosts({ campaign, records, member }: Context, pictureFiles: number): (file: File) => Post[] {
  const ownNotes = records.notes.size(member.id).count;
  const text = [
    `${bold(campaign.name)}, for /campaign import. It holds the bestiary, so keep it from players.`,
    pictureFiles > 0 &&
      `Its pictures take ${counted(pictureFiles, "more file")}. Press **Next file**, and keep them all.`,
    `${leftOut(records)} **History** gives the log to read.`,
    ownNotes > 0 &&
      `You keep ${counted(ownNotes, "note")} to yourself. To take one along, use /note edit with for:gms, and export again.`,
  ];
  const next = pictureFiles > 0 && button("Next file", nextPictures.id({ part: 1 }), "main");
  return (file) => privately(text, { files: [file], rows: buttons(next, button("History", recapControl.id({}))) });
}

export function picturesPosts(
  file: File,
  count: number,
  filesLeft: number,
  next: { part: number; after?: string },
): Post[] {
  const text = `${counted(count, "picture")}, for /campaign import after the campaign's own file. ${filesLeft > 0 ? `${counted(filesLeft, "more file")} to come.` : "This is the last file."}`;
  const rows = buttons(filesLeft > 0 && button("Next file", nextPictures.id(next), "main"));
  return privately([text], { files: [file], rows });
}

const stillMissing = (missing: number): string =>
  `The campaign still lacks ${counted(missing, "picture")}. Bring in each of its files of pictures here, with /campaign import.`;

export function importText(records: Context["records"]): Text {
  const missing = records.pictures.missing();
  return [missing > 0 && stillMissing(missing), leftOut(records)];
}

export const restoredText = ({ added, missing }: { added: number; missing: number }): Text => [
  `Added ${counted(added, "picture")}. ${missing > 0 ? stillMissing(missing) : "The campaign now has all of its pictures."}`,
];
