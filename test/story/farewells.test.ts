/** A character dies or retires: the gear, the successor and the recap. */
import { expect, it } from "vitest";
import { party, rule } from "../rules/support.js";

const equipped = () => party(":as Ann\n/item add name:Sword\n/item add name:Torch quantity:3\n:as GM\n/session start");

it.each([
  ["dead", "Ann is Dead.", "Ann died"],
  ["retired", "Ann retires.", "Ann retired"],
])("a character who is %s leaves gear to the stash and a place to a successor", async (fate, told, recapped) => {
  const at = await equipped();
  expect(await at.setUp(rule("sheet-edits", "locked"), `/character retire name:Ann fate:${fate}`)).toContain(told);
  for (const button of ["Gear to the stash", "Make a successor"])
    await at.refused(`:as Bo\n:press ${button}`, "Ann is not yours");
  expect(await at.setUp(":as Ann\n:press Gear to the stash")).toContain("goes to the stash: Sword and Torch × 3");
  await at.refused(":press Gear to the stash", "no gear left");
  expect(await at.setUp(":press Make a successor\n:fill name:Cy")).toContain(
    "Cy joins the campaign in the place of Ann",
  );
  expect(await at.setUp("/item take name:Sword")).toContain("Cy takes Sword");
  const recap = await at.setUp(":as GM\n/session end");
  expect(recap).toContain(`${recapped}, and Cy took their place.`);
  expect(recap).toContain("Left in the stash: Torch ×3.");
});

it("only a GM brings back the dead, which ends the offers and leaves the recap silent", async () => {
  const at = await equipped();
  expect(await at.setUp(":as Ann\n/character retire fate:dead\n/character list")).toContain("Ann · Level 1 · Dead");
  await at.refused("/character switch name:Ann", "Only a GM can bring Ann back from the dead");
  await at.refused("/character retire name:Ann fate:dead", "already dead");
  await at.setUp(":as GM\n/character switch name:Ann");
  await at.refused(":press Gear to the stash", "back in play");
  expect(await at.setUp("/session end")).not.toContain("died");
});

it("a death in a fight is told once, and a GM may make the successor for its player", async () => {
  const at = await equipped();
  await at.setUp(
    "/encounter start name:Ford\n/encounter join as:Ann\n/damage target:Ann amount:12\n/character retire name:Ann fate:dead",
  );
  await at.setUp(":press Make a successor\n:fill name:Cy");
  expect(at.character("Cy").playerId).toBe(at.character("Ann").playerId);
  expect(await at.setUp("/session end")).not.toContain("Ann fell");
});

it("offers nothing for a spare character with no gear", async () => {
  const at = await party(":as Ann\n/character create name:Spare\n/character switch name:Ann");
  expect(await at.setUp("/character retire name:Spare")).toBe("Spare retires. /character switch brings them back.\n\n");
});
