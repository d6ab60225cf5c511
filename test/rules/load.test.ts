import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadOf } from "../../src/features/load/rule.js";
import { defaultRules } from "../../src/rules/ruleset.js";
import type { TestTable } from "../support/table.js";
import {
  all,
  always,
  between,
  defencesOffered,
  dice,
  diceOf,
  party,
  SKILLS,
  score,
  solo,
  someone,
  the,
} from "./support.js";

const loadAfter = async (at: TestTable, line: string) => the("load-weighed", await at.happened(line)).load;
const carry = (load: number) => `/item add name:Coin weight:1 quantity:${load}`;

describe("the limit", () => {
  it.each([
    ["is Might + Endurance", [score("Might", 5), score("Endurance", 6)], 11],
    ["is 8 on a fresh traits sheet", [], 8],
    ["is 8 on a fresh skills sheet", [SKILLS], 8],
    ["is the dice of Might and Fortitude + 6 there", [SKILLS, score("Might", 2), score("Fortitude", 1)], 13],
    ["takes a GM's bonus", ["/gm adjust target:Ann carry-bonus:5"], 13],
    ["loses it at 0", ["/gm adjust target:Ann carry-bonus:5", "/gm adjust target:Ann carry-bonus:0"], 8],
  ])("%s", async (_, lines, limit) => {
    expect(await loadAfter(await solo(...lines), carry(1))).toMatchObject({ carried: 1, limit });
  });

  it("gets its bonus only from a GM", async () => {
    await (await party(":as Ann")).refused("/gm adjust target:Ann carry-bonus:5", "Only a GM");
  });

  it("follows a change of score", async () => {
    expect(await loadAfter(await solo(carry(8)), score("Might", 3))).toMatchObject({
      carried: 8,
      limit: 7,
      state: { name: "Burdened" },
    });
  });
});

describe("the load", () => {
  it.each([
    ["weight:0", 0],
    ["weight:1", 1],
    ["", 2],
    ["treasured:true", 2],
    ["weight:3", 3],
    ["weight:3 quantity:2", 6],
  ])("of an item with “%s” is %i", async (options, load) => {
    expect(await loadAfter(await solo(), `/item add name:Thing ${options}`)).toMatchObject({ carried: load, limit: 8 });
  });

  it("sums the items, and follows each change", async () => {
    const at = await party(":as Ann\n/item add name:Mail weight:3");
    expect(await loadAfter(at, "/item add name:Torch quantity:3")).toMatchObject({ carried: 9, limit: 8 });
    expect(await loadAfter(at, "/item drop name:Torch quantity:1")).toMatchObject({ carried: 7, limit: 8 });
    expect(all("load-weighed", await at.happened("/item give name:Mail target:Bo"))).toMatchObject([
      { who: { name: "Ann" }, load: { carried: 4, limit: 8 } },
      { who: { name: "Bo" }, load: { carried: 3, limit: 8 } },
    ]);
    expect(await loadAfter(at, ":as GM\n/item edit name:Torch weight:0 as:Ann")).toMatchObject({
      carried: 0,
      limit: 8,
    });
  });
});

describe("with a limit of 11", () => {
  it.each([
    [11, "unburdened", 9, ["Dodge", "Counter"], true],
    [12, "Burdened", 7, ["Counter"], true],
    [22, "Burdened", 7, ["Counter"], true],
    [23, "Overloaded", 5, [], true],
    [33, "Overloaded", 5, [], true],
    [34, "Immobilized", 5, [], false],
  ])("a load of %i is %s: pools of 9 roll %i, with %j open", async (load, state, pool, defences, moves) => {
    const at = await party(":as Ann", score("Endurance", 7), "/effect add name:Blessed modifier:5");
    expect(await loadAfter(at, carry(load))).toMatchObject({ carried: load, limit: 11, state: { name: state } });
    expect(await diceOf(at, "Swiftness", "Subterfuge", "Might")).toEqual({
      Swiftness: pool,
      Subterfuge: pool,
      Might: 9,
    });

    await at.setUp(":as Bo", dice([4, 1]), "/attack target:Ann");
    expect(defencesOffered(at)).toEqual([...defences, "Take it"]);

    await at.setUp(":as GM\n/encounter start name:Road\n:as Ann");
    const move = "/encounter declare action:move";
    if (moves) expect(the("declared", await at.happened(move)).deed.kind).toBe("move");
    else await at.refused(move, "Immobilized");
  });
});

it("falls on Agility, Subtlety and their expertises on a skills sheet", async () => {
  const at = await solo(SKILLS, "/effect add name:Blessed modifier:8", carry(9));
  const pools = { Agility: 7, Marksmanship: 7, Subtlety: 7, Pickpocket: 7, Athletics: 9 };
  expect(await diceOf(at, ...Object.keys(pools))).toEqual(pools);
});

it("bars a Dodge that was offered before the load was picked up", async () => {
  const at = await party(dice([4, 1]), "/attack as:Bo target:Ann", ":as Ann", carry(9));
  await at.refused(":press Dodge", "Burdened");
});

it("any load's state goes by how many times over the limit it is", () => {
  always(
    fc.property(between(0, 10), between(1, 10), between(1, 3), between(1, 25), (Might, Endurance, weight, quantity) => {
      const ann = someone({ scores: { traits: { Might, Endurance } }, items: [{ name: "Rock", weight, quantity }] });
      const times = Math.ceil((weight * quantity) / (Might + Endurance));
      const state = ["unburdened", "Burdened", "Overloaded"][times - 1] ?? "Immobilized";
      expect(loadOf(ann, defaultRules)?.state.name).toBe(state);
    }),
  );
});
