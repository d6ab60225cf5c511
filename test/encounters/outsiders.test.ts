/** What is done in a private thread to the campaign, or to someone outside it, is told to them. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

const party = (...more: string[]) =>
  table(...["Ada", "Bram", "Cy"].map((name) => `:as ${name}\n/character create name:${name}`), ":as GM", ...more);

const ASIDE = "/encounter start name:Aside private:true\n/encounter join as:Ada";

it.each([
  ["/gm time days:4", /4 days pass[\s\S]*Ada: Hunger 0 → 4[\s\S]*Cy: Hunger 0 → 4/],
  ["/gm rest days:1", /1 day passes[\s\S]*Cy rests/],
  ["/damage amount:2 target:Cy", /Physical 0 → 2/],
  ["/effect add name:Cursed target:Cy", /Cy gains Cursed/],
  ["/gm milestone target:Cy", /Cy reaches Level 2/],
  ["/character lend member:Bram as:Cy", /Cy[^\n]*Bram/],
  ["/character away as:Cy", /Cy is away/],
  ["/item add name:Gem as:stash", /The stash gains Gem/],
  ["/campaign set setting:dice value:sixes", /dice: exploding → sixes/],
  ["/session start", /Session 1/],
])("tells the table of %s, and nothing of the encounter", async (line, news) => {
  const at = await party("/workshop add name:Hunger", ASIDE);
  const [inThread, outside] = (await at.setUp(line)).split(/\(in #table\)|│ Aside\n(?![\s\S]*in #table)/);
  expect([inThread, outside]).toEqual([expect.stringMatching(news), expect.stringMatching(news)]);
  const log = await at.setUp(":in table\n:as Cy\n/log");
  expect(log).toMatch(news);
  expect(log + outside).not.toContain("Aside");
});

it("tells the table when such a change is undone", async () => {
  const at = await party(ASIDE, "/damage amount:2 target:Cy");
  expect(await at.setUp("/undo")).toMatch(/\(in #table\)[\s\S]*undid entry/);
});

it("keeps what befalls those who are inside to the thread, even once it has ended", async () => {
  const at = await party(ASIDE, "/damage amount:2 target:Ada");
  const thread = at.room.here;
  await at.setUp("/encounter end");
  at.room.archive(thread, false);
  await at.setUp(":as Ada\n/say text:Psst\n/note add title:Key text:Psst");
  expect(await at.setUp(":in table\n:as Cy\n/log\n/note list")).not.toMatch(/damage|Psst/);
});
