import { expect, it } from "vitest";
import { readBestiary } from "../../src/features/bestiary/file.js";
import { printedSheets } from "../../src/rules/traits.js";
import { logged } from "../support/events.js";
import { table } from "../support/table.js";

const read = (text: string) => readBestiary(Buffer.from(text), printedSheets.traits);
const linesOf = (text: string) => read(text).rows.map(({ line: { traits: _, ...line } }) => line);

it.each([
  "Monster,Dice,HP\nTroll,6,47\nRat,,1",
  "Monsters\nCreature name;Dice pool;Hit Points\nTroll;6D;47 (5d8+25)\nRat;-;1 hp",
  "#\tNPC\tPool (d6)\tMax_HP\n1\tTroll\t6d6\t47\n2\tRat\tn/a\t1",
  "name,HP,pool,health\nTroll,9,6,47\nRat,9,—,1",
  "## Caves\n\n| **Name** | Pool | HP |\n|:--|--:|:-:|\n| **Troll** | 6 | 47 |\n| [Rat](rat.md) | ? | 1 |\n\nMore soon.",
  "Name | Pool | HP\n--- | --- | ---\nTroll | 6 | 47\n\n### Small\n\nName | Pool | HP\n-|-|-\n[[Rat]] | | 1",
  "Here you are:\n```csv\nname,pool,health\nTroll,6,47\nRat,,1\n```\nEnjoy, and good luck!",
  "name,pool,health\n# night encounters, by the river\nTroll,6,47\n// small,,\nRat,,1",
  "# name, pool, health\nTroll, 6, 47\nRat, #N/A, 1",
])("reads %j", (text) => {
  expect(linesOf(text)).toEqual([
    { name: "Troll", pool: 6, health: 47 },
    { name: "Rat", health: 1 },
  ]);
});

it("keeps names that look like markup", () => {
  const names = (text: string) => linesOf(text).map(({ name }) => name);
  expect(names("name,pool\n#1 Fan,\n# Big,4\n*Star*,\nName,")).toEqual(["#1 Fan", "# Big", "*Star*", "Name"]);
  expect(names('| Name |\n|---|\n| "Ace" Malone |\n| This \\| That |')).toEqual(['"Ace" Malone', "This | That"]);
});

it("leaves out a column whose title means something else", () => {
  expect(read("name,Power,Dice,AC\nDrake,breathes fire,2d8,15").ignored).toEqual(["Power", "Dice", "AC"]);
});

it.each([
  ["Monster,HP\nTroll,47\nRat,1d4", "Row 3: the health “1d4” must be a whole number"],
  ["Monster,Might\nTroll,7\nRat,-1", "Row 3: the Might “-1” must be a whole number"],
  ["name,pool,health\nTroll,6,47\nname,health,pool\nRat,1,2", "Row 3 starts another table"],
])("refuses %j", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

it("takes traits from columns, keeps the scores that they leave empty, and says how it read", async () => {
  const at = await table("/npc create name:Troll scores:Sage 1, Might 2");
  const file = at.write("npcs.csv", "Monster,HP,Might,Sage,CR\n# caves\nTroll,47 (5d8+25),9,-,5\n# Big,3,,,");
  const [{ ignored, reading }] = await logged(at, "npcs-imported", `/npc import file:${file}`);
  expect(at.character("Troll")).toMatchObject({ npc: { health: 47 }, scores: { traits: { Might: 9, Sage: 1 } } });
  expect(ignored).toEqual(["CR"]);
  expect(reading.columns).toContainEqual({ typed: "HP", as: "health" });
  expect(reading).toMatchObject({
    cells: [{ typed: "47 (5d8+25)", as: 47 }, { typed: "-" }],
    skipped: [2],
    marked: [4],
  });
  await at.refused(
    `/npc import file:${at.write("two.csv", "name,scores,Might\nImp,Might 2,3")}`,
    "Might is given twice",
  );
});
