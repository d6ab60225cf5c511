/** Large files are read and written here, off the event loop. */
import type { PackedCampaign } from "../campaign/transfer.js";
import { serve } from "../kit/background.js";
import { Refusal } from "../rules/refusal.js";
import type { PackedPictures } from "../store/pictures.js";
import { readBestiary } from "./bestiary.js";
import { readCampaign, readCharacter, readTables, writeCampaign } from "./exports.js";
import { readOneOf } from "./json.js";
import { readPictures, writePictures } from "./packed-pictures.js";
import { readPack, writePack } from "./packs.js";
import { readTableFile } from "./random-tables/index.js";

/** A campaign, or one of the files of pictures that may follow it. */
function readCampaignPart(bytes: Uint8Array): PackedCampaign | PackedPictures {
  const { found, body } = readOneOf(bytes, "campaign", "pictures");
  return found === "pictures" ? readPictures(body) : readCampaign(body);
}

const readers = { readBestiary, readCampaignPart, readCharacter, readPack, readTableFile, readTables };
const jobs = { ...readers, writeCampaign, writePack, writePictures };

export type JobName = keyof typeof jobs;
export type ReaderName = keyof typeof readers;
export type Args = { [Name in JobName]: Parameters<(typeof jobs)[Name]> };
export type Results = { [Name in JobName]: ReturnType<(typeof jobs)[Name]> };
type Job<Name extends JobName = JobName> = { name: Name; args: Args[Name] };
export type Outcome<Name extends JobName = JobName> = { result: Results[Name] } | { refusal: string };

serve<Job, Outcome>(<Name extends JobName>({ name, args }: Job<Name>): Outcome<Name> => {
  const byName: { [One in JobName]: (...args: Args[One]) => Results[One] } = jobs;
  try {
    return { result: byName[name](...args) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
});
