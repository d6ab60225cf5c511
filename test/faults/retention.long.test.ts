import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished, vi } from "vitest";
import { backup } from "../../src/host/cli/backups.js";
import { restore } from "../../src/host/cli/restore.js";
import type { Guild } from "../standin/index.js";
import { server } from "../support/server.js";
import { column, PATIENT } from "./support.js";

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

async function hosted(shards = 1) {
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const at = await server({ ...PATIENT, shards, heartbeatMs: 100 * HOUR });
  const { discord } = at;
  /** Events arrive in order, so an answer means that those before it have been seen. */
  const settled = () => at.done(at.gm.command(at.guild.general, "help"));
  return {
    at,
    discord,
    settled,
    async playIn(name: string, options = {}): Promise<Guild> {
      const guild = discord.addGuild(name, options);
      await at.done(guild.addMember("Ada").command(guild.general, "character create", { name }));
      return guild;
    },
    /** The hourly sweep runs at the end of them. */
    async daysPass(days: number) {
      vi.setSystemTime(Date.now() + days * DAY - HOUR);
      vi.advanceTimersByTime(HOUR);
      await settled();
    },
    kept: () => column(at.database, "SELECT name FROM characters ORDER BY name"),
    loggedOf: ({ id }: Guild) => at.logged.filter((line) => line.includes(id)).map((line) => JSON.parse(line).msg),
  };
}

it("deletes a server's data 30 days after the bot's removal, and logs each step", async () => {
  const { playIn, settled, daysPass, kept, loggedOf } = await hosted();
  const [left, back] = [await playIn("Left"), await playIn("Back")];
  for (const guild of [left, back]) guild.removeBot();
  back.addBot();
  await settled();
  await daysPass(29);
  expect(kept()).toEqual(["Back", "Left"]);
  await daysPass(2);
  expect(kept()).toEqual(["Back"]);
  expect(loggedOf(left)).toEqual([expect.stringContaining("in 30 days"), expect.stringContaining("is deleted")]);
  expect(loggedOf(back)).toEqual([expect.stringContaining("in 30 days"), expect.stringContaining("is kept")]);
});

it("keeps a server that has the app without its bot, however long it is silent", async () => {
  const { at, playIn, daysPass, kept } = await hosted();
  await playIn("Botless", { withoutBot: true });
  await at.restart();
  await daysPass(400);
  expect(kept()).toEqual(["Botless"]);
});

it("keeps a server that removed the bot and plays on, until the bot has come and gone again", async () => {
  const { at, playIn, settled, daysPass, kept } = await hosted();
  const guild = await playIn("Stayed");
  guild.removeBot();
  guild.hasApp = true;
  await at.done(guild.addMember("Bo").command(guild.general, "roll", { pool: 1 }));
  await daysPass(31);
  expect(kept()).toEqual(["Stayed"]);

  guild.addBot();
  await settled();
  await at.stop();
  guild.removeBot();
  await at.start();
  await daysPass(31);
  expect(kept()).toEqual([]);
});

it("learns who came and went during a disconnection, and deletes nothing before it has", async () => {
  const { at, discord, playIn, settled, daysPass, kept } = await hosted();
  const [back, left] = [await playIn("Back"), await playIn("Left")];
  back.removeBot();
  await settled();
  discord.gateway.refusing = "hello";
  discord.dropGateway(4009);
  back.addBot();
  left.removeBot();
  await discord.until(() => discord.gateway.dials > 1);
  vi.setSystemTime(Date.now() + 31 * DAY);
  vi.advanceTimersByTime(HOUR);
  await at.idle();

  discord.gateway.refusing = undefined;
  await discord.until(() => discord.gateway.connected);
  await settled();
  expect(kept()).toEqual(["Back", "Left"]);
  await daysPass(31);
  expect(kept()).toEqual(["Back"]);
});

it("keeps a server that came back while the bot was stopped for a month", async () => {
  const { at, playIn, settled, kept } = await hosted();
  const guild = await playIn("Back");
  guild.removeBot();
  await settled();
  await at.stop();
  guild.addBot();
  vi.setSystemTime(Date.now() + 31 * DAY);
  await at.start();
  await settled();
  expect(kept()).toEqual(["Back"]);
});

it("takes no server for removed because another shard's list came first", async () => {
  const { at, playIn, daysPass, kept, loggedOf } = await hosted(2);
  const guilds = [await playIn("One"), await playIn("Other")];
  await at.restart();
  await daysPass(31);
  expect([kept(), guilds.flatMap(loggedOf)]).toEqual([["One", "Other"], []]);
});

it("gives a server in a restored backup its 30 days again", async () => {
  const { at, playIn, settled, daysPass, kept } = await hosted();
  (await playIn("Left")).removeBot();
  await settled();
  const copy = join(at.database, "../copy.db");
  backup(at.database, copy);
  await daysPass(31);
  await at.stop();
  await restore(at.database, copy, false);
  await at.start();
  await daysPass(29);
  expect(kept()).toEqual(["Left"]);
  await daysPass(2);
  expect(kept()).toEqual([]);
});

it("writes nothing about presence for an ordinary command, with the bot or without", async () => {
  const { at, playIn } = await hosted();
  const guilds = [await playIn("With"), await playIn("Without", { withoutBot: true })];
  const db = new Sqlite(at.database, { readonly: true });
  const version = () => db.pragma("data_version", { simple: true });
  const before = version();
  for (const guild of guilds) await at.done(guild.addMember("Bo").command(guild.general, "help"));
  expect(version()).toBe(before);
  db.close();
});

it.each([
  ["has played since it was marked as removed", "1", true],
  ["was never marked", "NULL", true],
  ["has been silent since it was marked", String(Date.now()), false],
])("upgrades an unlisted server of version 1 that %s", async (_, removedAt, stays) => {
  const { at, daysPass, kept } = await hosted();
  await at.stop();
  rmSync(at.database);
  new Sqlite(at.database)
    .exec(
      readFileSync(join(import.meta.dirname, "../released/version-1/database.sql"), "utf8").replaceAll(
        "'practice'",
        "'7'",
      ),
    )
    .exec(`UPDATE guilds SET removed_at = ${removedAt}; UPDATE entries SET doc = json_set(doc, '$.at', 2)`)
    .close();
  await at.start();
  await daysPass(31);
  expect(kept().includes("Ines")).toBe(stays);
});
