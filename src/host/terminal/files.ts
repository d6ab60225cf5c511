/** Files on the player's own disk. */
import { type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { BadInput, Upload } from "../../kit/interaction.js";

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** It is read only when a command asks, so one that is too large never is. */
export function uploadOf(folder: string, typed: string): Upload {
  const path = resolve(folder, typed);
  const missing = new BadInput(`There is no file at ${path}.`);
  const unreadable = (error: unknown): BadInput => new BadInput(`${typed} cannot be read: ${reasonOf(error)}.`);
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw error instanceof Error && "code" in error && error.code === "ENOENT" ? missing : unreadable(error);
  }
  if (!stats.isFile()) throw missing;
  return new Upload(basename(path), stats.size, () =>
    readFile(path).catch((error) => Promise.reject(unreadable(error))),
  );
}
