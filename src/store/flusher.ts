/**
 * A worker thread that sends a growing file to disk as it is written. A large file that is flushed all at the end
 * keeps the disk busy for so long that a running bot's commits wait behind it.
 */
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { workerData } from "node:worker_threads";

const BETWEEN_FLUSHES_MS = 10;

const file = await open(workerData, "r+");
for (;;) await Promise.all([file.datasync(), sleep(BETWEEN_FLUSHES_MS)]);
