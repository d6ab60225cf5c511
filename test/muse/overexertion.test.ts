import { describe, expect, it } from "vitest";
import { askedOf, changesIn, diceOf, party, rolling, rule, score, solo, the } from "../rules/support.js";
import { faces, keyed, MUSE } from "./keyed.js";

const ACTED = "someone has acted since";

/** Ann attacks an Ogre that answers at once, with its best trait. */
const attacked = (best: string, attack: number, defence: number, options = "") =>
  party(
    MUSE,
    `/npc edit name:Ogre pool:0 scores:${best} 4`,
    ":as Ann",
    faces([4, attack], [4, defence]),
    `/attack target:Ogre ${options}`,
  );

describe("the author's examples", () => {
  it("a cliff is climbed on 6 4 6, after 2 3 1", async () => {
    const at = await solo(MUSE, score("Might", 3), ":dice 2 3 1", "/roll trait:Might");
    expect(the("overexerted", await rolling(at, ":dice 6 4 6", ":press Overexert"))).toMatchObject({
      total: 3,
      lost: 0,
    });
  });

  it("a Might of 5 that fails again rolls 4 dice", async () => {
    const at = await solo(
      MUSE,
      score("Might", 5),
      "/session start",
      faces([5, 0], [5, 0]),
      "/roll trait:Might\n:press Overexert",
    );
    expect(await diceOf(at, "Might")).toEqual({ Might: 4 });
  });
});

it("keeps a Key Trait's 1s harmless", async () => {
  const at = await keyed("Might", faces([4, 0]), "/roll trait:Might");
  expect(await at.setUp(":dice 4 1 1 1", ":press Overexert")).toMatch(/Pass · 1 success.*Might 4 · Key → 4 dice/s);
});

describe("an attack that was answered at once", () => {
  it.each([
    ["a Dodge that lost", "dodge", 3, 2, 3, 2, 5],
    ["a Dodge that won, and is beaten", "dodge", 1, 3, 0, 3, 4],
    ["a Dodge that won, and is tied", "dodge", 1, 3, 0, 2, 3],
    ["a Dodge that still wins", "dodge", 1, 3, 0, 1, 0],
    ["an Endure that is beaten", "endure", 3, 4, 2, 2, 5],
    ["an Endure that still wins", "endure", 1, 4, 1, 2, 2],
  ])("is held against %s", async (_, standing, attack, defence, first, more, total) => {
    const at = await party(MUSE, rule("injuries", "off"), `/character set as:Bo defence:${standing}`, ":as Ann");
    await rolling(at, faces([4, attack], [4, defence]), "/attack target:Bo");
    expect(at.character("Bo").damage.life).toBe(first);
    expect(the("overexerted", await rolling(at, faces([4, more]), ":press Overexert")).lost).toBe(0);
    expect(at.character("Bo").damage.life).toBe(total);
  });

  it("keeps its successes, and costs a die, if the new dice add none", async () => {
    const at = await attacked("Swiftness", 3, 2);
    const events = await rolling(at, `${faces([4, 0])} 2`, ":press Overexert");
    expect(events).toMatchObject([{ type: "overexerted", total: 3, lost: 1, days: 2 }]);
  });

  it("has no offer once a Counter has won", async () => {
    expect(askedOf(await attacked("Might", 1, 3), "Ann")).toEqual([]);
  });

  it("has none where it has imposed its tribulation, or dropped its target", async () => {
    expect(askedOf(await attacked("Endurance", 3, 0, "impose:Stunned"), "Ann")).toEqual([]);
    const at = await party(MUSE, "/npc edit name:Ogre health:2\n:as Ann", faces([4, 2], [4, 0]), "/attack target:Ogre");
    expect(askedOf(at, "Ann")).toEqual([]);
  });

  it("imposes what was resisted", async () => {
    const at = await attacked("Endurance", 1, 2, "impose:Stunned");
    await rolling(at, faces([4, 2]), ":press Overexert");
    expect(at.character("Ogre").tribulations).toMatchObject([{ name: "Stunned" }]);
  });

  it("can no longer be overexerted once anyone has acted", async () => {
    const at = await attacked("Swiftness", 3, 2);
    await at.setUp(":as Bo", faces([4, 1]), "/roll trait:Sage", ":as Ann");
    await at.refused(":press Overexert", ACTED);
  });

  it("can if that has been undone", async () => {
    const at = await attacked("Swiftness", 3, 2);
    await at.setUp(":as GM\n/roll pool:2\n/undo\n:as Ann", faces([4, 1]), ":press Overexert");
    expect(at.character("Ogre").damage.life).toBe(4);
  });

  it("shares the difference among several, without counting them again", async () => {
    const at = await party(
      MUSE,
      "/npc edit name:Ogre pool:0 scores:Swiftness 1\n/npc create name:Imp pool:0 health:9 scores:Swiftness 1",
    );
    await rolling(at, `${faces([4, 3])} 2 2 2`, "/attack as:Ann target:Ogre, Imp");
    await rolling(at, faces([4, 1]), ":press Overexert");
    expect(["Ogre", "Imp"].map((name) => at.character(name).damage.life)).toEqual([2, 2]);
  });
});

describe("a defence that still waits", () => {
  const waiting = () => party(MUSE, rule("injuries", "off"), ":as Ann", faces([4, 1]), "/attack target:Bo");

  it("takes the new total, and is asked again", async () => {
    const at = await waiting();
    expect(await at.setUp(faces([4, 2]), ":press Overexert")).toMatch(/Bo now defends against 3 successes.*\[ Dodge/s);
    expect(askedOf(at, "Bo")).toEqual(["defence"]);
    expect(changesIn(await rolling(at, faces([4, 2]), ":as Bo\n:press Dodge"))).toEqual([{ "Life Points": [7, 4] }]);
  });

  it("ends the offer once it is made", async () => {
    const at = await waiting();
    await at.setUp(faces([4, 2]), ":as Bo\n:press Dodge\n:as Ann");
    await at.refused(":press Overexert", ACTED);
  });
});

it("turns a failed Recover", async () => {
  const at = await solo(MUSE, "/effect add name:Enfeebled", faces([4, 0]), "/sheet\n:press Recover");
  expect(the("shaken-off", await rolling(at, faces([4, 1]), ":press Overexert")).name).toBe("Enfeebled");
  expect(at.character("Ann").tribulations).toEqual([]);
});
