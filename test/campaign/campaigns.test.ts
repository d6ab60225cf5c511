import { expect, it } from "vitest";
import { server } from "../support/server.js";
import { dice, table } from "../support/table.js";

const twoCampaigns = () =>
  table(
    "/campaign rename name:Manor\n/campaign preset name:muse\n/campaign gm add member:Mia",
    ":in west\n/campaign create name:Wilds\n/campaign preset name:anywhere\n/campaign gm add member:Walt",
  );

it("lets two campaigns with different presets play side by side without touching each other", async () => {
  const at = await twoCampaigns();
  await at.setUp(
    ":as Ada\n/character create name:Ada scores:Might 2\n:in table\n/character create name:Ada scores:Might 6",
  );
  await at.setUp(":as Mia\n/npc create name:Ghost\n/gm time days:9");
  expect(await at.setUp(":as Ada", dice([6, 3]), "/roll trait:Might\n/damage amount:2")).toMatch(
    /0 successes[\s\S]*Life Points 7 → 5/,
  );
  expect(await at.setUp(":in west", dice([3, 3]), "/roll trait:Might\n/damage amount:2")).toMatch(
    /3 successes[\s\S]*Roll 1 [\s\S]*Physical 0 → 2/,
  );
  expect(await at.refused("/fear intensity:horrific")).toContain("plays without fear");

  const wilds = await at.setUp(":as Walt\n/undo\n/npc list\n/campaign show\n/log");
  expect(wilds).toMatch(/No NPCs yet[\s\S]*Wilds · Day 1/);
  expect(wilds).not.toMatch(/Ghost|Life Points/);
  expect(await at.setUp(":in elsewhere\n:as Ada\n/sheet")).toContain("Life Points 5/7");
});

it("gives a GM of one campaign no power in another", async () => {
  const at = await twoCampaigns();
  await at.setUp(":as Mia");
  for (const line of [
    "/gm time days:1",
    "/campaign export",
    "/campaign delete",
    "/npc list",
    "/campaign channel add",
  ]) {
    expect(await at.refused(line)).toContain("Only a GM");
  }
  await at.setUp(":in table");
  expect(await at.refused("/campaign channel add channel:west")).toContain("take a channel from Wilds");
  for (const line of ["/campaign create name:Mine", "/campaign gm add member:Pal"])
    expect(await at.refused(line)).toContain("Manage Server");
  expect(await at.refused("/undo")).toContain("undo a change of GMs");
});

it("counts Manage Server as a GM only while a campaign has none", async () => {
  const at = await table("/gm time days:1");
  expect(await at.setUp("/campaign gm add member:Mia")).toContain("add yourself too");
  expect(await at.refused("/gm time days:1")).toContain("Only a GM");
  expect(await at.setUp(":as Mia\n/campaign gm remove member:Mia\n:as GM\n/gm time days:1")).toContain("Day 2 → 3");
});

it("keeps a button with the campaign that posted it", async () => {
  const at = await table("/campaign rename name:Old\n/campaign delete", "/campaign create name:New");
  expect(await at.setUp(":press Delete campaign")).toContain("Old is deleted");
  expect(await at.setUp("/campaign list")).toMatch(/^\(only you\)\nNew · /);
});

it("matches a thread to its channel, a channel to its category, and a role to its GMs", async () => {
  const at = await server();
  const { gm, guild } = at;
  const category = guild.addChannel("West", { type: "category" });
  const [home, inside] = [guild.addChannel("home"), guild.addChannel("inside", { parent: category })];
  const keepers = guild.addRole("Keepers");
  await at.done(gm.command(home, "campaign create", { name: "Wilds" }));
  await at.done(gm.command(home, "campaign channel add", { channel: category }));
  await at.done(gm.command(home, "campaign gm add", { role: keepers }));

  const keeper = guild.addMember("Kay", { roles: [keepers] });
  for (const [day, channel] of [home.addThread("aside"), inside, inside.addThread("deeper")].entries()) {
    expect((await at.done(keeper.command(channel, "gm time", { days: 1 }))).text).toContain(
      `Day ${day + 1} → ${day + 2}`,
    );
  }
  expect((await at.done(keeper.command(guild.general, "gm time", { days: 1 }))).text).toContain("Only a GM");
});
