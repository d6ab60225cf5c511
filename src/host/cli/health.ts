/** The bot touches a file beside its database while it is connected, so a health check needs no port. */
import { rmSync, statSync, writeFileSync } from "node:fs";

export const BEAT_MS = 15_000;

const fileOf = (database: string): string => `${database}.health`;

export function reportHealth(database: string, connected: boolean): void {
  if (connected) writeFileSync(fileOf(database), "");
  else rmSync(fileOf(database), { force: true });
}

/** A bot that has hung or been killed stops touching the file. */
export function isHealthy(database: string, now: number): boolean {
  return now - (statSync(fileOf(database), { throwIfNoEntry: false })?.mtimeMs ?? 0) < 3 * BEAT_MS;
}
