/** Settings come from the environment, or from `.env` in the current folder. The environment wins. */
import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { z } from "zod";
import { Failure } from "./failure.js";

const LEVELS = ["fatal", "error", "warn", "info", "debug", "trace", "silent"] as const;

const settingsSchema = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, which is all digits")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .transform((url) => url.replace(/\/+$/, ""))
    .optional(),
  DATABASE_PATH: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`))
    .optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const BOT_DATABASE = "data/sixfold.db";
export const PRACTICE_DATABASE = "data/practice.db";

export function readSettings(environment: NodeJS.ProcessEnv = process.env, file: string = ".env"): Settings {
  const saved = existsSync(file) ? parseEnv(new TextDecoder().decode(readFileSync(file))) : {};
  const given = [...Object.entries(saved), ...Object.entries(environment)].map(([name, value]) => [
    name.trim(),
    value?.trim(),
  ]);
  const result = settingsSchema.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Failure(`${String(issue?.path[0])} ${issue?.message}.`);
}
