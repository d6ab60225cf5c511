import { expect, test } from "vitest";
import { usualWeapon } from "../../src/rules/pool.js";
import { type TestTable, table } from "../support/table.js";

const armed = () =>
  table(
    "/npc create name:Ogre health:500",
    ":as Boris",
    "/character create name:Bram",
    ":as Annika",
    "/character create name:Ada",
    "/item add name:Sword, notched bonus:2 harm:edged weight:1",
    "/item add name:Sling ranged:true weight:0",
    "/character set weapon:  SWO",
  );

async function gearIn(at: TestTable, line: string) {
  const attacked = (await at.happened(line)).find((event) => event.type === "attacked");
  return attacked.thrown.pool.parts.map(({ name }) => name).filter((name) => /Sword|Sling|Fang/.test(name));
}

test.each([
  ["", ["Sword, notched"]],
  ["modifier:1", ["Sword, notched"]],
  ["gear:sling", ["Sling"]],
  ["trait:Might", []],
  ["pool:3", []],
])("an attack with “%s” uses %j", async (options, gear) => {
  expect(await gearIn(await armed(), `/attack target:Ogre ${options}`)).toEqual(gear);
});

test("the usual weapon follows a new name, and stays with nobody once it is given away", async () => {
  const at = await armed();
  await at.setUp("/item edit name:Sword rename:Fang");
  expect(await gearIn(at, "/attack target:Ogre")).toEqual(["Fang"]);
  await at.setUp("/item give name:Fang target:Bram");
  expect([usualWeapon(at.character("Ada")), usualWeapon(at.character("Bram"))]).toEqual([undefined, undefined]);
  expect(await gearIn(at, "/attack target:Ogre")).toEqual(["Sling"]);
});

test.each(["initiative", "rounds"])(
  "in %s, a typed attack takes the weapon that the board's menu does",
  async (combat) => {
    const start = `:as GM\n/encounter start name:Ford combat:${combat}\n/encounter add npc:Ogre\n/encounter join as:Bram`;
    const first = combat === "initiative" ? "/encounter order target:Bram initiative:99" : "";
    const sums = [];
    for (const attack of ["/attack target:Ogre", ":pick Ogre"]) {
      const at = await table(
        "/npc create name:Ogre\n:as Boris\n/character create name:Bram\n/item add name:Axe harm:edged",
        start,
        first,
      );
      sums.push(/Might 4.*dice/.exec(await at.setUp(":as Boris", attack, first ? "" : "/encounter roll"))?.[0]);
    }
    expect(sums).toEqual(["Might 4 · Axe +1 → 5 dice", "Might 4 · Axe +1 → 5 dice"]);
  },
);

test("it is chosen, cleared and undone, even under locked sheets", async () => {
  const at = await armed();
  await at.setUp(":as GM", "/campaign set setting:sheet-edits value:locked", ":as Annika");
  expect(await at.suggest("character set", "weapon")).toEqual(["Sword, notched", "Sling", "none"]);
  await at.refused("/character set weapon:Axe", "There is no item called “Axe”");
  await at.refused("/character set weapon:none as:Bram", "You do not control Bram");
  await at.setUp("/character set weapon:sling", "/character set weapon:None");
  expect(usualWeapon(at.character("Ada"))).toBeUndefined();
  await at.setUp("/undo");
  expect(usualWeapon(at.character("Ada")).name).toBe("Sling");
});

test("a group round's attack is declared with it", async () => {
  const at = await armed();
  await at.setUp(":as GM", "/encounter start name:Ford combat:rounds", "/encounter add npc:Ogre", ":as Annika");
  await at.setUp("/attack target:Ogre");
  expect(at.encounter().actions).toMatchObject([{ attempt: { gear: ["Sword, notched"] }, strike: { harm: "edged" } }]);
});
