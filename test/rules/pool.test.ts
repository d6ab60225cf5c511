import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildPool } from "../../src/rules/pool.js";
import { defaultRules } from "../../src/rules/ruleset.js";
import {
  always,
  between,
  changesIn,
  dice,
  poolOf,
  poolsIn,
  rolling,
  rule,
  score,
  solo,
  someone,
  the,
} from "./support.js";

const DISTRESS = "/gm set-fear target:Ann rating:3";
const BURDEN = "/item add name:Rock quantity:5";

it("is a sum, part by part", async () => {
  const at = await solo(score("Swiftness", 6), DISTRESS, BURDEN);
  expect(await poolOf(at, "trait:Swiftness")).toEqual({ Swiftness: 6, Distress: -2, Burdened: -2, dice: 2 });
});

it("adds gear, the Nemesis, effects and the modifier, and rolls that many dice", async () => {
  const at = await solo(
    "/item add name:Axe bonus:2\n/nemesis set name:wolf\n/effect add name:Blessed modifier:1",
    DISTRESS,
  );
  const events = await rolling(at, dice([10, 10]), "/roll trait:Might gear:Axe enemy:Wolf modifier:3");
  expect(poolsIn(events)).toEqual([{ Might: 4, Axe: 2, Nemesis: 2, Blessed: 1, Modifier: 3, Distress: -2, dice: 10 }]);
});

describe("gear", () => {
  it.each([
    ["", { Might: 4, dice: 4 }],
    ["gear:Rope", { Might: 4, Rope: 1, dice: 5 }],
    ["gear:Rope, Winch", { Might: 4, Rope: 1, Winch: 3, dice: 8 }],
    ["gear:Rope, rope", { Might: 4, Rope: 1, dice: 5 }],
    ["gear:Twig", { Might: 4, dice: 4 }],
  ])("adds its bonus once, and only when used: “%s”", async (gear, expected) => {
    const at = await solo("/item add name:Rope quantity:2\n/item add name:Winch bonus:3\n/item add name:Twig bonus:0");
    expect(await poolOf(at, `trait:Might ${gear}`)).toEqual(expected);
  });
});

describe("a typed pool", () => {
  it("wins over the trait, and still draws its penalties", async () => {
    const at = await solo(BURDEN);
    expect(await poolOf(at, "trait:Swiftness pool:9")).toEqual({ Swiftness: 9, Burdened: -2, dice: 7 });
    expect(await poolOf(at, "pool:9")).toEqual({ Pool: 9, dice: 9 });
  });

  it("wins even when it is 0", async () => {
    expect(await poolOf(await solo(), "trait:Might pool:0")).toMatchObject({ dice: 0 });
  });

  it("takes a penalty on all rolls", async () => {
    expect(await poolOf(await solo(DISTRESS), "pool:5")).toEqual({ Pool: 5, Distress: -2, dice: 3 });
  });

  it("skips the sheet when raw, and keeps the modifier", async () => {
    const at = await solo(DISTRESS, BURDEN, "/nemesis set name:wolf\n/effect add name:Blessed modifier:1");
    expect(await poolOf(at, "pool:5 raw:true enemy:wolf")).toEqual({ Pool: 5, dice: 5 });
    expect(await poolOf(at, "pool:5 raw:true trait:Swiftness modifier:1")).toMatchObject({ dice: 6 });
  });
});

describe("penalties", () => {
  it("add up across sources, and across two injuries of a kind", async () => {
    const cut = "/injury successes:3 harm:edged location:arms";
    const at = await solo(score("Swiftness", 10), DISTRESS, BURDEN, cut, cut);
    expect(await poolOf(at, "trait:Swiftness")).toMatchObject({ dice: 4 });
  });

  it("leave the carrying limit and Life Points alone", async () => {
    const at = await solo(rule("health", "life-points"), DISTRESS);
    await at.setUp("/injury successes:5 harm:blunt location:torso\n/injury successes:4 harm:blunt location:arms");
    expect(the("load-weighed", await at.happened("/item add name:Rope")).load).toMatchObject({ carried: 2, limit: 8 });
    expect(changesIn(await at.happened("/damage amount:1"))).toEqual([{ "Life Points": [7, 6] }]);
  });
});

describe("the total", () => {
  it.each([
    [1, "pool:3", 1],
    [1, "pool:2", 1],
    [1, "pool:1 modifier:-50", 1],
    [1, "pool:0", 0],
    [1, "pool:0 modifier:0", 0],
    [1, "pool:0 modifier:-1", 0],
    [1, "pool:0 modifier:1", 1],
    [1, "pool:0 modifier:4", 2],
    [0, "pool:3", 1],
    [0, "pool:2", 0],
    [0, "pool:1", 0],
    [0, "pool:0 modifier:1", 0],
  ])("with minimum-pool %i, for “%s” in Distress, is %i dice", async (minimum, options, expected) => {
    expect(await poolOf(await solo(rule("minimum-pool", minimum), DISTRESS), options)).toMatchObject({
      dice: expected,
    });
  });

  it.each([0, 1])("of 1 − 2 + 2 is 1 die, in whichever order the parts come, with minimum-pool %i", async (minimum) => {
    const at = await solo(rule("minimum-pool", minimum), score("Might", 1), DISTRESS);
    expect(await poolOf(at, "trait:Might modifier:2")).toMatchObject({ dice: 1 });
    await at.setUp("/effect add name:Blessed modifier:2");
    expect(await poolOf(at, "trait:Might")).toEqual({ Might: 1, Distress: -2, Blessed: 2, dice: 1 });
  });

  it("stays 0 for a score of 0, until gear is added", async () => {
    const at = await solo(score("Power", 0), DISTRESS, "/item add name:Wand");
    expect(await poolOf(at, "trait:Power")).toMatchObject({ dice: 0 });
    expect(await poolOf(at, "trait:Power gear:Wand")).toMatchObject({ dice: 1 });
  });

  it("is always the plain sum, raised once", () => {
    always(
      fc.property(
        between(0, 6),
        fc.array(between(-4, 4), { maxLength: 5 }),
        between(0, 1),
        (pool, changes, minimum) => {
          const effects = changes.map((change, place) => ({ name: `Effect ${place}`, modifiers: [{ dice: change }] }));
          const plain = changes.reduce((total, change) => total + change, pool);
          const empty = pool === 0 && !changes.some((change) => change > 0);
          const built = buildPool(
            someone(),
            { pool },
            { ...defaultRules, "minimum-pool": minimum },
            { bonuses: [], afflictions: effects },
          );
          expect(built.dice).toBe(empty ? 0 : Math.max(plain, minimum));
        },
      ),
    );
  });
});
