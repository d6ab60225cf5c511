/** The built bot in a process of its own, logged in to the stand-in. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { StandIn } from "../standin/index.js";
import { scratchFolder } from "../support/table.js";
import { PATIENT } from "./support.js";

const MAIN = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

export class SpawnedBot {
  readonly folder = scratchFolder();
  readonly database = join(this.folder, "sixfold.db");
  /** All that it has printed, over every run. */
  output = "";
  #process: ChildProcess | undefined;

  constructor(readonly discord: StandIn) {}

  get running(): boolean {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  /** With `fileBlocks`, no file that it writes can grow past that many blocks of 512 bytes. */
  async start(fileBlocks: number | "unlimited" = "unlimited"): Promise<void> {
    const env = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_PATH: this.database,
      LOG_LEVEL: "trace",
    };
    const limit = fileBlocks === "unlimited" ? "" : `ulimit -f ${fileBlocks} && `;
    const from = this.output.length;
    const child = spawn("/bin/sh", ["-c", `${limit}exec "$0" "$1" start`, process.execPath, MAIN], {
      cwd: this.folder,
      env,
    });
    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        this.output += chunk;
      });
    }
    await this.discord.until(() => this.output.includes("Sixfold is ready", from) || !this.running);
    expect(this.running, this.output).toBe(true);
  }

  async kill(): Promise<void> {
    if (!this.#process || !this.running) return;
    const closed = once(this.#process, "close");
    this.#process.kill("SIGKILL");
    await closed;
    await this.discord.until(() => !this.discord.gateway.connected);
  }
}

/** It is not started yet. When the test ends, it fails if the bot sent anything that Discord would refuse. */
export async function spawnedBot(): Promise<SpawnedBot> {
  const discord = await StandIn.start(PATIENT);
  const bot = new SpawnedBot(discord);
  onTestFinished(async () => {
    await bot.kill();
    await discord.stop();
    expect(discord.refusals).toEqual([]);
  });
  return bot;
}
