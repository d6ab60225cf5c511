/** Putting a backup in a database's place. */
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { backupPath, copyDatabase } from "./backups.js";
import { readDatabase, requireSound } from "./database.js";
import { DatabaseFault, explaining, isBusy } from "./fault.js";
import { migrate, upgradeFor } from "./migrations.js";
import { renewEverySeed } from "./seeds.js";

/**
 * Nothing is replaced until the backup has proved sound, and `amend` has finished with its copy.
 * Gives where the database that it replaced is kept.
 */
export async function restoreDatabase(
  backup: string,
  path: string,
  now: Date,
  amend: (staged: string) => Promise<void>,
): Promise<string | undefined> {
  const staged = `${path}.restoring`;
  const unstage = (): void => {
    for (const ending of ["", "-wal", "-shm"]) rmSync(staged + ending, { force: true });
  };
  try {
    // A restore that was killed may have left its write-ahead log, which would be played into the new copy.
    explaining(`${staged} cannot be removed`, unstage);
    readDatabase(backup, (db) => {
      if (upgradeFor(db).version === 0) throw new DatabaseFault(`${backup} is empty. Choose another backup.`);
      requireSound(db);
      copyDatabase(db, staged);
    });
    readDatabase(staged, (db) => {
      migrate(db, upgradeFor(db));
      // A seed in the backup may have been unsealed since, and would tell everyone the next dice.
      renewEverySeed(db);
      // The host may be restoring it to save a server whose time has run out, so each has its whole time again.
      db.prepare("UPDATE guilds SET removed_at = ? WHERE removed_at IS NOT NULL").run(now.getTime());
    });
    await amend(staged);
    return explaining(`${path} cannot be replaced`, () => {
      const kept = existsSync(path) ? setAside(path, now) : undefined;
      for (const ending of ["-wal", "-shm"]) rmSync(path + ending, { force: true });
      renameSync(staged, path);
      return kept;
    });
  } finally {
    unstage();
  }
}

/** The files are copied as they are, since a damaged database is the usual reason to restore. */
function setAside(path: string, now: Date): string {
  const db = new Sqlite(path, { timeout: 0 });
  try {
    // This folds the write-ahead log into the file, and fails while anyone else has it open.
    db.pragma("journal_mode = DELETE");
  } catch (error) {
    if (isBusy(error)) throw error;
  } finally {
    db.close();
  }
  const kept = backupPath(path, `replaced-${now.toISOString().replace(/[:.]/g, "-")}`);
  mkdirSync(dirname(kept), { recursive: true });
  for (const ending of ["", "-wal"]) if (existsSync(path + ending)) copyFileSync(path + ending, kept + ending);
  // Its time to expire runs from now, and on some systems a copy has the date of its original.
  utimesSync(kept, now, now);
  return kept;
}
