/** The first release's files and practice database open whole. */
import { expect, it } from "vitest";
import { releasedPath, releasedTable } from "./support/released.js";
import { table } from "./support/table.js";

const file = (name: string) => releasedPath(`version-1/${name}.json`);

it("opens a campaign", async () => {
  const at = await table(":as Ines\n:as GM", `/campaign import file:${file("campaign")}`);
  expect(await at.setUp("/sheet character:Ines")).toMatch(/Deep Cut \(arms\), 8 days.*Nemesis werewolf/s);
  expect(await at.setUp("/npc list")).toMatch(/Old Grey.*pool 5/);
});

it("opens a character", async () => {
  const at = await table(`/character import file:${file("character")}`);
  expect(await at.setUp("/item list")).toContain("Silver Sabre");
  expect(await at.setUp("/sheet")).toMatch(/Might 5.*Nemesis werewolf/s);
});

it("opens tables", async () => {
  const at = await table(`/campaign tables file:${file("tables")}`, ":as Ada\n/character create name:Ada");
  expect(await at.setUp("/fear intensity:uncanny")).toMatch(/uncanny/i);
});

it("opens a database, and undoes its last entry", async () => {
  const at = releasedTable(1);
  expect(await at.setUp("/sheet character:Ines")).toMatch(/Deep Cut \(arms\), 8 days/);
  expect(await at.setUp("/log")).toContain("Old Grey is down");
  expect(await at.setUp("/undo")).toContain("undid entry 19");
});
