/** Someone on the brink does not act, and only healing or rest brings them back. */
import { describe, expect, it } from "vitest";
import { logged } from "../support/events.js";
import { dice, table } from "../support/table.js";

const ann = (...more: string[]) => table(":as Ann\n/character create name:Ann\n:as GM\n/npc create name:Ogre", ...more);
const DROP = "/damage amount:12 target:Ann";
const BRINK = "Ann is on the brink";

it.each([":press Counter", ":press Dodge", "/heal", "/attack target:Ogre"])(
  "refuses %s, except from a GM",
  async (line) => {
    const at = await ann(dice([4, 1]), "/attack as:Ogre target:Ann", DROP, ":as Ann");
    await at.refused(line, BRINK);
    const events = await at.happened(":as GM", line.startsWith("/") ? `${line} as:Ann` : line);
    expect(events[0].thrown.pool.dice).toBe(4);
  },
);

it("lets them take a blow that was waiting, and makes no standing defence for them", async () => {
  const at = await ann(dice([4, 1]), "/attack as:Ogre target:Ann", DROP, ":as Ann\n/character set defence:dodge");
  const defences = await logged(at, "defended", ":press Take it\n:as GM", dice([4, 1]), "/attack as:Ogre target:Ann");
  expect(defences.map(({ defence }) => defence)).toEqual(["take-it", "take-it"]);
});

it("refuses to rescue their attack by Overexertion", async () => {
  const at = await ann(dice([4, 0]), "/attack as:Ann target:Ogre", ":dice 1 1 1", DROP, ":as Ann");
  await at.refused(":press Overexert", BRINK);
});

it.each(["/encounter declare action:move", "/attack target:Ogre", "/bond aid"])(
  "refuses %s in a group round",
  async (line) => {
    const at = await ann("/encounter start name:Ford\n/encounter add npc:Ogre", DROP, ":as Ann\n/bond set name:Tom");
    await at.refused(line, BRINK);
  },
);

describe("at 0 Life Points", () => {
  const fallen = (...more: string[]) => ann("/campaign set setting:health value:life-points", DROP, ...more);

  it.each([
    "/gm milestone",
    "/campaign set setting:advancement value:points\n/gm xp amount:10",
    "/gm milestone\n/character levelup trait:Endurance as:Ann",
    ":as Ann\n/character set trait:Endurance score:9",
  ])("%j revives nobody", async (lines) => {
    const at = await fallen(lines, ":as Ann");
    await at.refused("/heal", BRINK);
    expect(await logged(at, "healed", ":as GM\n/heal amount:1 target:Ann")).toMatchObject([
      { healing: { change: { from: 0, to: 1 }, revived: true } },
    ]);
  });

  it("a rest revives", async () => {
    expect(await logged(await fallen(), "rested", "/gm rest")).toMatchObject([{ healings: [{ revived: true }] }]);
  });
});
