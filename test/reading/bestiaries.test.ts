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
  expect(names("Monster\nRat\n# big ones\nOgre")).toEqual(["Rat", "Ogre"]);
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

it("reads an armor with a remark, and refuses one that it cannot read", () => {
  const rows = "name,armor\nEel,0\nKnight,3 (plate)\nBoar,1";
  expect(linesOf(rows).map(({ armor }) => armor)).toEqual([0, 3, 1]);
  expect(() => read(`${rows}\nPage,a little`)).toThrow("Row 5: the armor “a little”");
});

it.each([
  "> ## Troll\n> - **Pool** 6\n> - **HP** 47/47\n\n> ## Rat\n> 1 HP",
  "# Foes\n## Troll\n47 HP, 6 dice\n## Rat\nHealth: 1",
  "### Troll\n**Pool** 6 **HP** 47\n### Rat\n> [!info]\n> - Hit points: 1",
  "## Troll\n| Pool | HP |\n|-|-|\n| 6 | 47 |\n\n## Small fry\n| Name | HP |\n|-|-|\n| Rat | 1 |\n| ~~Bat~~ | 1 |",
  "## Troll\n```\npool: 6\nhp: 47\n```\n## Rat\nHealth 1.",
])("reads the stat blocks in %j", (text) => {
  expect(linesOf(text)).toEqual([
    { name: "Troll", pool: 6, health: 47 },
    { name: "Rat", health: 1 },
  ]);
});

it("keeps all of a stat block, and names what it could not use", async () => {
  const page = [
    "# The fen\nA wet place.",
    "## Heron King\nDanger minor, 9 HP, armor 1 (feathers), beak (d8), Might 7, unique, harm sarcasm",
    "Tags: bird, fey\n\nHidden in reeds, he waits",
    "- Spear (2 per day): attack Might; give Bleeding\n- Stare: attack Wit\n- Stands on one leg\n- Gear: Crown (light), 12 Coin",
    "### Tactics\n**Wade.** He ignores mud.",
    "## Leech\nHP 1d4, pool 2",
  ].join("\n\n");
  const at = await table();
  const [{ reading }] = await logged(at, "npcs-imported", `/npc import file:${at.write("fen.md", page)}`);
  expect(at.character("Heron King")).toMatchObject({
    npc: { danger: "minor", health: 9, armor: 1, unique: true, hidden: false, tags: ["bird", "fey"] },
    scores: { traits: { Might: 7 } },
    about: "armor 1 (feathers), beak (d8). Hidden in reeds, he waits. Stands on one leg",
    items: [
      { name: "Crown", weight: 1 },
      { name: "Coin", quantity: 12 },
    ],
    abilities: [
      { name: "Spear", uses: 2, does: [{ do: "attack" }, { do: "give" }] },
      { name: "Stare", text: "attack Wit" },
      { name: "Wade", text: "He ignores mud." },
    ],
  });
  expect(at.character("Leech")).toMatchObject({ npc: { pool: 2 }, about: "HP 1d4" });
  expect(reading.unread).toEqual(["The fen"]);
  expect(reading.unused.first.map(({ text }) => text)).toEqual(["harm sarcasm", "Stare: attack Wit", "HP 1d4"]);
});

it("reads a note whose numbers are in its front matter", () => {
  expect(linesOf("---\nhp: 5\ntags: [beast, small]\n---\n# Stoat\nQuick.")).toEqual([
    { name: "Stoat", health: 5, tags: "beast, small", about: "Quick." },
  ]);
});

it("loses no gear, ability or text on the way to another campaign", async () => {
  const home = await table(
    '/npc create name:Pedlar about:He says "cheap", and winks.',
    "/item add as:Pedlar name:Sword harm:none weight:light",
    "/item add as:Pedlar name:20 arrows quantity:2",
    "/item add as:Pedlar name:Coin quantity:30",
    '/item add as:Pedlar name:Ring, "lucky" (gold) text:Says; "mine", and 2 more. does:+1 Might, Sage; heal 2 uses:3',
    '/ability add as:Pedlar name:Patter kind:Trick text:Talks; "a lot" does:roll Charm uses:2',
  );
  const { text } = home.saved(await home.play("/npc export"));
  const away = await table();
  await away.setUp(`/npc import file:${away.write("npcs.csv", text)}`);
  const kept = (at) => JSON.parse(JSON.stringify(at.character("Pedlar"), (_, value) => value || undefined));
  const { items, abilities, about } = kept(home);
  expect(items).toHaveLength(4);
  expect(kept(away)).toEqual(expect.objectContaining({ items, abilities, about }));
});

it("finds the header under a title that has a soft line break in it", async () => {
  const at = await table();
  await at.setUp(`/npc import file:${at.write("foes.csv", "My\u2028foes\nname,pool\nRat,2\n")}`);
  expect(at.character("Rat").npc?.pool).toBe(2);
});

it.each([
  ["a trait", "/campaign preset name:year-zero", "attack Melee", "/campaign preset name:standard"],
  ["a track", "/track create name:Doom", "Doom +1", "/track delete name:Doom"],
])("imports its own export after %s that an ability names has gone", async (_, before, does, after) => {
  const at = await table(
    before,
    "/npc create name:Ogre",
    `/ability add as:Ogre name:Sting does:${does} text:Ow.`,
    after,
  );
  const { abilities } = at.character("Ogre");
  const { name, text } = at.saved(await at.setUp("/npc export"));
  at.write(name, text.replace(/(?<=^Ogre,)4/m, "7"));
  await at.setUp(`/npc import file:${name}`);
  expect(at.character("Ogre")).toMatchObject({ npc: { pool: 7 }, abilities });

  const abroad = await table();
  abroad.write(name, text);
  await abroad.setUp(`/npc import file:${name}`);
  expect(abroad.character("Ogre").abilities).toEqual([{ name: "Sting", text: `${does}. Ow.` }]);
});
