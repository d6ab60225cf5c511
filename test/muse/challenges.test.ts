import { describe, expect, it } from "vitest";
import { seeOdds } from "../../src/features/odds/play.js";
import { all, askedOf, look, party, poolsIn, rolling, score, solo, the } from "../rules/support.js";
import { faces, keyed, MUSE } from "./keyed.js";

describe("a Challenge", () => {
  it("is 5 dice against 5 for a Subterfuge of 5, and a tie is the player's", async () => {
    const at = await solo(MUSE, score("Subterfuge", 5));
    expect(await at.setUp(faces([5, 2], [5, 2]), "/challenge trait:Subterfuge")).toContain("Ann wins the tie");
    expect([at.script, askedOf(at, "Ann")]).toEqual([[], []]);
  });

  it("gives the GM the whole pool, with no Key Trait and no Mastery", async () => {
    const at = await keyed("Might", score("Might", 10));
    const events = await rolling(at, ":dice 4 1 2  6 1 2", "/challenge trait:Might modifier:-7");
    expect(poolsIn(events)).toEqual([
      { Might: 10, Modifier: -7, dice: 3, mastered: true },
      { Pool: 3, dice: 3 },
    ]);
    expect(the("contested", events).lead).toBe(1);
  });

  it("is overexerted against the same roll of the GM's", async () => {
    const at = await solo(MUSE, faces([4, 1], [4, 2]), "/challenge trait:Might");
    expect(the("overexerted", await rolling(at, faces([4, 2]), ":press Overexert"))).toMatchObject({
      need: 2,
      passed: true,
    });
  });

  it("needs an opponent or dice in other games", async () => {
    await (await solo()).refused("/challenge trait:Might", "either an opponent");
  });

  it("has exact odds", async () => {
    const at = await solo(MUSE, "/npc create name:Imp");
    // One die against one loses only when it misses and the other succeeds.
    expect(seeOdds(look(at), { pool: 1 }).challenge).toEqual({ chance: expect.closeTo(0.75, 12), dice: 1, tie: "won" });
    expect(seeOdds(look(at), { pool: 3, as: "Imp" }).challenge).toMatchObject({ chance: expect.closeTo(0.5, 12) });
    expect(await at.setUp("/odds pool:1 opposing-dice:1")).toContain(
      "75.0% to win a challenge against 1 die, since a tie",
    );
  });
});

describe("a tie", () => {
  it("with an NPC is the player's, whoever challenged", async () => {
    const at = await party(MUSE);
    expect(await at.setUp(faces([4, 1], [4, 1]), "/challenge as:Ann trait:Might opponent:Ogre")).toContain(
      "Ann wins the tie",
    );
    await at.setUp("/challenge as:Ogre trait:Might opponent:Bo", faces([4, 1], [4, 1]));
    expect(await at.setUp(":as Bo\n:press Accept")).toContain("Bo wins the tie");
  });

  it("between players is rolled again until it is broken", async () => {
    const at = await party(MUSE, "/challenge as:Ann trait:Might opponent:Bo");
    const events = await rolling(at, faces([4, 1], [4, 1], [4, 0], [4, 0], [4, 1], [4, 3]), ":as Bo\n:press Accept");
    expect(all("contested", events).map(({ lead, tie }) => tie ?? lead)).toEqual(["again", "again", -2]);
    expect(at.prompts()).toEqual([]);
  });

  it("of no dice is a standoff", async () => {
    const at = await party(MUSE);
    expect(await at.setUp("/challenge as:Ogre pool:0")).toContain("standoff");
  });
});
