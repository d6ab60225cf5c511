import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { failedWith, host } from "../support/host.js";

const fixes = ({ printed }: { printed: string }) => printed.split("\n").filter((line) => line.startsWith("FIX"));

function pretendingNode(version: string): string {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return `--import=data:text/javascript,${encodeURIComponent(pretend)}`;
}

it("finds all well, without a login or a new database, and beside a running bot", async () => {
  const at = await host();
  expect(await at.run("doctor")).toEqual({ status: 0, printed: expect.stringContaining("All is well") });
  expect([at.discord.gateway.identifies, existsSync(at.database)]).toEqual([[], false]);
  await at.start();
  const { printed } = await at.run("doctor");
  expect(printed).toMatch(/is sound[\s\S]*running and connected[\s\S]*All is well/);
  expect(printed).not.toContain(at.discord.token);
});

it("names each server's missing permissions, past the first page of servers", async () => {
  const at = await host();
  for (let count = 0; count < 250; count++) at.discord.addGuild();
  at.discord.addGuild("The Keep").revoke("PinMessages", "ManageThreads");
  const result = await at.run("doctor");
  expect(fixes(result)).toEqual([expect.stringMatching(/The Keep.*Manage Threads.*Pin Messages.*oauth2/)]);
  expect(result).toEqual({ status: 1, printed: expect.stringContaining("in 251 servers") });
});

it.each([
  ["DISCORD_TOKEN", "", /DISCORD_TOKEN is not set/],
  ["DISCORD_TOKEN", "not.the.token", /rejected DISCORD_TOKEN/],
  ["DISCORD_TOKEN", "your token here", /DISCORD_TOKEN has a space/],
  ["DISCORD_GUILD_ID", "My Server", /all digits/],
  ["DISCORD_GUILD_ID", "1234", /not in the server that DISCORD_GUILD_ID names/],
  ["LOG_LEVEL", "loud", /LOG_LEVEL must be one of/],
  ["DATABASE_PATH", `${import.meta.filename}/sixfold.db`, /cannot be written/],
])("says how to fix %s set to “%s”", async (setting, value, fix) => {
  const at = await host();
  at.env[setting] = value;
  expect(fixes(await at.run("doctor"))).toEqual([expect.stringMatching(fix)]);
  at.discord.refusals.length = 0;
});

it("reports a damaged database and an outage together", async () => {
  const at = await host();
  mkdirSync(dirname(at.database));
  writeFileSync(at.database, "These are not the pages of a database. ".repeat(200));
  at.discord.fail("GET", "/applications/@me", { status: 503 });
  expect(fixes(await at.run("doctor"))).toEqual([
    expect.stringMatching(/not a database.*sixfold restore/),
    expect.stringMatching(/Discord cannot be reached/),
  ]);
});

it("gives the invite link to a bot that is in no server", async () => {
  const at = await host();
  at.guild.removeBot();
  expect(fixes(await at.run("doctor"))).toEqual([expect.stringMatching(/in no server.*oauth2/)]);
});

it("finds that SQLite cannot be loaded before there is a database, and so does every command that needs it", async () => {
  const at = await host();
  at.env.NODE_OPTIONS = "--no-addons";
  const reason = /SQLite cannot be loaded.*Install Sixfold again/;
  expect(fixes(await at.run("doctor"))).toEqual([expect.stringMatching(reason)]);
  for (const command of ["start", "play", "backup copy.db"]) expect(await at.run(command)).toEqual(failedWith(reason));
});

it.each([
  ["24.18.1", 0],
  ["24.19.0", 1],
  ["24.21.3", 1],
  ["24.22.0", 0],
])("on Node %s, warns %i times of the reported abort", async (version, times) => {
  const at = await host();
  at.env.NODE_OPTIONS = pretendingNode(version);
  const warning = `Node ${version} is reported to abort`;
  expect(fixes(await at.run("doctor"))).toEqual(Array(times).fill(expect.stringContaining(warning)));
  expect((await at.start()).printed().split(warning)).toHaveLength(times + 1);
});

it("notes that Node 20 has ended, and advises one that has not", async () => {
  const at = await host();
  at.env.NODE_OPTIONS = pretendingNode("20.20.2");
  expect(await at.run("doctor")).toEqual({ status: 0, printed: expect.stringMatching(/^note Node 20.*Node 26/m) });
});

it("notes a public bot and a missing privacy policy, which are the host's to weigh", async () => {
  const at = await host();
  at.discord.settings.portal = { bot_public: true };
  expect(await at.run("doctor")).toEqual({
    status: 0,
    printed: expect.stringMatching(/^note .*Install Link to None.*Public Bot off.*\nnote .*privacy policy/m),
  });
  at.discord.settings.portal = { bot_public: false, privacy_policy_url: "https://example.com/privacy" };
  expect((await at.run("doctor")).printed).not.toMatch(/^note (?!Node)/m);
});
