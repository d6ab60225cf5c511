import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { server } from "../support/server.js";
import { type TestTable, table } from "../support/table.js";

const example = (name: string) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
const ADA = ":as Ada\n/character create name:Ada\n:as GM";
const exported = async (at: TestTable) => at.saved(await at.setUp("/workshop export name:Ours")).text;
const importing = (at: TestTable, pack: string | object) =>
  `/workshop import file:${at.write("pack.json", typeof pack === "string" ? pack : JSON.stringify({ format: "sixfold-pack", version: 1, name: "Theirs", ...pack }))}`;

async function poolOf(at: TestTable, trait: string) {
  const [event] = await at.happened(`/roll trait:${trait} as:Ada`);
  return event?.type === "rolled" ? event.thrown.pool?.dice : expect.unreachable();
}

it("plays a game of its own the same in another server, from its pack", async () => {
  const [rules = "", fight = ""] = example("own-game.txt").split(":echo === The fight ===");
  const home = await table(rules);
  const [away, unpacked] = [await table(), await table()];
  await away.setUp(importing(away, await exported(home)));
  const play = async (at: TestTable) => at.play(fight);
  const played = await play(home);
  expect(played).not.toContain("⚠️");
  expect(await play(away)).toBe(played);
  expect(await play(unpacked)).not.toBe(played);
  expect([away.encounter().ended, away.script]).toEqual([true, []]);
});

it("carries every kind of rule, and nobody's values or ids", async () => {
  const home = await table(
    ADA,
    "/workshop add name:Corruption",
    "/workshop add name:Coin",
    "/campaign traits names:Grit, Wits",
  );
  await home.setUp(
    `/campaign tables file:${home.write("kit.json", example("cosmic-horror.tables.json"))}`,
    "/track add name:Coin amount:4311 target:Ada\n/track add name:Purse amount:4321",
  );
  const pack = await exported(home);
  expect(pack).not.toMatch(/Ada|4321|"id"|\d{15}/);
  expect(Object.keys(JSON.parse(pack))).toEqual(expect.arrayContaining(["sheet", "tables", "tracks", "randomTables"]));

  const away = await table(ADA);
  const before = away.dump();
  expect(await away.happened(importing(away, pack))).toEqual([]);
  await away.setUp(":press Add and replace");
  expect(await exported(away)).toBe(pack);
  await away.refused(importing(away, pack), "already has all");
  await away.setUp("/undo");
  expect(away.dump()).toEqual(before);
});

it("has Hunger cost dice, and keeps its values while it is removed", async () => {
  const at = await table(ADA, "/workshop add name:hung", "/gm time days:2");
  expect([await poolOf(at, "Endurance"), await poolOf(at, "Might")]).toEqual([3, 4]);
  await at.setUp("/gm time days:4");
  expect(await poolOf(at, "Might")).toBe(2);
  expect(await at.suggest("workshop remove", "name")).toEqual(["Hunger"]);
  await at.setUp("/workshop remove name:Hunger");
  expect(await poolOf(at, "Might")).toBe(4);
  await at.refused("/workshop remove name:Hunger", "No pack has a track in play");
  expect(await at.happened("/workshop add name:Hunger")).toMatchObject([{ changes: [{ does: "restores" }] }]);
  expect(await poolOf(at, "Might")).toBe(2);
});

it.each(["standard", "anywhere"])("has Corruption leave a mark, and Coin weigh nothing, under %s", async (preset) => {
  const at = await table(
    `/campaign preset name:${preset}`,
    ADA,
    "/workshop add name:Corruption",
    "/workshop add name:Coin",
  );
  expect(await at.happened(":dice 2 3 4", "/track add name:Corruption amount:4 target:Ada")).toContainEqual(
    expect.objectContaining({ text: "Animals will not come within 7 paces of you." }),
  );
  expect(await at.happened(":as Ada", "/track test name:Corruption dice:2")).toContainEqual(
    expect.objectContaining({ type: "track-tested" }),
  );
  expect(await at.happened("/track add name:Coin amount:990")).toMatchObject([{ change: { to: 1000 } }]);
});

it("asks before it replaces, and again if there is more to replace by then", async () => {
  const at = await table(ADA, "/track create name:Corruption max:3", "/track add name:Corruption amount:2 target:Ada");
  expect(await at.happened("/workshop add name:Corruption", ":press Cancel")).toEqual([]);
  await at.setUp("/workshop add name:Corruption", "/table create name:Marks of Corruption", ":fill entries:Horns");
  expect(await at.happened(":press Add and replace")).toEqual([]);
  expect(await at.happened(":press Add and replace")).toMatchObject([
    { changes: [{ does: "replaces" }, { does: "replaces" }] },
  ]);
  expect(await at.happened("/track add name:Corruption amount:1 target:Ada")).toMatchObject([
    { change: { from: 2, max: 10 } },
  ]);
});

it("changes only the settings that a pack names", async () => {
  const at = await table("/campaign set setting:fear value:off");
  expect(await at.happened(importing(at, { settings: { dice: "fives" } }), ":press Add and replace")).toMatchObject([
    { changes: [{ name: "dice" }] },
  ]);
  await at.refused("/fear intensity:horrific", "plays without fear");
});

