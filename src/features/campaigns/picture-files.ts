/**
 * A campaign's pictures, where they are too many for its own file. Documents know a picture by the hash of its bytes,
 * so these files can be imported in any order, or twice, and what is still missing can always be counted.
 */

import type { Context, Step } from "../../engine/context.js";
import { requireRoomForPictures } from "../../engine/limits.js";
import { requireGm } from "../../engine/rights.js";
import { limits } from "../../model/limits.js";
import type { PackedPictures } from "../../model/shapes.js";
import { refuse } from "../../rules/refusal.js";
import { pictureKey } from "../../store/pictures.js";

/** Base64 takes a third more, and each picture a line. Larger files, one after another, would take too much memory. */
const FILE_BYTES = limits.fileBytes * 0.7;
/** Read or written in one turn. */
const SLICE_BYTES = 512 * 1024;

interface Sized {
  key: string;
  bytes: number;
}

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

const bytesIn = ({ bytes }: Sized): number => bytes;
const keysOf = (all: Sized[]): string[] => all.map(({ key }) => key);

const stored = ({ records }: Context): Sized[] =>
  records.pictures.listed().flatMap(({ key, bytes }) => (bytes === null ? [] : { key, bytes }));

/** Either the pictures for the campaign's own file, or how many more files they take. */
export function planPictures(ctx: Context): { pictures: PackedPictures; files: number } {
  const all = stored(ctx);
  return ctx.records.pictures.bytesInUse() <= limits.packedPictureBytes
    ? { pictures: ctx.records.pictures.pack(keysOf(all)), files: 0 }
    : { pictures: [], files: groups(all, bytesIn, FILE_BYTES).length };
}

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
export async function restorePictures(
  step: Step,
  pictures: PackedPictures,
): Promise<{ added: number; missing: number }> {
  let [added, known] = [0, 0];
  for (const slice of groups(pictures, ({ length }) => length, SLICE_BYTES)) {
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
