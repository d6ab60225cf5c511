/** Large files are read and written here, off the event loop. */

import type { Bestiary } from "../campaign/npcs.js";
import type { PackedCampaign, PackedCharacter } from "../campaign/transfer.js";
import { serve } from "../kit/background.js";
import type { Pack } from "../rules/pack.js";
import { Refusal } from "../rules/refusal.js";
import type { Tables } from "../rules/tables.js";
import type { SheetKind } from "../rules/traits.js";
import type { PackedPictures } from "../store/pictures.js";
import { readBestiary } from "./bestiary.js";
import { readCampaign, readCharacter, readTables, writeCampaign } from "./exports.js";
import { readOneOf } from "./json.js";
import { readPictures, writePictures } from "./packed-pictures.js";
import { readPack, writePack } from "./packs.js";
import { type ReadTable, readTableFile } from "./random-tables/index.js";

export type Job =
  | { read: "campaign" | "character" | "pack"; bytes: Uint8Array }
  | { read: "bestiary"; bytes: Uint8Array; sheet: SheetKind }
  | { read: "tables"; bytes: Uint8Array; current: Tables; ownTraits: string[] }
  | { read: "random-table"; bytes: Uint8Array; fileName: string; name: string }
  | { read?: undefined; write: PackedCampaign | PackedPictures | Pack };

export interface Outcome {
  campaign?: PackedCampaign | PackedPictures;
  character?: PackedCharacter;
  bestiary?: Bestiary;
  tables?: Tables;
  randomTable?: ReadTable;
  pack?: Pack;
  bytes?: Uint8Array;
  refusal?: string;
}

function perform(job: Job): Outcome {
  switch (job.read) {
    case "campaign": {
      const { found, body } = readOneOf(job.bytes, "campaign", "pictures");
      return { campaign: found === "pictures" ? readPictures(body) : readCampaign(body) };
    }
    case "character":
      return { character: readCharacter(job.bytes) };
    case "bestiary":
      return { bestiary: readBestiary(job.bytes, job.sheet) };
    case "tables":
      return { tables: readTables(job.bytes, job.current, job.ownTraits) };
    case "random-table":
      return { randomTable: readTableFile(job.bytes, job.fileName, job.name) };
    case "pack":
      return { pack: readPack(job.bytes) };
    case undefined:
      if (Array.isArray(job.write)) return { bytes: writePictures(job.write) };
      return { bytes: "campaign" in job.write ? writeCampaign(job.write) : writePack(job.write) };
  }
}

serve<Job, Outcome>((job) => {
  try {
    return perform(job);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
});
