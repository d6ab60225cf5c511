/** A whole campaign, out to a file and in from one. */

import { type Context, newId, type Step } from "../../engine/context.js";
import { requireRoomForPictures } from "../../engine/limits.js";
import { isBlank, openContext } from "../../engine/opening.js";
import { requireGm } from "../../engine/rights.js";
import type { Campaign } from "../../model/campaign.js";
import { type ContentName, contentNames } from "../../model/collections.js";
import { limits } from "../../model/limits.js";
import type { PackedPictures } from "../../model/shapes.js";
import { freeName } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { pictureKey } from "../../store/pictures.js";
import type { Records } from "../../store/records.js";
import { timeImportedWaits } from "../waiting/play.js";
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
  const all = stored(ctx);
  const fit = ctx.records.pictures.bytesInUse() <= limits.packedPictureBytes;
  const pictures = fit ? ctx.records.pictures.pack(keysOf(all)) : [];
  const pictureFiles = fit ? 0 : groups(all, bytesIn, FILE_BYTES).length;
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
    for (const slice of groups(packed[collection], ({ length }) => length, SLICE_CHARACTERS))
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

/**
 * Pictures that are too many for the campaign's own file follow in others. Documents know a picture by the hash of its
 * bytes, so those can be imported in any order, or twice, and what is still missing can always be counted.
 * Base64 takes a third more, and each picture a line. Larger files, one after another, would take too much memory.
 */
const FILE_BYTES = limits.fileBytes * 0.7;
/** Read or written in one turn. */
const SLICE_BYTES = 512 * 1024;

function groups<T>(all: T[], sizeOf: (one: T) => number, most: number): T[][] {
  const parts: T[][] = [];
  let size = Number.POSITIVE_INFINITY;
  for (const one of all) {
    size += sizeOf(one);
    if (size > most) {
      parts.push([]);
      size = sizeOf(one);
    }
    parts.at(-1)?.push(one);
  }
  return parts;
}

const bytesIn = ({ bytes }: { bytes: number }): number => bytes;
const keysOf = (all: { key: string }[]): string[] => all.map(({ key }) => key);

const stored = ({ records }: Context): { key: string; bytes: number }[] =>
  records.pictures.listed().flatMap(({ key, bytes }) => (bytes === null ? [] : { key, bytes }));

/** A file goes on from the last key of the one before, so none is skipped if pictures come or go in between. */
export async function packPictures(
  step: Step,
  after: string = "",
): Promise<{ pictures: PackedPictures; last: string | undefined; filesLeft: number }> {
  const [next = [], ...later] = await step((ctx) => {
    requireGm(ctx, "export the campaign");
    const left = stored(ctx).filter(({ key }) => key > after);
    return groups(left, bytesIn, FILE_BYTES);
  });
  const pictures: PackedPictures = [];
  for (const slice of groups(next, bytesIn, SLICE_BYTES))
    pictures.push(...(await step(({ records }) => records.pictures.pack(keysOf(slice)))));
  return { pictures, last: next.at(-1)?.key, filesLeft: later.length };
}

/** Takes only those that the campaign lacks. */
export async function restorePictures(step: Step, given: PackedPictures): Promise<{ added: number; missing: number }> {
  let [added, known] = [0, 0];
  for (const slice of groups(given, ({ length }) => length, SLICE_BYTES)) {
    await step(({ records }) => {
      const sizes = new Map(records.pictures.listed().map(({ key, bytes }) => [key, bytes]));
      for (const picture of slice.map((text) => Buffer.from(text, "base64"))) {
        const size = sizes.get(pictureKey(picture));
        if (size !== undefined) known++;
        if (size !== null) continue;
        records.pictures.add(picture);
        added++;
      }
      if (added > 0) requireRoomForPictures(records);
    });
  }
  if (known === 0)
    refuse("None of those pictures belongs to this channel's campaign. Import the campaign's own file here first.");
  return { added, missing: await step(({ records }) => records.pictures.missing()) };
}
