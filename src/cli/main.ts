#!/usr/bin/env node
/** The command line. Each command loads only what it needs, so the practice table never waits for discord.js. */
import { createRequire } from "node:module";
import { Command } from "commander";
import { Refusal } from "../rules/refusal.js";
import { Failure } from "./failure.js";
import { readSettings, type Settings } from "./settings.js";

async function play(settings: Settings): Promise<void> {
  await (await import("./play.js")).play(settings);
}

async function start(settings: Settings): Promise<void> {
  const [{ pino }, { startBot }] = await Promise.all([import("pino"), import("./bot.js")]);
  const bot = await startBot(settings, pino({ level: settings.LOG_LEVEL ?? "info" }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop().finally(() => process.exit()));
}

const program = new Command("sixfold")
  .description(
    "A Discord bot for d6 pool games. With DISCORD_TOKEN set this runs the bot, and without it the practice table.",
  )
  .version(createRequire(import.meta.url)("#package").version)
  .action(() => {
    const settings = readSettings();
    if (settings.DISCORD_TOKEN) return start(settings);
    process.stdout.write("To play in Discord, put your bot's DISCORD_TOKEN in .env: docs/discord.md shows how.\n");
    return play(settings);
  });

program
  .command("start")
  .description("run the bot")
  .action(() => start(readSettings()));
program
  .command("play")
  .description("open the practice table in this terminal")
  .action(() => play(readSettings()));
program
  .command("verify")
  .argument("<file>", "a file from /dice unseal")
  .description("check that revealed rolls follow from their seed")
  .action(async (file: string) => {
    if (!(await (await import("./verify.js")).verify(file))) process.exitCode = 1;
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure || error instanceof Refusal)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
