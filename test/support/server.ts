/** The real bot, on real discord.js and a real database file, logged in to the stand-in. */

import { join } from "node:path";
import Database from "better-sqlite3";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { type Bot, startBot } from "../../src/host/cli/bot.js";
import { ageWaits } from "../../src/store/wait-times.js";
import {
  type Answer,
  type Channel,
  type Guild,
  type Member,
  type Message,
  type Settings,
  StandIn,
} from "../standin/index.js";
import { scratchFolder } from "./table.js";

export const isBoard = ({ ephemeral, text }: Message): boolean => !ephemeral && /^### .*\n\*\*Round \d+\*\*/.test(text);

export class TestServer {
  readonly guild: Guild;
  readonly gm: Member;
  readonly database: string;
  readonly logged: string[] = [];
  #bot: Bot | undefined;

  constructor(
    readonly discord: StandIn,
    folder = scratchFolder(),
  ) {
    this.database = join(folder, "sixfold.db");
    this.guild = discord.addGuild();
    this.gm = this.guild.addMember("GM", { manageServer: true });
  }

  async start(more: { DISCORD_GUILD_ID?: string } = {}): Promise<void> {
    const settings = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_PATH: this.database,
      ...more,
    };
    this.#bot = await startBot(settings, pino({ level: "info" }, { write: (line) => this.logged.push(line) }));
  }

  async stop(): Promise<void> {
    await this.#bot?.stop();
    this.#bot = undefined;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /**
   * Moves the clock, as `:wait` does at the practice table: all that waits becomes this much older. A running bot has
   * sent its reminders by the time this resolves. For time that passes while it is off: `stop`, `wait`, `start`, `idle`.
   */
  async wait(hours: number): Promise<void> {
    await this.idle();
    const db = new Database(this.database);
    ageWaits(db, this.guild.id, hours);
    db.close();
    await this.#bot?.remind();
  }

  /** Waits for an answer, and for the follow-ups and boards that come after it. */
  async done(acting: Promise<Answer>): Promise<Answer> {
    const answer = await acting;
    await this.idle();
    return answer;
  }

  /** The board as it now stands. It is a new message whenever play has gone on below the old one. */
  board(channel: Channel): Message {
    return this.discord.messages(channel).findLast(isBoard) ?? expect.unreachable("There is no board");
  }

  async idle(): Promise<void> {
    await this.#bot?.idle();
  }
}

/** When the test ends, it fails if the bot sent anything that Discord would refuse. */
export async function server(settings: Partial<Settings> = {}): Promise<TestServer> {
  const started = await stoppedServer(settings);
  await started.start();
  return started;
}

/** The same, for a test that has something to prepare before the bot's first start. */
export async function stoppedServer(settings: Partial<Settings> = {}): Promise<TestServer> {
  const discord = await StandIn.start(settings);
  const stopped = new TestServer(discord);
  onTestFinished(async () => {
    await stopped.stop();
    await discord.stop();
    expect(discord.refusals).toEqual([]);
  });
  return stopped;
}
