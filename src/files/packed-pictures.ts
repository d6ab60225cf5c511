/** The pictures in an export. They are passed on to Discord and never decoded, so only their form and size are checked. */
import { z } from "zod";
import { pictureSizes } from "../model/limits.js";
import type { PackedPictures } from "../model/shapes.js";
import { check } from "./faults.js";
import { writeJson } from "./json.js";

const MOST_PICTURES = 25_000;

const storable = (most: number): z.ZodString =>
  z.string().refine((text) => {
    const bytes = Buffer.from(text, "base64");
    const isWebp = bytes.toString("latin1", 0, 4) === "RIFF" && bytes.toString("latin1", 8, 12) === "WEBP";
    return isWebp && bytes.length <= most;
  }, "it is not a picture as Sixfold exports one");

const listSchema = z.array(storable(pictureSizes.handout.bytes)).max(MOST_PICTURES);

export const picturesSchema = listSchema.optional();

/** A portrait is sent with every roll, so a sheet may not bring one of a handout's size. */
export const portraitSchema = z.array(storable(8 * pictureSizes.portrait.bytes)).optional();

/** One of the further files of a campaign whose pictures do not fit in its own. */
export const writePictures = (pictures: PackedPictures): Uint8Array => writeJson("pictures", { pictures });

export const readPictures = (body: unknown): PackedPictures => check(z.object({ pictures: listSchema }), body).pictures;
