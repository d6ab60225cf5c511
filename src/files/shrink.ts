/** Decoding a picture can take more memory than a host has. So it has a process of its own, which alone is then killed. */
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import type { PictureKind } from "../model/limits.js";
import { Refusal } from "../rules/refusal.js";

/** The exit code of a process that has written a refusal in place of a picture. */
export const REFUSED = 65;

const TOO_COSTLY = "That picture took more memory or time than I have. Save it smaller, or as a JPEG, and try again.";

export function shrink(bytes: Uint8Array, kind: PictureKind): Promise<Uint8Array> {
  const entry = createRequire(import.meta.url).resolve("#built/files/shrinker.js");
  // It has no use for the bot's settings, among which is the token.
  const options = { encoding: "buffer", timeout: 60_000, env: {} } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, [entry, kind], options, (error, output) => {
      if (!error) resolve(output);
      else if (error.code === REFUSED) reject(new Refusal(output.toString()));
      else reject(error.signal ? new Refusal(TOO_COSTLY) : error);
    });
    // A process that ends before it has read everything is reported above.
    child.stdin?.on("error", () => undefined).end(bytes);
  });
}
