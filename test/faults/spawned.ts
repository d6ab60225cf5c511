/** The built bot in a process of its own, logged in to the stand-in. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { StandIn } from "../standin/index.js";
import { launch } from "../support/host.js";
import { scratchFolder } from "../support/table.js";
import { PATIENT } from "./support.js";

const MAIN = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

export class SpawnedBot {
  readonly folder = scratchFolder();
  readonly database = join(this.folder, "sixfold.db");
  readonly #runs: ReturnType<typeof launch>[] = [];

  constructor(readonly discord: StandIn) {}

  get running(): boolean {
    const child = this.#runs.at(-1)?.child;
    return child?.exitCode === null && child.signalCode === null;
  }

  /** All that it has printed, over every run. */
  get output(): string {
    return this.#runs.map(({ printed }) => printed()).join("");
  }

  /** With `fileBlocks`, no file that it writes can grow past that many blocks of 512 bytes. */
  async start(fileBlocks?: number): Promise<void> {
    const env = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_PATH: this.database,
      LOG_LEVEL: "trace",
    };
    const limit = fileBlocks === undefined ? "" : `ulimit -f ${fileBlocks} && `;
    const words = ["/bin/sh", "-c", `${limit}exec "$0" "$1" start`, process.execPath, MAIN];
    const run = launch(words, { cwd: this.folder, env });
    this.#runs.push(run);
    await this.discord.until(() => run.printed().includes("Sixfold is ready") || !this.running);
    expect(this.running, this.output).toBe(true);
  }

  async kill(): Promise<void> {
    const run = this.#runs.at(-1);
    run?.child.kill("SIGKILL");
    await run?.ended;
    await this.discord.until(() => !this.discord.gateway.connected);
  }
}

/** It is not started yet. When the test ends, it fails if the bot sent anything that Discord would refuse. */
export async function spawnedBot(): Promise<SpawnedBot> {
  const discord = await StandIn.start(PATIENT);
  const bot = new SpawnedBot(discord);
  onTestFinished(async () => {
    await discord.stop();
    expect(discord.refusals).toEqual([]);
  });
  return bot;
}
