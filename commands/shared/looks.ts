/** The options for a portrait and a few lines, which characters and NPCs share. */

import type { Context } from "../../src/engine/context.js";
import { looksParts } from "../../src/features/characters/looks.js";
import { uploadedPicture } from "../../src/features/uploads/transfers.js";
import type { Upload } from "../../src/kit/interaction.js";
import { choice, file, text } from "../../src/kit/options.js";
import type { Handled } from "../../src/kit/reply.js";
import { limits } from "../../src/model/limits.js";
import { afterReading } from "./replies.js";

export const looks = {
  portrait: file("A picture for their rolls, speech and sheet"),
  about: text("A few lines about them, for the sheet", limits.about),
};

export const clear = choice("Take away the portrait, or the lines about them", looksParts);

/** Makes a change, once any portrait has been shrunk. `check` comes first, so that nothing is downloaded in vain. */
export function withLooks<Options extends { portrait?: Upload }>(
  ctx: Context,
  { portrait: upload, ...options }: Options,
  check: (ctx: Context) => void,
  change: (ctx: Context, options: Omit<Options, "portrait"> & { portrait?: Uint8Array }) => void,
): Handled<Context> {
  if (!upload) return change(ctx, options);
  check(ctx);
  return afterReading(
    () => uploadedPicture(upload, "portrait"),
    (now, portrait) => change(now, { ...options, portrait }),
  );
}
