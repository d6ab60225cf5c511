/** The data that comes with Sixfold. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { z } from "zod";

export const shippedPath = (...steps: string[]): string =>
  join(dirname(createRequire(import.meta.url).resolve("#package")), ...steps);

/** A file of `games/`, without its header. They are kept in today's format. */
export function readShipped<T>(file: string, schema: z.ZodType<T>): T {
  const { format: _, version, ...body } = JSON.parse(readFileSync(shippedPath("games", file), "utf8"));
  return schema.parse(body);
}
