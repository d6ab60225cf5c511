import { describe, expect, it } from "vitest";
import { seeOdds } from "../../src/features/odds/play.js";
import { dice, look, party, poolOf, poolsIn, SKILLS, solo, the } from "./support.js";

const WITH = { Might: 4, Nemesis: 2, dice: 6 };
const WITHOUT = { Might: 4, dice: 4 };

describe("the mark", () => {
  it.each([
    ["shade", "Shade", WITH],
    ["SHADE", "shade", WITH],
    ["shade", "Shade 2", WITH],
    ["shade", "Nightshade", WITHOUT],
    ["shade", "Shade King", WITHOUT],
    ["Shade 2", "Shade 3", WITHOUT],
    ["undead", "Ghoul", WITH],
    ["dead", "Ghoul", WITHOUT],
    ["ghoul", "Ghoul", WITH],
  ])("“%s” against %s gives %j", async (mark, enemy, expected) => {
    // The Ghoul is a ghoul by name and by type, which counts once.
    const at = await solo("/npc create name:Ghoul tags:Undead, ghoul", `/nemesis set name:${mark}`);
    expect(await poolOf(at, `trait:Might enemy:${enemy}`)).toEqual(expected);
  });

  it("adds nothing to a roll against nobody", async () => {
    expect(await poolOf(await solo("/nemesis set name:wolf"), "trait:Might")).toEqual(WITHOUT);
  });

  it("is one at a time, and can be cleared", async () => {
    const at = await solo("/nemesis set name:wolf\n/nemesis set name:bear");
    expect(await poolOf(at, "trait:Might enemy:wolf")).toEqual(WITHOUT);
    expect(await poolOf(at, "trait:Might enemy:bear")).toEqual(WITH);
    await at.setUp("/nemesis clear");
    expect(await poolOf(at, "trait:Might enemy:bear")).toEqual(WITHOUT);
  });

  it("is worth the same on a skills sheet", async () => {
    const at = await solo(SKILLS, "/nemesis set name:wolf");
    expect(await poolOf(at, "trait:Lore enemy:wolf")).toEqual({ Lore: 1, Nemesis: 2, dice: 3 });
  });
});

describe("all rolls against it gain 2 dice", () => {
  const attacked = (options: string) => `:as GM\n${dice([4, 1])}\n/attack as:Ogre target:Ann ${options}\n:as Ann`;
  const declared = (action: string) =>
    `:as GM\n/encounter start name:Ford\n/encounter add npc:Ogre count:2\n:as Ann\n/encounter declare ${action}`;

  it.each([
    ["a bare pool", "", "/roll pool:4 enemy:Ogre", "Pool"],
    ["an attack", "", "/attack target:Ogre", "Might"],
    ["a challenge", "", "/challenge opponent:Ogre trait:Charm", "Charm"],
    ["a challenge accepted", ":as GM\n/challenge as:Ogre opponent:Ann trait:Charm\n:as Ann", ":press Accept", "Charm"],
    ["a Dodge", attacked(""), ":press Dodge", "Swiftness"],
    ["a Counter", attacked(""), ":press Counter", "Might"],
    ["a Resist", attacked("track:psychological"), ":press Resist", "Endurance"],
    ["a fear roll", "", "/fear intensity:horrific enemy:Ogre", "Endurance"],
    [
      "a called fear roll",
      ":as GM\n/fear intensity:horrific target:Ann enemy:Ogre\n:as Ann",
      ":press Roll",
      "Endurance",
    ],
    ["an attack on a copy", declared("action:attack target:Ogre 2"), "/encounter roll", "Might"],
    ["a thwart", declared("action:thwart target:Ogre 1 trait:Charm"), "/encounter roll", "Charm"],
  ])("%s", async (_, before, line, trait) => {
    const at = await party("/npc edit name:Ogre tags:giant", ":as Ann\n/nemesis set name:giant", before);
    expect(poolsIn(await at.happened(line))).toContainEqual({ [trait]: 4, Nemesis: 2, dice: 6 });
  });
});

it("may be another player's character, who gains nothing in return", async () => {
  const at = await party(":as Ann\n/nemesis set name:bo\n/challenge opponent:Bo trait:Might\n:as Bo");
  expect(poolsIn(await at.happened(":press Accept"))).toEqual([WITH, WITHOUT]);
});

it("is what its own words mean, though they start another's name", async () => {
  const at = await solo("/npc create name:Shadeling\n/nemesis set name:shade");
  for (const [typed, name, pool] of [
    ["Shade", "Shade", WITH],
    ["Shadel", "Shadeling", WITHOUT],
  ]) {
    const events = await at.happened(`/roll trait:Might enemy:${typed}`);
    expect(the("rolled", events).against).toMatchObject({ name });
    expect(poolsIn(events)).toEqual([pool]);
  }
});

it("counts in the odds as it does in the roll", async () => {
  const at = await solo("/npc create name:Wolfram\n/nemesis set name:wolf");
  expect((await poolOf(at, "pool:3 enemy:wolf")).dice).toBe(5);
  expect(seeOdds(look(at), { pool: 3, enemy: "wolf" }).pool.dice).toBe(5);
});
