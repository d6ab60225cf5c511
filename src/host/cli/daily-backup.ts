import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { dailyPath, rotate } from "../../store/backups.js";

/** Makes today's backup if there is none. `sixfold backup` does it in a process of its own, so no roll waits. */
export async function backUpDaily(database: string, now: Date): Promise<void> {
  const file = dailyPath(database, now);
  if (existsSync(file)) return;
  const main = createRequire(import.meta.url).resolve("#built/cli/main.js");
  await promisify(execFile)(process.execPath, [main, "backup", file], {
    env: { ...process.env, DATABASE_PATH: database },
  });
  rotate(database, now);
}
