/** One bot to a database. The system frees the lock however its holder ends, so a crash leaves nothing to clear up. */
import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { explaining, isBusy } from "./fault.js";

/** Long enough for `sixfold doctor` to have let go. */
const WAIT_MS = 250;

/** Gives the way to release it, or nothing when a bot holds it. */
export function lockDatabase(path: string): (() => void) | undefined {
  return explaining(`${path} cannot be locked`, () => {
    mkdirSync(dirname(path), { recursive: true });
    const holder = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: WAIT_MS });
    try {
      holder.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return () => holder.close();
    } catch (error) {
      holder.close();
      if (isBusy(error)) return undefined;
      throw error;
    }
  });
}
