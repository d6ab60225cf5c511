/** A whole campaign, out to a file and in from one. */

import { type Context, newId, type Step } from "../../engine/context.js";
import { isBlank, openContext } from "../../engine/opening.js";
import { requireGm } from "../../engine/rights.js";
import type { Campaign } from "../../model/campaign.js";
import { type ContentName, contentNames } from "../../model/collections.js";
import type { PackedPictures } from "../../model/shapes.js";
import { batches } from "../../rules/batches.js";
import { freeName } from "../../rules/names.js";
import type { Records } from "../../store/records.js";
import { timeImportedWaits } from "../waiting/play.js";
import { picturesForExport } from "./pictures.js";
import { claimHere, heldHere, requireRoomForCampaign } from "./play.js";

/** A slice of an import is about this long, so that no other table's roll waits on it. */
const SLICE_CHARACTERS = 128 * 1024;

/**
 * Documents stay as JSON text, which passes between threads far faster than objects do. Offers stay behind with the
 * log entries that made them, and so do the notes that members keep to themselves.
 */
export interface PackedCampaign extends Record<ContentName, string[]> {
  server: string;
  campaign: Omit<Campaign, "id" | "channels">;
  pictures?: PackedPictures;
}

export function packCampaign(ctx: Context): { packed: PackedCampaign; pictureFiles: number } {
  requireGm(ctx, "export the campaign; /character export gives you your own character");
  const { id: _, channels, ...campaign } = ctx.campaign;
  const { pictures, pictureFiles } = picturesForExport(ctx);
  return { packed: { server: ctx.guild.id, campaign, ...ctx.records.exported(), pictures }, pictureFiles };
}

/** Writes the campaign out of sight, and gives its id. If that fails midway, none of it is ever seen. */
export async function stageCampaign(step: Step, packed: PackedCampaign): Promise<string> {
  const id = newId();
  await step((ctx) => {
    requireRoomForCampaign(ctx);
    ctx.guild.addCampaign({ ...packed.campaign, id, channels: {} }, "importing");
    ctx.guild.records(id).pictures.unpack(packed.pictures ?? []);
  });
  for (const collection of contentNames) {
    for (const slice of batches(packed[collection], SLICE_CHARACTERS, ({ length }) => length))
      await step(({ guild }) => {
        const documents = guild.records(id)[collection];
        for (const text of slice) documents.load(text);
      });
  }
  return id;
}

/** The import becomes a new campaign with fresh seeds, bound to this channel. A blank first campaign gives way to it. */
export function openStaged(ctx: Context, id: string, packed: PackedCampaign): Records {
  requireRoomForCampaign(ctx);
  const { guild, member, request } = ctx;
  if (guild.campaigns().length === 1 && isBlank(ctx)) guild.setState(ctx.campaign.id, "deleted");

  const records = guild.records(id);
  const name = freeName(packed.campaign.name, guild.campaigns());
  // Roles belong to one server. Whoever imports stays in charge, in case no GM of the file is here.
  const gmRoles = packed.server === guild.id ? packed.campaign.gmRoles : [];
  const named = packed.campaign.gms.length + gmRoles.length > 0;
  const gms = named ? [...new Set([...packed.campaign.gms, member.id])] : [];
  records.campaigns.put({ ...packed.campaign, id, name, gms, gmRoles, channels: claimHere(ctx) });
  // Not in a thread, which may be private: a reminder's ping would bring the players into it.
  const homeId = request.channel.threadHomeId ?? request.channel.id;
  const atHome = { ...request, channel: { id: homeId, lineage: [homeId], isThread: false } };
  records.boards.awaitChannels(homeId);
  guild.setState(id, "live");
  timeImportedWaits(openContext({ game: ctx.game, guild, request: atHome, campaignId: id }).ctx);
  ctx.emit({
    type: "campaign-imported",
    name,
    characters: records.cast().length,
    npcs: records.bestiary().length,
    encounters: packed.encounters.length,
    held: heldHere(ctx),
  });
  return records;
}
