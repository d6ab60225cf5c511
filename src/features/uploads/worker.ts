/** Large files are read and written here, off the event loop. */

import { decode, readOneOf } from "../../files/json.js";
import { readPictures, writePictures } from "../../files/packed-pictures.js";
import { serve } from "../../kit/background.js";
import type { PackedPictures } from "../../model/shapes.js";
import { Refusal } from "../../rules/refusal.js";
import { readAdventureFile, readRevision } from "../adventures/reading/index.js";
import { readBestiary } from "../bestiary/file.js";
import { readCampaign, writeCampaign } from "../campaigns/file.js";
import type { PackedCampaign } from "../campaigns/transfer.js";
import { readCharacter } from "../characters/file.js";
import { readTableFile } from "../random-tables/reading/index.js";
import { readPack, readTables, writePack } from "../workshop/files.js";
import { readKind } from "./kinds.js";

/** A campaign, or one of the files of pictures that may follow it. */
function readCampaignPart(bytes: Uint8Array): PackedCampaign | PackedPictures {
  const { found, body } = readOneOf(bytes, "campaign", "pictures");
  return found === "pictures" ? readPictures(body) : readCampaign(body);
}

const readers = {
  readAdventureFile,
  readKind,
  readText: decode,
  readBestiary,
  readCampaignPart,
  readCharacter,
  readPack,
  readTableFile,
  readTables,
};
const jobs = { ...readers, readRevision, writeCampaign, writePack, writePictures };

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
