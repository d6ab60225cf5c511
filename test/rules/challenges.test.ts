import { describe, expect, it } from "vitest";
import { dice, NO_DICE, party, rolling, SKILLS, score, sumsIn } from "./support.js";

const CHALLENGE = ":as Ann\n/challenge opponent:Bo trait:Might";

describe("a challenge", () => {
  it.each([
    [2, 1, "Ann wins"],
    [1, 2, "Bo wins"],
    [2, 2, "standoff"],
    [0, 0, "standoff"],
  ])("of %i successes against %i ends “%s”, the challenger's dice first", async (own, other, verdict) => {
    const at = await party(":as Bo", score("Charm", 3), CHALLENGE, ":as Bo\n:pick Charm");
    const printed = await rolling(at, dice([4, own], [3, other]), ":press Accept");
    expect(printed.match(/\w+ wins|standoff/g)).toEqual([verdict]);
    expect(sumsIn(printed)).toEqual(["Might 4 → 4 dice", "Charm 3 → 3 dice"]);
  });

  it("draws no dice before both have agreed, and none when declined", async () => {
    const at = await party();
    expect(await rolling(at, NO_DICE, CHALLENGE, ":as Bo\n:pick Charm\n:press Decline")).toContain("Bo declines");
  });

  it("cannot be accepted by the challenger", async () => {
    expect(await (await party(CHALLENGE)).refused(":press Accept")).toContain("Bo");
  });

  it("gives each side its own bonuses, penalties and Mastery", async () => {
    const at = await party(
      "/gm set-fear target:Bo rating:1\n/character set as:Bo trait:Might mastered:true",
      ":as Ann\n/item add name:Rope\n/challenge opponent:Bo trait:Might gear:Rope modifier:1\n:as Bo",
    );
    expect(await rolling(at, ":dice 4 4 4 4 4 4 4 1 1", ":press Accept")).toContain("Bo wins");
  });

  it("sets one expertise against another on skills sheets", async () => {
    const at = await party(SKILLS, ":as Bo", score("Insight", 2), ":as Ann\n/challenge opponent:Bo trait:Deception");
    expect(sumsIn(await at.setUp(":as Bo\n:pick Insight\n:press Accept"))).toEqual([
      "Deception 1 → 1 die",
      "Insight 3 (1 + Insight 2) → 3 dice",
    ]);
  });

  it("to an NPC is rolled at once", async () => {
    const at = await party("/npc edit name:Ogre scores:Might 6\n:as Ann");
    expect(await rolling(at, dice([4, 1], [6, 2]), "/challenge opponent:Ogre trait:Might")).toContain("Ogre wins");
  });
});

describe("opposing dice", () => {
  it.each([
    [5, 1, 0, "Ann wins"],
    [5, 1, 1, "standoff"],
    [5, 1, 2, "Ann loses"],
    [0, 1, 0, "Ann wins"],
    [0, 0, 0, "standoff"],
  ])("%i of them, with %i successes against %i, end “%s”", async (size, own, other, verdict) => {
    const at = await party("/gm set-fear target:Ann rating:1\n:as Ann");
    const line = `/challenge trait:Might opposing-dice:${size}`;
    expect(await rolling(at, dice([3, own], [size, other]), line)).toContain(verdict);
  });
});
