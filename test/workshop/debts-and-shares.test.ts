import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { table } from "../support/table.js";

const party = (...lines) =>
  table(...["Ada", "Bo", "Cy"].map((name) => `/character create name:${name} player:${name}`), ...lines);
const moved = async (at, ...lines) =>
  (await at.happened(...lines))
    .filter(({ type }) => type === "track-changed")
    .map(({ who, change }) => `${who?.name ?? "party"} ${change.to}`);

describe("a track with a min", () => {
  const FAVOUR = "/track create name:Favour min:-5 max:5";

  it("runs down to it, and no further", async () => {
    const at = await party(FAVOUR, "/track create name:Luck", ":as Ada");
    expect(await at.setUp("/track add name:Favour amount:-3")).toContain("Favour 0 → −3");
    await at.refused("/track add name:Favour amount:-3", "Ada has −3 Favour, and that takes 3. It stops at −5.");
    await at.refused("/track set name:Favour value:-6", "stops at −5");
    await at.refused("/track set name:Luck value:-1", "stops at 0");
    expect(await at.setUp("/sheet", ":press Full text")).toContain("Favour −3/5");
  });

  it("has states that last downward, and act when it falls to them", async () => {
    const at = await party(
      FAVOUR,
      "/table create name:Wrath",
      ":fill entries:Hail",
      "/track state name:Favour from:2 state:Loved modifier:1",
      "/track state name:Favour from:-2 state:Scorned modifier:-1",
      "/track state name:Favour from:-4 state:Cursed modifier:-2 table:Wrath",
    );
    await at.refused("/track state name:Favour from:-6 state:Lost", "stops at −5");
    const seen = [];
    for (const value of [-1, -2, -3, -5, -4, 0, 2]) {
      const [{ change }, ...rest] = await at.happened(`/track set name:Favour value:${value} target:Ada`);
      seen.push(`${change.state?.name ?? "-"}${rest.map(({ text }) => ` ${text}`).join("")}`);
    }
    expect(seen).toEqual(["-", "Scorned", "Scorned", "Cursed Hail", "Cursed", "-", "Loved"]);
    expect(await at.setUp("/track set name:Favour value:-3 target:Ada", "/roll trait:Might as:Ada")).toContain(
      "Scorned −1 → 3 dice",
    );
  });

  it("is spent, drained by the day and reset below 0", async () => {
    const at = await table(
      "/character create name:Ada",
      "/track create name:Air min:-3 start:-1 per-day:-5 resets:rest",
      "/saved add name:Dive pool:1 spends:Air",
    );
    expect(await moved(at, "/roll saved:Dive", "/gm time days:1", "/gm time days:1")).toEqual(["Ada -2", "Ada -3"]);
    await at.refused("/roll saved:Dive", "It stops at −3");
    expect(await moved(at, "/gm rest")).toEqual(["Ada -1"]);
    await at.refused("/track edit name:Air min:0", "cannot start at −1");
  });

  it("cuts a value off when the min is raised, and gives it back", async () => {
    const at = await party(FAVOUR, "/track set name:Favour value:-4 target:Bo");
    expect(await moved(at, "/track edit name:Favour min:0", "/track edit name:Favour min:-9")).toEqual([
      "Bo 0",
      "Bo -4",
    ]);
  });

  it("travels in a pack and with a character", async () => {
    const at = await party(
      FAVOUR,
      "/track state name:Favour from:-2 state:Scorned",
      "/track set name:Favour value:-4 target:Bo",
    );
    const [pack, bo] = [
      at.saved(await at.setUp("/workshop export")),
      at.saved(await at.setUp("/character export name:Bo")),
    ];
    await at.setUp(
      ":in west",
      "/campaign create name:West",
      `/workshop import file:${pack.name}`,
      `/character import file:${bo.name}`,
    );
    expect(await at.setUp("/track list")).toContain("Favour −4/5 (Scorned)");
    await at.refused(
      `/workshop import file:${at.write("bad.json", pack.text.replace('"start": 0', '"start": -6'))}`,
      "starts below its min",
    );
  });
});

describe("a sum that is given to several", () => {
  const COIN = "/workshop add name:Coin";

  it.each([
    ["Bo, Cy", 7, ["Ada 4", "Bo 13", "Cy 13"]],
    ["everyone", 7, ["Ada 4", "Bo 13", "Cy 13"]],
    ["Ada, Bo, Cy", 10, ["Ada 4", "Bo 13", "Cy 13"]],
    ["Bo, bo", 7, ["Ada 3", "Bo 17"]],
  ])("is split among %s", async (target, amount, values) => {
    const at = await party(COIN, ":as Ada");
    expect(await moved(at, `/track give name:Coin amount:${amount} target:${target}`)).toEqual(values);
  });

  it("is refused whole, with the cause", async () => {
    const at = await party(COIN, "/npc create name:Lurker hidden:true", ":as Ada");
    await at.refused("/track give name:Coin amount:1 target:Bo, Cy", "cannot be split among 2");
    await at.refused("/track give name:Coin amount:11 target:Bo, Cy", "Ada has 10 Coin");
    await at.refused("/track give name:Coin amount:4 target:Bo, Lurker", "nobody here called");
    await at.refused("/track give name:Coin amount:4 target:Bo into:Coin", "leave out into");
  });

  it("comes out of a party track into each one's own", async () => {
    const at = await party(
      COIN,
      "/track set name:Purse value:50",
      "/track create name:Larder party:true start:9",
      "/track create name:Food",
    );
    expect(await at.setUp("/track give name:Purse amount:50 target:everyone")).toMatch(
      /16 each to Ada, Bo and Cy, and keeps 2.\s+Purse 50 → 2/,
    );
    await at.refused("/track give name:Larder amount:9 target:everyone", "as into");
    expect(await moved(at, "/track give name:Larder amount:9 target:Bo, Cy into:food")).toEqual([
      "party 1",
      "Bo 4",
      "Cy 4",
    ]);
  });

  it("is never made or lost, whatever room there is", async () => {
    const at = await party("/track create name:Salt max:20");
    const names = ["Ada", "Bo", "Cy"];
    const value = fc.integer({ min: 0, max: 20 });
    await fc.assert(
      fc.asyncProperty(fc.tuple(value, value, value), fc.integer({ min: 1, max: 20 }), async (values, amount) => {
        await at.setUp(...names.map((name, n) => `/track set name:Salt value:${values[n]} target:${name}`));
        await at.play(`/track give name:Salt amount:${amount} target:everyone as:Ada`);
        expect(names.reduce((sum, name) => sum + at.character(name).tracks[0].value, 0)).toBe(
          values[0] + values[1] + values[2],
        );
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
