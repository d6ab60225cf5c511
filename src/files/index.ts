/** What people upload and download. Anything that may be large goes through the worker. */
import type { Bestiary } from "../campaign/npcs.js";
import type { PackedCampaign, PackedCharacter } from "../campaign/transfer.js";
import { Background } from "../kit/background.js";
import type { Upload } from "../kit/interaction.js";
import { limits, type PictureKind, sizeInWords } from "../rules/limits.js";
import type { Pack } from "../rules/pack.js";
import { refuse } from "../rules/refusal.js";
import type { Tables } from "../rules/tables.js";
import type { SheetKind } from "../rules/traits.js";
import type { PackedPictures } from "../store/pictures.js";
import type { ReadTable } from "./random-tables/index.js";
import { shrink } from "./shrink.js";
import type { Job, Outcome } from "./worker.js";

const SMALL_BYTES = 1024 * 1024;
/** Enough for the densest export, and little enough that the whole bot stays under 400 MB. */
const HEAP = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 16 };

const worker = new Background<Job, Outcome>("files/worker.js", 60_000, HEAP);

async function run<Key extends keyof Outcome>(job: Job, key: Key): Promise<NonNullable<Outcome[Key]>> {
  const outcome = await worker.run(job).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    return refuse("That takes more memory than I allow for one file. Nothing was changed.");
  });
  return outcome[key] ?? refuse(outcome.refusal ?? "That file could not be read.");
}

let costlyUploads: Promise<unknown> = Promise.resolve();

/** Waits its turn before the file is downloaded, so that only one is in memory. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = costlyUploads.then(work);
  costlyUploads = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

function requireAtMost({ size }: Upload, most: number): void {
  if (size > most) refuse(`That file is too large. It can be at most ${sizeInWords(most)}.`);
}

async function upload<T>(
  file: Upload,
  use: (bytes: Uint8Array) => Promise<T>,
  most: number = limits.fileBytes,
): Promise<T> {
  requireAtMost(file, most);
  const work = (): Promise<T> => file.read().then(use);
  return file.size <= SMALL_BYTES ? work() : inTurn(work);
}

/** A campaign, or one of the files of pictures that may follow it. */
export const uploadedCampaign = (file: Upload): Promise<PackedCampaign | PackedPictures> =>
  upload(file, (bytes) => run({ read: "campaign", bytes }, "campaign"), limits.uploadBytes);

export const uploadedCharacter = (file: Upload): Promise<PackedCharacter> =>
  upload(file, (bytes) => run({ read: "character", bytes }, "character"));

export const uploadedBestiary = (file: Upload, sheet: SheetKind): Promise<Bestiary> =>
  upload(file, (bytes) => run({ read: "bestiary", bytes, sheet }, "bestiary"));

export const uploadedTables = (file: Upload, current: Tables, ownTraits: string[]): Promise<Tables> =>
  upload(file, (bytes) => run({ read: "tables", bytes, current, ownTraits }, "tables"));

export function uploadedRandomTable(file: Upload, name: string): Promise<ReadTable> {
  if (file.size > SMALL_BYTES)
    refuse(`That file is too large. A random table's file can be at most ${sizeInWords(SMALL_BYTES)}.`);
  return upload(file, (bytes) => run({ read: "random-table", bytes, fileName: file.name, name }, "randomTable"));
}

export const uploadedPack = (file: Upload): Promise<Pack> =>
  upload(file, (bytes) => run({ read: "pack", bytes }, "pack"));

export const packFile = (pack: Pack): Promise<Uint8Array> => run({ write: pack }, "bytes");

/** The small WebP that `Pictures` stores. Even a small file may hold a vast picture, so each waits its turn. */
export async function uploadedPicture(file: Upload, kind: PictureKind): Promise<Uint8Array> {
  requireAtMost(file, limits.uploadBytes);
  return inTurn(async () => shrink(await file.read(), kind));
}

export const campaignFile = (part: PackedCampaign | PackedPictures): Promise<Uint8Array> =>
  run({ write: part }, "bytes");

/** A name that is safe in a folder and in a link, such as `old-tom.character.json`. */
export function fileName(name: string, ending: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["sixfold"];
  return `${words.join("-").slice(0, limits.name)}.${ending}`;
}
