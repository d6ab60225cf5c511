/**
 * Pictures that are too many for the campaign's own file follow in others. Documents know a picture by the hash of its
 * bytes, so those can be imported in any order, or twice, and what is still missing can always be counted.
 */

import type { Context, Step } from "../../engine/context.js";
import { requireRoomForPictures } from "../../engine/limits.js";
import { requireGm } from "../../engine/rights.js";
import { limits } from "../../model/limits.js";
import type { PackedPictures } from "../../model/shapes.js";
import { batches } from "../../rules/batches.js";
import { refuse } from "../../rules/refusal.js";
import { pictureKey } from "../../store/pictures.js";

/** Base64 takes a third more, and each picture a line. Larger files, one after another, would take too much memory. */
const FILE_BYTES = limits.fileBytes * 0.7;
/** Read or written in one turn. */
const SLICE_BYTES = 512 * 1024;

const bytesIn = ({ bytes }: { bytes: number }): number => bytes;
const keysOf = (all: { key: string }[]): string[] => all.map(({ key }) => key);

const stored = ({ records }: Context): { key: string; bytes: number }[] =>
  records.pictures.listed().flatMap(({ key, bytes }) => (bytes === null ? [] : { key, bytes }));

/** All of them if they fit in the campaign's file, and otherwise how many files they take. */
export function picturesForExport(ctx: Context): { pictures: PackedPictures; pictureFiles: number } {
  const [all, { pictures }] = [stored(ctx), ctx.records];
  if (pictures.bytesInUse() <= limits.packedPictureBytes)
    return { pictures: pictures.pack(keysOf(all)), pictureFiles: 0 };
  return { pictures: [], pictureFiles: batches(all, FILE_BYTES, bytesIn).length };
}

/** A file goes on from the last key of the one before, so none is skipped if pictures come or go in between. */
export async function packPictures(
  step: Step,
  after: string = "",
): Promise<{ pictures: PackedPictures; last: string | undefined; filesLeft: number }> {
  const [next = [], ...later] = await step((ctx) => {
    requireGm(ctx, "export the campaign");
    const left = stored(ctx).filter(({ key }) => key > after);
    return batches(left, FILE_BYTES, bytesIn);
  });
  const pictures: PackedPictures = [];
  for (const slice of batches(next, SLICE_BYTES, bytesIn))
    pictures.push(...(await step(({ records }) => records.pictures.pack(keysOf(slice)))));
  return { pictures, last: next.at(-1)?.key, filesLeft: later.length };
}

/** Takes only those that the campaign lacks. */
export async function restorePictures(step: Step, given: PackedPictures): Promise<{ added: number; missing: number }> {
  let [added, known] = [0, 0];
  for (const slice of batches(given, SLICE_BYTES, ({ length }) => length)) {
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
