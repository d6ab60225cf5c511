import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { procedureOf, rollDice, ruleOf } from "../../src/rules/dice.js";
import {
  always,
  between,
  dice,
  NO_DICE,
  poolOf,
  poolsIn,
  rolling,
  rule,
  SKILLS,
  showing,
  solo,
  successesIn,
  the,
} from "./support.js";

describe("a die", () => {
  it.each([
    ["exploding", false, [5, 6]],
    ["exploding", true, [4, 5, 6]],
    ["sixes", false, [6]],
    ["sixes", true, [5, 6]],
  ])("under %s, with Mastered %s, succeeds on %j", async (kind, mastered, succeeding) => {
    const at = await solo(rule("dice", kind));
    for (const face of [1, 2, 3, 4, 5, 6]) {
      // Only a 6 explodes, Mastered or not.
      const extra = kind === "exploding" && face === 6 ? " 1" : "";
      const events = await rolling(at, `:dice ${face}${extra}`, `/roll pool:1 mastered:${mastered}`);
      const passed = succeeding.includes(face);
      expect(the("rolled", events)).toMatchObject({ passed, thrown: { successes: passed ? 1 : 0 } });
    }
  });
});

describe("a 6", () => {
  it("explodes, and its extra die can explode in turn", async () => {
    expect(successesIn(await rolling(await solo(), ":dice 6 5 2 1 3 6 4", "/roll pool:5"))).toEqual([3]);
  });

  it("adds its die after the pool's own, wave after wave", async () => {
    const events = await rolling(await solo(), ":dice 6 6 1 6 5 2", "/roll pool:3");
    expect(the("rolled", events).thrown).toMatchObject({ successes: 4, roll: { waves: [[6, 6, 1], [6, 5], [2]] } });
  });

  it("adds nothing under sixes", async () => {
    const at = await solo(rule("dice", "sixes"));
    expect(successesIn(await rolling(at, ":dice 6 6 5", "/roll pool:3"))).toEqual([2]);
  });
});

describe("Mastery", () => {
  const MASTER = "/character set trait:Might mastered:true";

  it("lowers the face for extra dice too", async () => {
    expect(successesIn(await rolling(await solo(), ":dice 6 4", "/roll pool:1 mastered:true"))).toEqual([2]);
  });

  it("comes from the sheet, for that trait alone, until it is unmarked", async () => {
    const at = await solo(MASTER);
    expect(successesIn(await rolling(at, ":dice 4 4 3 1", "/roll trait:Might"))).toEqual([2]);
    expect(successesIn(await rolling(at, ":dice 4 4 3 1", "/roll trait:Charm"))).toEqual([0]);
    await at.setUp("/character set trait:Might mastered:false");
    expect(successesIn(await rolling(at, ":dice 4 4 3 1", "/roll trait:Might"))).toEqual([0]);
  });

  it("passes from a skill to its expertises, and not back", async () => {
    const at = await solo(SKILLS, MASTER, "/character set trait:Lore mastered:true");
    for (const trait of ["Might", "Athletics", "Weaponry", "Lore"])
      expect((await poolOf(at, `trait:${trait}`)).mastered).toBe(true);
    for (const trait of ["Knowledge", "Scholar", "Agility"])
      expect((await poolOf(at, `trait:${trait}`)).mastered).toBeUndefined();
  });

  it("is nobody's with mastery off, and comes back when it is on", async () => {
    const at = await solo(MASTER, rule("mastery", "off"));
    for (const options of ["trait:Might", "pool:4 mastered:true"]) {
      const events = await rolling(at, ":dice 4 4 4 4", `/roll ${options}`);
      expect(successesIn(events)).toEqual([0]);
      expect(poolsIn(events)[0]?.mastered).toBeUndefined();
    }
    expect(successesIn(await rolling(at, ":dice 4 4 4 4", rule("mastery", "on"), "/roll trait:Might"))).toEqual([4]);
  });
});

describe("a plain roll", () => {
  it.each([
    ["", 0, false],
    ["", 1, true],
    ["need:3", 2, false],
    ["need:3", 3, true],
    ["need:3", 4, true],
    ["need:0", 0, true],
  ])("with “%s” and %i successes passes: %s", async (need, successes, passed) => {
    expect(the("rolled", await rolling(await solo(), dice([4, successes]), `/roll pool:4 ${need}`)).passed).toBe(
      passed,
    );
  });

  it("of no dice draws none, and has 0 successes", async () => {
    expect(the("rolled", await rolling(await solo(), NO_DICE, "/roll pool:0"))).toMatchObject({
      passed: false,
      thrown: { successes: 0 },
    });
  });
});

it("any roll has one die for the pool and one for each 6 that explodes, and counts every high face", () => {
  const kinds = fc.constantFrom("exploding" as const, "sixes" as const);
  always(
    fc.property(
      between(0, 20),
      fc.array(between(1, 6), { size: "medium" }),
      kinds,
      fc.boolean(),
      (pool, faces, kind, mastered) => {
        const roll = rollDice({ dice: pool, rule: ruleOf(procedureOf({ dice: kind }), { mastered }) }, showing(faces));
        const drawn = roll.waves.flat();
        const lowest = { exploding: 5, sixes: 6 }[kind] - Number(mastered);
        expect(drawn).toEqual(drawn.map((_, place) => faces[place] ?? 1));
        expect(drawn).toHaveLength(pool + (kind === "exploding" ? drawn.filter((face) => face === 6).length : 0));
        expect(roll.successes).toBe(drawn.filter((face) => face >= lowest).length);
      },
    ),
  );
});
