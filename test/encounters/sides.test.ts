/** An NPC that fights for the heroes is on their side, and its numbers are still the GM's. */
import { expect, it } from "vitest";
import { party } from "../rules/support.js";

async function withAlly() {
  const home = await party("/npc create name:Guard");
  const file = JSON.parse(home.saved(await home.setUp("/campaign export")).text);
  file.characters.find(({ name }) => name === "Guard").side = "heroes";
  await home.setUp(
    `:in west\n/campaign import file:${home.write("allied.json", JSON.stringify(file))}\n/session start`,
    "/encounter start name:Ford\n/encounter join as:Ann\n/encounter add npc:Ogre\n/encounter add npc:Guard",
  );
  return home;
}

it("stands with the heroes on the board, with no numbers", async () => {
  const at = await withAlly();
  const board = await at.setUp(":as Ann\n/encounter show");
  expect(board).toMatch(/Ann.*\n.*Guard\n│\n.*Ogre/);
  expect(board).toMatch(/Ogre \(Foe\).*Ann \(Hero\).*Guard \(Hero\)/);
});

it("is attacked when foes are spread over the heroes, and is not among those who attack", async () => {
  const at = await withAlly();
  await at.setUp("/encounter add npc:Ogre\n:pick Spread");
  const named = (id) => ["Ann", "Guard", "Ogre", "Ogre 2"].find((name) => at.character(name).id === id);
  expect(at.encounter().actions.map(({ actorId, targetId }) => [named(actorId), named(targetId)])).toEqual([
    ["Ogre", "Ann"],
    ["Ogre 2", "Guard"],
  ]);
});

it("need not fall for the fight to be won, and is no foe in the recap", async () => {
  const at = await withAlly();
  expect(await at.setUp("/damage amount:20 target:Ogre")).toContain("[ End encounter ]");
  expect(await at.setUp("/encounter end\n/session end")).toContain("Ford: Ogre went down.\n");
});
