/**
 * The process that makes an uploaded picture small. It reads the upload, and writes a WebP or else a refusal.
 * The picture is drawn anew, so nothing else in the file is kept, such as where a photo was taken.
 */
import { constants, setPriority } from "node:os";
import { buffer } from "node:stream/consumers";
import sharp, { type ResizeOptions } from "sharp";
import { limits, pictureSizes } from "../model/limits.js";
import { Refusal, refuse } from "../rules/refusal.js";
import { REFUSED } from "./shrink.js";

const READERS = ["Png", "Jpeg", "Nsgif", "Webp", "Heif"].map((format) => `VipsForeignLoad${format}Buffer`);
const QUALITIES = [80, 55];
/** A picture that is too busy to fit at the lowest quality is scaled by this, and tried again. */
const STEP = 0.8;

const noPicture = (): never =>
  refuse("That file is not a picture that I can read. Attach a PNG, JPEG, GIF, WebP or AVIF.");

const within = (side: number): ResizeOptions => ({
  width: side,
  height: side,
  fit: "inside",
  withoutEnlargement: true,
});

async function smaller(bytes: Buffer, most: { side: number; bytes: number }): Promise<Buffer> {
  if (bytes.length === 0) noPicture();
  const upload = sharp(bytes, { limitInputPixels: false, autoOrient: true, failOn: "error" });
  const { width, height } = await upload.metadata().catch(noPicture);
  if (width * height > limits.megapixels * 1_000_000)
    refuse(`That picture is too large, at ${width} × ${height} pixels. It can have ${limits.megapixels} megapixels.`);

  // The upload is decoded once, however many tries it takes.
  const { data, info } = await upload
    .resize(within(most.side))
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(noPicture);
  const raw = { width: info.width, height: info.height, channels: info.channels };
  for (let side = Math.max(raw.width, raw.height); ; side = Math.floor(side * STEP)) {
    for (const quality of QUALITIES) {
      const small = await sharp(data, { raw }).resize(within(side)).webp({ quality, effort: 2 }).toBuffer();
      if (small.length <= most.bytes) return small;
      if (small.length > 2 * most.bytes) break;
    }
  }
}

// Rolls go first when cores are few.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
sharp.cache(false);
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: READERS });
try {
  const most = process.argv[2] === "portrait" ? pictureSizes.portrait : pictureSizes.handout;
  process.stdout.write(await smaller(await buffer(process.stdin), most));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  process.stdout.write(error.message);
  process.exitCode = REFUSED;
}
