/** Makes an uploaded picture small. It is drawn anew, so nothing else in the file is kept, such as where a photo was taken. */
import { limits, type PictureKind, pictureSizes } from "../rules/limits.js";
import { refuse } from "../rules/refusal.js";

const READERS = ["Png", "Jpeg", "Nsgif", "Webp", "Heif"].map((format) => `VipsForeignLoad${format}Buffer`);
const QUALITIES = [80, 55];
/** A picture that is too busy to fit at the lowest quality is scaled by this, and tried again. */
const STEP = 0.8;

const noPicture = (): never =>
  refuse("That file is not a picture that I can read. Attach a PNG, JPEG, GIF, WebP or AVIF.");

/** The library does its work off the event loop, and is loaded only when a picture comes. */
export async function shrink(bytes: Uint8Array, kind: PictureKind): Promise<Uint8Array> {
  if (bytes.length === 0) noPicture();
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  sharp.block({ operation: ["VipsForeignLoad"] });
  sharp.unblock({ operation: READERS });

  const upload = sharp(bytes, { limitInputPixels: false, autoOrient: true, failOn: "error" });
  const { width, height } = await upload.metadata().catch(noPicture);
  if (width * height > limits.megapixels * 1_000_000)
    refuse(`That picture is too large, at ${width} × ${height} pixels. It can have ${limits.megapixels} megapixels.`);

  const { side: longest, bytes: most } = pictureSizes[kind];
  const within = (side: number) => ({ width: side, height: side, fit: "inside", withoutEnlargement: true }) as const;
  // The upload is decoded once, however many tries it takes.
  const { data, info } = await upload
    .resize(within(longest))
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(noPicture);
  const raw = { width: info.width, height: info.height, channels: info.channels };
  for (let side = Math.max(raw.width, raw.height); ; side = Math.floor(side * STEP)) {
    for (const quality of QUALITIES) {
      const small = await sharp(data, { raw }).resize(within(side)).webp({ quality, effort: 2 }).toBuffer();
      if (small.length <= most) return small;
      if (small.length > 2 * most) break;
    }
  }
}
