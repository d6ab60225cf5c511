import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diceRule, rollDice } from "../../src/rules/dice.js";
import { defaultSettings } from "../../src/rules/settings.js";
import { always, between, dice, NO_DICE, rolling, rule, SKILLS, showing, solo, sum } from "./support.js";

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
      expect(await rolling(at, `:dice ${face}${extra}`, `/roll pool:1 mastered:${mastered}`)).toContain(
        succeeding.includes(face) ? "1 success. Pass" : "0 successes. Fail",
      );
    }
  });
});

describe("a 6", () => {
  it("explodes, and its extra die can explode in turn", async () => {
    expect(await rolling(await solo(), ":dice 6 5 2 1 3 6 4", "/roll pool:5")).toContain("3 successes");
  });

  it("adds its die after the pool's own, wave after wave", async () => {
    const printed = await rolling(await solo(), ":dice 6 6 1 6 5 2", "/roll pool:3");
    expect(printed).toContain("4 successes");
    expect(printed).toContain("[6!] [6!] 1 + [6!] [5] + 2");
  });

  it("adds nothing under sixes", async () => {
    const at = await solo(rule("dice", "sixes"));
    expect(await rolling(at, ":dice 6 6 5", "/roll pool:3")).toContain("2 successes");
  });
});

describe("Mastery", () => {
  const MASTER = "/character set trait:Might mastered:true";

  it("lowers the face for extra dice too", async () => {
    expect(await rolling(await solo(), ":dice 6 4", "/roll pool:1 mastered:true")).toContain("2 successes");
  });

  it("comes from the sheet, for that trait alone, until it is unmarked", async () => {
    const at = await solo(MASTER);
    expect(await rolling(at, ":dice 4 4 3 1", "/roll trait:Might")).toContain("2 successes");
    expect(await rolling(at, ":dice 4 4 3 1", "/roll trait:Charm")).toContain("0 successes");
    await at.setUp("/character set trait:Might mastered:false");
    expect(await rolling(at, ":dice 4 4 3 1", "/roll trait:Might")).toContain("0 successes");
  });

  it("passes from a skill to its expertises, and not back", async () => {
    const at = await solo(SKILLS, MASTER, "/character set trait:Lore mastered:true");
    for (const trait of ["Might", "Athletics", "Weaponry", "Lore"])
      expect(await sum(at, `trait:${trait}`)).toContain("Mastered");
    for (const trait of ["Knowledge", "Scholar", "Agility"])
      expect(await sum(at, `trait:${trait}`)).not.toContain("Mastered");
  });

  it("is nobody's with mastery off, and comes back when it is on", async () => {
    const at = await solo(MASTER, rule("mastery", "off"));
    for (const options of ["trait:Might", "pool:4 mastered:true"]) {
      const printed = await rolling(at, ":dice 4 4 4 4", `/roll ${options}`);
      expect(printed).toContain("0 successes");
      expect(printed).not.toContain("Mastered");
    }
    expect(await rolling(at, ":dice 4 4 4 4", rule("mastery", "on"), "/roll trait:Might")).toContain("4 successes");
  });
});

describe("a plain roll", () => {
  it.each([
    ["", 0, "Fail"],
    ["", 1, "Pass"],
    ["need:3", 2, "Fail"],
    ["need:3", 3, "Pass"],
    ["need:3", 4, "Pass"],
    ["need:0", 0, "Pass"],
  ])("with “%s” and %i successes is a %s", async (need, successes, verdict) => {
    expect(await rolling(await solo(), dice([4, successes]), `/roll pool:4 ${need}`)).toContain(`. ${verdict}.`);
  });

  it("of no dice draws none, and has 0 successes", async () => {
    expect(await rolling(await solo(), NO_DICE, "/roll pool:0")).toContain("0 successes. Fail");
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
        const roll = rollDice(pool, diceRule({ ...defaultSettings, dice: kind }, mastered), showing(faces));
        const drawn = roll.waves.flat();
        const lowest = { exploding: 5, sixes: 6 }[kind] - Number(mastered);
        expect(drawn).toEqual(drawn.map((_, place) => faces[place] ?? 1));
        expect(drawn).toHaveLength(pool + (kind === "exploding" ? drawn.filter((face) => face === 6).length : 0));
        expect(roll.successes).toBe(drawn.filter((face) => face >= lowest).length);
      },
    ),
  );
});