it("switches printed and home-made mechanics from its list, and shows players no secret and no switch", async () => {
  const at = await table(ADA);
  await at.setUp(importing(at, { tracks: [{ name: "Doom", secret: true }] }), "/workshop show", ":pick Add Coin");
  expect(await at.happened(":pick Fear: switch off", ":pick Coin: switch off", ":pick Doom: switch off")).toMatchObject(
    [
      { setting: "fear", to: "off" },
      { name: "Coin", on: false },
      { name: "Doom", on: false, audience: { to: "gms" } },
    ],
  );
  await at.setUp(":pick Doom: switch on", ":as Ada");
  const seen = await at.setUp("/workshop show", "/log");
  expect(seen).toContain("Purse");
  expect(seen).not.toMatch(/Doom|▾ Fear/);
  for (const line of ["/workshop add name:Hunger", "/workshop remove name:Coin", "/workshop export", importing(at, {})])
    await at.refused(line, "Only a GM");
});

it("takes the pack that the guide prints", async () => {
  const at = await table();
  const [, pack = ""] = /```json\n([^`]*)```/.exec(example("../docs/make.md")) ?? [];
  expect(await at.happened(importing(at, pack))).toMatchObject([{ type: "pack-added", name: "Luck" }]);
});

it.each([
  [{ version: 99 }, "newer version"],
  [{ format: "sixfold-campaign" }, "It goes to /campaign import"],
  [{ traks: [] }, "traks"],
  [{ settings: { dice: "twos" } }, "settings.dice: it must be one of these, in double quotes: exploding"],
  [{ settings: { fear: true } }, "settings.fear: it must be one of these, in double quotes: on, off."],
  [{ settings: { actions: 99 } }, "settings.actions: it must be a whole number from 1 to 10"],
  [{ settings: { actions: "2" } }, "with no quotes around it"],
  [{ settings: { sheet: "own" } }, "own in a pack that has a sheet"],
  [{ tracks: [{ name: "Luck" }, { name: "luck" }] }, "“luck” is there twice"],
  [{ tracks: [{ name: "Luck", start: 5, max: 3 }] }, "starts above its max"],
  [{ tracks: Array.from({ length: 25 }, (_, at) => ({ name: `T${at}` })) }, "can have 25 tracks"],
  [{ randomTables: [{ name: "Road", die: "d6", entries: [[1, 4, "Fog"]] }] }, "no entry has 5-6"],
  [{ randomTables: [{ name: "Road", die: "d1", entries: [[1, 1, "[[2d]]"]] }] }, "is not simple dice"],
])("refuses bad pack %# with its cause", async (pack, reason) => {
  const at = await table("/workshop add name:Coin");
  await at.refused(importing(at, pack), reason);
});

it("takes a form, a file and a pack through discord.js, and its question outlasts a restart", async () => {
  const at = await server();
  const { gm, guild, discord } = at;
  const { modal } = await at.done(gm.command(guild.general, "table create", { name: "Road" }));
  const saved = await at.done(gm.submit(modal, { entries: "d6\tResult\n1–6\t@everyone **runs**" }));
  expect(saved.message.ephemeral).toBe(true);
  const file = { name: "loot.csv", data: Buffer.from("d4;Loot\r\n1-4;[[3d1]] rings") };
  await at.done(gm.command(guild.general, "table create", { name: "Loot", file }));
  const [{ name, data } = expect.unreachable()] = (await at.done(gm.command(guild.general, "workshop export"))).message
    .files;

  const other = discord.addGuild("Elsewhere");
  const host = other.addMember("Host", { manageServer: true });
  await at.done(host.command(other.general, "table create", { name: "Loot", file: { name: "a.txt", data: "Dust" } }));
  const { message } = await at.done(host.command(other.general, "workshop import", { file: { name, data } }));
  await at.restart();
  await at.done(host.press(message, "Add and replace"));
  expect((await at.done(host.command(other.general, "table roll", { name: "Loot" }))).text).toContain("3 rings");
  expect((await at.done(host.command(other.general, "table roll", { name: "Road" }))).text).toContain(
    String.raw`\@everyone \*\*runs\*\*`,
  );
});

it("refuses days that would set off too many states at once, before any die falls", async () => {
  const states = Array.from({ length: 10 }, (_, at) => ({ name: `S${at}`, from: at + 1, table: "Road" }));
  const tracks = Array.from({ length: 25 }, (_, at) => ({ name: `T${at}`, perDay: 1, states }));
  const at = await table(...Array.from({ length: 30 }, (_, n) => `/character create name:Hero${n} player:P${n}`));
  await at.setUp(importing(at, { tracks, randomTables: [{ name: "Road", die: "d6", entries: [[1, 6, "Fog"]] }] }));
  await at.setUp(":dice 3");
  await at.refused("/gm time days:10", "7500 effects of tracks' states, and the most at once is 500");
  await at.refused("/gm rest days:10", "7500 effects");
  expect(at.script).toEqual([3]);
  await at.setUp(...tracks.slice(1).map(({ name }) => `/track edit name:${name} per-day:0`));
  const events = await at.happened("/gm time days:10");
  expect(events.filter(({ type }) => type === "random-table-rolled")).toHaveLength(300);
});

it("counts a table that differs only in repeating as a change", async () => {
  const at = await table();
  const importing = (noRepeats: boolean) => {
    const randomTables = [{ name: "Cards", die: "d2", entries: [[1, 2, "The Fool"]], noRepeats }];
    const pack = { format: "sixfold-pack", version: 3, name: "Deck", randomTables };
    return `/workshop import file:${at.write("deck.json", JSON.stringify(pack))}`;
  };
  await at.setUp(importing(false));
  await at.setUp(importing(true), ":press Add and replace");
  expect(await at.setUp("/table roll name:Cards")).toContain("0 left");
});
