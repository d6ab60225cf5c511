/** Writing abilities: by options, in a form and from menus, and who may. */
import { expect, it } from "vitest";
import { writeLine } from "../../src/rules/rule-line/write.js";
import { menu, rule } from "../rules/support.js";
import type { TestTable } from "../support/table.js";
import { casters, fightIn } from "./support.js";

const lineOf = (at: TestTable, name = "Ann") => writeLine(at.character(name).abilities[0]?.does);

it("reads a new ability back, and stores its line as data", async () => {
  const at = await casters(":as Ann");
  expect(await at.setUp("/ability add name:Zap does:COST 2 mana; attack power per:day range:far kind:Spell")).toContain(
    "Ann gains Zap. Costs 2 Mana. Attacks with Power. Spell, range far, 1 use, back each day.",
  );
  expect(at.character("Ann").abilities[0]?.does).toEqual([
    { do: "cost", name: "Mana", amount: 2 },
    { do: "attack", trait: "Power" },
  ]);
});

it("hands a bad line back in a form, which keeps the other options", async () => {
  const at = await casters(":as Ann");
  expect(await at.play("/ability add name:Mend does:hael 2 uses:3 per:rest text:Warm hands")).toContain("“heal 2”");
  expect(at.character("Ann").abilities).toEqual([]);
  expect(await at.setUp(":press Fix it")).toContain("hael 2");
  await at.setUp(":fill does:heal 2");
  expect(at.character("Ann").abilities).toMatchObject([{ name: "Mend", uses: 3, per: "rest", text: "Warm hands" }]);
  await at.play("/ability edit name:Mend does:heal lots uses:5", ":press Fix it", ":fill does:heal 3");
  expect(at.character("Ann").abilities).toMatchObject([{ does: [{ amount: 3 }], uses: 5, text: "Warm hands" }]);
});

it("opens a form for a bare name, and puts a line together from menus", async () => {
  const at = await casters(":as Ann", "/ability add name:Zap", ":fill text:It crackles.", ":press Add effects");
  await at.setUp(":pick Do damage", ":pick damage 1d6 fire", ":pick Attack", ":pick attack Power");
  await at.setUp(":pick Cost something", ":pick cost 2 Mana");
  expect(lineOf(at)).toBe("attack Power; damage 1d6 fire; cost 2 Mana");
  await at.setUp(":pick damage 1d6 fire");
  expect(lineOf(at)).toBe("attack Power; cost 2 Mana");
  await at.setUp("/undo");
  expect(lineOf(at)).toContain("1d6");
});

it("suggests phrases, and the abilities to use", async () => {
  const at = await casters(
    ":as Ann",
    "/ability add name:Zap does:attack Power",
    "/ability add name:Tough does:immune fire",
  );
  expect(await at.suggest("use", "name")).toEqual(["Zap"]);
  expect(await at.suggest("ability add", "does", { does: "attack Power; give Bu" })).toContain(
    "attack Power; give Burning",
  );
});

it("lists saved rolls with abilities, and uses either from the sheet", async () => {
  const at = await casters(":as Ann", "/ability add name:Blast does:3d8+2", "/saved add name:Sneak trait:Subterfuge");
  expect(await at.setUp("/ability list")).toMatch(/Blast Rolls 3d8\+2\.\n.*Sneak Saved: Subterfuge/);
  expect(await at.setUp("/sheet", ":dice 8 1 3", ":pick Blast")).toContain("3d8+2: 8, 1, 3 → 14");
  expect(await at.setUp("/sheet", ":pick Sneak")).toContain("Subterfuge 4");
});

it("leaves abilities to a GM under locked sheets, though a player still uses them", async () => {
  const at = await casters(rule("sheet-edits", "locked"), "/ability add name:Mend does:heal 1 as:Ann", ":as Ann");
  for (const line of ["add name:Win does:heal 100", "edit name:Mend does:heal 100", "delete name:Mend"])
    await at.refused(`/ability ${line}`, "locked");
  await at.refused("/ability list as:Bo", "do not control");
  expect(await at.setUp("/use name:Mend")).toContain("Mend");
});

it("lets no line that a player can read name a secret track", async () => {
  const at = await casters("/track create name:Doom party:true secret:true");
  await at.refused("/ability add name:Curse does:Doom +1 as:Ann", "no track called");
  await at.setUp("/ability add name:Chant does:Doom +1 as:Ogre", "/use name:Chant as:Ogre", ":as Ann");
  expect(await at.setUp("/log")).not.toContain("Doom");
  expect(await at.setUp(":as GM", "/gm screen")).toContain("Doom 1");
});

it("follows a track's new name, and travels in a character's file", async () => {
  const at = await casters(
    "/ability add name:Zap does:cost 1 Mana; self Mana -1 as:Ann",
    "/track edit name:Mana rename:Spark",
  );
  expect(lineOf(at)).toBe("cost 1 Spark; self Spark -1");
  await at.setUp(":as Ann", "/character export", ":as Cy", "/character import file:ann.character.json name:Cy");
  expect(lineOf(at, "Cy")).toBe(lineOf(at));
});

it("shares an NPC's abilities with its copies, each of which counts its own uses", async () => {
  const at = await casters(
    fightIn("initiative", "Ogre count:2"),
    "/ability add name:Roar does:self end Tired uses:1 as:Ogre",
  );
  await at.setUp("/use name:Roar as:Ogre 1", "/ability edit name:Roar rename:Bellow as:Ogre");
  await at.refused("/use name:Bellow as:Ogre 1", "no uses left");
  await at.setUp("/encounter show", ":pick Use an ability");
  expect(menu(at)).toEqual(["Ogre 2: Bellow"]);
});

it("refuses a name that is taken, and one ability too many", async () => {
  const at = await casters(":as Ann", "/item add name:Rope");
  await at.refused("/ability add name:rope text:x", "an item called Rope");
  await at.setUp(
    ...Array.from({ length: 75 }, (_, n) => `/ability add name:Trick ${n} does:heal 1 text:${"*".repeat(900)}`),
  );
  await at.refused("/ability add name:More text:x", "75 abilities");
  await at.setUp("/ability list", "/sheet", ":press Full text");
});
