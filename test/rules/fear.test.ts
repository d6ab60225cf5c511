import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  between,
  changesIn,
  dice,
  fearOf,
  glance,
  NO_DICE,
  party,
  poolOf,
  poolsIn,
  rolling,
  rule,
  SKILLS,
  score,
  solo,
  the,
} from "./support.js";

const fearAt = (rating: number) => `/gm set-fear target:Ann rating:${rating}`;

describe("a fear roll", () => {
  it.each([
    ["unsettling", 4],
    ["frightening", 6],
    ["horrific", 8],
    ["overwhelming", 10],
  ])("sets Endurance against %s's %i dice, the character's first", async (intensity, size) => {
    const at = await solo(score("Endurance", 3));
    const events = await rolling(at, dice([3, 3], [size, 0]), `/fear intensity:${intensity}`);
    expect(the("track-tested", events)).toMatchObject({ who: { name: "Ann" }, thrown: { successes: 3 } });
    expect(poolsIn(events)).toEqual([{ Endurance: 3, dice: 3 }, expect.objectContaining({ Pool: size, dice: size })]);
  });

  it.each([
    ["horrific", 8, rule("mastery", "on"), 4, { Fear: [0, 0] }],
    ["overwhelming", 10, rule("mastery", "on"), 4, { Fear: [0, 2] }],
    ["overwhelming", 10, rule("mastery", "off"), 4, { Fear: [0, 0] }],
    ["overwhelming", 10, rule("dice", "sixes"), 4, { Fear: [0, 0] }],
    ["overwhelming", 10, rule("dice", "sixes"), 5, { Fear: [0, 2] }],
  ])(
    "is Mastered only when overwhelming: %s, %i dice, %s, all showing %i",
    async (intensity, size, setting, face, change) => {
      const script = dice([4, 0]) + ` ${face}`.repeat(size);
      expect(changesIn(await rolling(await solo(setting), script, `/fear intensity:${intensity}`))).toEqual([change]);
    },
  );

  it.each([
    [0, 0, 1, 2],
    [0, 0, 4, 2],
    [1, 2, 3, 3],
    [2, 2, 2, 1],
    [2, 0, 0, 1],
    [2, 3, 0, 1],
    [1, 1, 0, 0],
    [0, 1, 0, 0],
  ])("from Fear %i, with %i successes against %i, leaves Fear %i", async (from, own, threat, to) => {
    const at = await solo(fearAt(from));
    const events = await rolling(at, dice([from === 0 ? 4 : 3, own], [4, threat]), "/fear intensity:unsettling");
    expect(the("track-tested", events)).toMatchObject({ held: own >= threat, change: { from, to } });
    expect(fearOf(at, "Ann")).toBe(to);
  });

  it("takes fear's own penalty, and injuries", async () => {
    const at = await solo(score("Endurance", 10), fearAt(3), "/injury successes:5 harm:blunt location:torso");
    expect(poolsIn(await at.happened("/fear intensity:unsettling"))).toEqual([
      { Endurance: 10, Distress: -2, "Internal Injury": -4, dice: 4 },
      { Pool: 4, dice: 4 },
    ]);
  });

  it.each([
    ["modifier:2", 6],
    ["endurance:7", 7],
    ["endurance:0", 0],
  ])("with %s rolls %i dice, and leaves the threat's alone", async (option, size) => {
    const events = await rolling(await solo(), dice([size, 0], [4, 1]), `/fear intensity:unsettling ${option}`);
    expect(changesIn(events)).toEqual([{ Fear: [0, 2] }]);
  });

  it("is Fortitude on a skills sheet", async () => {
    const at = await solo(SKILLS, score("Might", 1), score("Fortitude", 2));
    expect(poolsIn(await at.happened("/fear intensity:unsettling"))[0]).toEqual({
      Fortitude: 4,
      scores: { Might: 1, Fortitude: 2 },
      dice: 4,
    });
  });

  it("in a group gives each character a fresh threat roll", async () => {
    const at = await party();
    await rolling(at, NO_DICE, "/fear intensity:unsettling target:everyone");
    await rolling(at, dice([4, 1], [4, 2], [4, 1], [4, 1]), ":press Roll for the rest");
    expect([fearOf(at, "Ann"), fearOf(at, "Bo")]).toEqual([2, 0]);
  });
});

describe("the states", () => {
  it.each([
    [0, "Unafraid", { Pool: 9, dice: 9 }],
    [1, "Anxiety", { Pool: 9, Anxiety: -1, dice: 8 }],
    [2, "Anxiety", { Pool: 9, Anxiety: -1, dice: 8 }],
    [3, "Distress", { Pool: 9, Distress: -2, dice: 7 }],
    [4, "Distress", { Pool: 9, Distress: -2, dice: 7 }],
    [5, "Terror", { Pool: 9, Terror: -3, dice: 6 }],
    [6, "Terror", { Pool: 9, Terror: -3, dice: 6 }],
    [7, "Flight", { Pool: 9, Flight: -3, dice: 6 }],
    [20, "Flight", { Pool: 9, Flight: -3, dice: 6 }],
  ])("Fear %i is %s", async (rating, state, expected) => {
    const at = await solo(fearAt(9));
    expect(the("track-changed", await at.happened(fearAt(rating))).change).toMatchObject({
      from: 9,
      to: rating,
      state: { name: state },
    });
    expect(await poolOf(at, "pool:9")).toEqual(expected);
    expect(glance(at).states.includes("Intimidated")).toBe(state === "Flight");
  });

  it("Intimidated comes with Flight, and ends when Fear is below 7", async () => {
    const at = await solo(fearAt(5));
    const { change: fear } = the("track-tested", await rolling(at, dice([1, 0], [4, 1]), "/fear intensity:unsettling"));
    expect(fear).toMatchObject({
      from: 5,
      to: 7,
      state: { does: [{ do: "dice" }, { do: "impose", name: "Intimidated" }] },
    });
    expect(glance(at).states).toContain("Intimidated");
    await at.refused("/effect remove name:Intimidated", "cannot be removed: it comes from Flight");
    expect(changesIn(await rolling(at, dice([1, 0], [4, 0]), "/fear intensity:unsettling"))).toEqual([
      { Fear: [7, 6] },
    ]);
    expect(glance(at).states).not.toContain("Intimidated");
  });
});

it("any fear roll moves Fear by +2 or −1, never below 0, and more fear never means more dice", async () => {
  const at = await solo();
  const diceNow = async () => (await poolOf(at, "pool:9")).dice;
  const property = fc.asyncProperty(between(0, 12), between(0, 5), between(0, 5), async (fear, own, threat) => {
    await at.setUp(fearAt(fear));
    const before = await diceNow();
    await rolling(at, dice([before, own], [6, threat]), "/fear intensity:frightening endurance:9");
    expect(fearOf(at, "Ann")).toBe(threat > own ? fear + 2 : Math.max(0, fear - 1));
    expect(((await diceNow()) - before) * (fearOf(at, "Ann") - fear)).toBeLessThanOrEqual(0);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});
