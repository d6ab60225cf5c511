/** Every effect of the closed list, written as data in a track's state. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { all, askedOf, changesIn, defencesOffered, dice, party, poolOf, tablesFile, the } from "../rules/support.js";

/** Ann is one step short of the state Struck, which does this. */
async function poised(does: object[], ...tracks: object[]) {
  const at = await party("/table create name:Omens\n:fill entries:Crows\\nCrows too");
  const curse = { name: "Curse", states: [{ name: "Struck", from: 1, does }] };
  const pack = { format: "sixfold-pack", version: 3, name: "Curse", tracks: [curse, ...tracks] };
  await at.setUp(`/workshop import file:${at.write("curse.json", JSON.stringify(pack))}`);
  return at;
}

const STRIKE = "/track add name:Curse amount:1 target:Ann";
const FIGHT = "/encounter start name:Ford\n/encounter join as:Ann";
const ROUND = "/encounter declare action:move as:Ann\n/encounter resolve";

it("changes dice, and halves a trait once, rounding up, before anything is added", async () => {
  const at = await poised([
    { do: "halve", traits: ["Might"] },
    { do: "halve" },
    { do: "dice", dice: 2, traits: ["Might"] },
  ]);
  await at.setUp("/character set as:Ann trait:Might score:7", STRIKE);
  expect([(await poolOf(at, "trait:Might as:Ann")).dice, (await poolOf(at, "trait:Sage as:Ann")).dice]).toEqual([6, 2]);
});

it("bars a choice, and says why", async () => {
  const at = await poised([{ do: "bar", choice: "dodge" }]);
  expect(await at.setUp(STRIKE)).toContain("Struck (no Dodge)");
  expect(await at.setUp(dice([4, 1]), "/attack as:Ogre target:Ann")).toContain("No Dodge: Struck.");
  expect(defencesOffered(at)).toEqual(["Counter", "Take it"]);
});

it.each([
  ["taken", -1, "/attack as:Ogre target:Ann\n:press Take it", 1],
  ["taken", 1, "/attack as:Ogre target:Ann\n:press Take it", 3],
  ["dealt", 1, "/attack as:Ann target:Bo\n:press Take it", 3],
])("changes the damage %s by %i", async (when, by, attack, amount) => {
  const at = await poised([{ do: "change-damage", when, by }]);
  expect(the("harmed", await at.happened(STRIKE, dice([4, 2]), attack)).harm.amount).toBe(amount);
});

it("imposes a tribulation for as long as it lasts", async () => {
  const at = await poised([{ do: "impose", name: "Tired" }]);
  await at.setUp(STRIKE);
  expect(await at.suggest("effect remove", "name", { target: "Ann" })).toEqual(["Tired"]);
  await at.setUp("/track set name:Curse value:0 target:Ann");
  expect(await at.suggest("effect remove", "name", { target: "Ann" })).toEqual([]);
});

it("acts each round", async () => {
  const at = await poised([
    { do: "each-round", effect: { do: "harm", amount: 2 } },
    { do: "each-round", effect: { do: "move", name: "Gate", by: 1 } },
  ]);
  expect(changesIn(await at.happened(STRIKE, FIGHT, "/encounter goal name:Gate need:3", ROUND))).toContainEqual({
    Physical: [0, 2],
  });
  expect(at.encounter().goals).toEqual([{ name: "Gate", max: 3, value: 1 }]);
});

it("harms, heals, moves tracks, gives, ends, rolls and calls, in the order written", async () => {
  const at = await poised([
    { do: "harm", amount: 3, track: "psychological" },
    { do: "heal", amount: 1 },
    { do: "move", name: "Fear", by: 2 },
    { do: "give", name: "Frozen" },
    { do: "end", name: "Tired" },
    { do: "roll-table", name: "Omens" },
    { do: "call", trait: "Sage", need: 2 },
  ]);
  await at.setUp("/effect add name:Tired target:Ann");
  const events = await at.happened(STRIKE);
  expect(changesIn(events)).toEqual([
    { Curse: [0, 1] },
    { Psychological: [0, 3] },
    { Psychological: [3, 2] },
    { Fear: [0, 2] },
  ]);
  expect(at.character("Ann").tribulations).toMatchObject([{ name: "Frozen" }]);
  expect(the("random-table-rolled", events).text).toMatch(/^Crows/);
  expect(askedOf(at, "Ann")).toEqual(["call"]);
});

it("falls on each of the party from a party track", async () => {
  const at = await poised([], {
    name: "Storm",
    party: true,
    states: [{ name: "Hail", from: 1, does: [{ do: "harm", amount: 1 }] }],
  });
  expect(all("harmed", await at.happened("/track add name:Storm amount:1")).map(({ who }) => who.name)).toEqual([
    "Ann",
    "Bo",
  ]);
});

it("ends a chain that would go on for ever", async () => {
  const at = await poised([
    { do: "move", name: "Curse", by: -1 },
    { do: "move", name: "Curse", by: 1 },
  ]);
  const events = await at.happened(STRIKE);
  expect([all("track-changed", events).length, all("chain-cut", events).length]).toEqual([51, 1]);
});

it("happens when an injury, a condition or a tribulation is gained", async () => {
  const at = await party();
  const does = [{ do: "move", name: "Fear", by: 1 }];
  const conditions = Array(3).fill([{ name: "Shaken", does }]);
  const tables = {
    injuries: [{ name: "Gash", needs: 1, harm: ["edged"], does }],
    tribulations: [{ name: "Intimidated" }, { name: "Haunted", does }],
    conditions: { physical: conditions, psychological: conditions },
  };
  await at.setUp(tablesFile(at, tables), ":as Ann");
  const events = await at.happened("/injury successes:1 harm:edged\n/damage amount:4\n/effect add name:Haunted");
  expect(all("track-changed", events).map(({ change }) => change.to)).toEqual([1, 2, 3]);
});

it("takes the pack that Fear ships in as any other, threats and all", async () => {
  const at = await party();
  const pack = readFileSync("games/fear.json", "utf8").replaceAll('"Fear"', '"Dread"');
  await at.setUp(`/workshop import file:${at.write("dread.json", pack)}`, ":as Ann", dice([4, 0], [8, 1]));
  expect(await at.setUp("/track test name:Dread dice:8")).toMatch(/Ann gives way[\s\S]*Dread 0 → 2, Anxiety/);
});

it("keeps a GM's own track called fear apart from the game's, in a character's file too", async () => {
  const at = await party(
    "/track create name:fear\n/track set name:fear value:5 target:Ann\n/gm set-fear target:Ann rating:2",
  );
  await at.setUp(`/character import name:Twin file:${at.saved(await at.setUp("/character export name:Ann")).name}`);
  expect(at.character("Twin").tracks).toEqual(at.character("Ann").tracks);
});
