import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rollKey } from "../../src/engine/dice-source.js";
import { findIntensity } from "../../src/features/fear/play.js";
import { seeOdds } from "../../src/features/odds/play.js";
import type { DiceRule } from "../../src/model/dice.js";
import { type Dice, seededDice } from "../../src/rules/chance.js";
import { procedureOf, rollDice, ruleOf } from "../../src/rules/dice.js";
import { atLeast, chancesOf, contest, spreadOf } from "../../src/rules/odds.js";
import { buildPool } from "../../src/rules/pool.js";
import { defaultRules } from "../../src/rules/ruleset.js";
import { always, between, look, NO_DICE, rolling, rule, solo } from "./support.js";

const exploding = procedureOf(defaultRules).rule;
const kinds = {
  exploding,
  "exploding, Mastered": ruleOf(procedureOf(defaultRules), { mastered: true }),
  sixes: procedureOf({ dice: "sixes" }).rule,
};

const AT_LEAST = [
  [2, 1, "exploding", 0.055556],
  [2, 1, "exploding, Mastered", 0.083333],
  [2, 1, "sixes", 0],
  [1, 5, "exploding", 0.868313],
  [1, 5, "exploding, Mastered", 0.96875],
  [1, 5, "sixes", 0.598122],
  [3, 5, "exploding", 0.319616],
  [3, 5, "exploding, Mastered", 0.599826],
  [3, 5, "sixes", 0.035494],
] as const;
const FIVE_AGAINST_THREE = { win: 0.559465, tie: 0.217274, lose: 0.223262 };
const HOLDS = [
  ["unsettling", 0.618347],
  ["frightening", 0.445133],
  ["horrific", 0.308271],
  ["overwhelming", 0.055684],
] as const;

function threat(intensity: string) {
  const entry = defaultRules.tables.intensities.find(({ name }) => name === intensity);
  return buildPool(undefined, { pool: entry.dice, mastered: entry.mastered }, defaultRules);
}

describe("the exact odds", () => {
  it.each(AT_LEAST)("of %i successes on %i dice, %s, are %f", (need, size, kind, chance) => {
    expect(atLeast(chancesOf({ dice: size, rule: kinds[kind] }), need)).toBeCloseTo(chance, 6);
  });

  it("give an exploding die 0.4 successes on average", () => {
    expect(spreadOf({ dice: 1, rule: exploding }).mean).toBeCloseTo(0.4, 12);
  });

  it("of 5 dice against 3", () => {
    const { win, tie, lose } = FIVE_AGAINST_THREE;
    expect(contest(chancesOf({ dice: 5, rule: exploding }), chancesOf({ dice: 3, rule: exploding }))).toEqual({
      win: expect.closeTo(win, 6),
      tie: expect.closeTo(tie, 6),
      lose: expect.closeTo(lose, 6),
    });
  });

  it.each(HOLDS)("that Endurance 4 holds against %s fear are %f", (intensity, chance) => {
    const { dice: size, rule: faces } = threat(intensity);
    expect(
      1 - contest(chancesOf({ dice: 4, rule: exploding }), chancesOf({ dice: size, rule: faces })).lose,
    ).toBeCloseTo(chance, 6);
  });

  it("of any pool add up to 1, and never fall with one more die", () => {
    always(
      fc.property(between(0, 100), between(0, 40), fc.constantFrom(...Object.values(kinds)), (size, need, kind) => {
        const [chances, more] = [chancesOf({ dice: size, rule: kind }), chancesOf({ dice: size + 1, rule: kind })];
        const { win, tie, lose } = contest(more, chances);
        expect(win + tie + lose).toBeCloseTo(1, 10);
        expect(win).toBeGreaterThan(lose);
        expect(atLeast(more, need)).toBeGreaterThanOrEqual(atLeast(chances, need) - 1e-12);
      }),
    );
  });
});

describe("the odds at the table", () => {
  it("round an exact 93.75% up", async () => {
    expect(await (await solo()).setUp("/odds pool:4 mastered:true")).toContain("At least 1: 93.8%");
  });

  const near = (chance: number) => expect.closeTo(chance, 3);

  it.each([
    ["", { pool: 5 }, { need: 1, chance: near(0.868) }],
    ["", { pool: 5, need: 3, mastered: true }, { need: 3, chance: near(0.6) }],
    [rule("dice", "sixes"), { pool: 5 }, { need: 1, chance: near(0.598) }],
    ["/gm set-fear target:Ann rating:3", { pool: 7 }, { need: 1, chance: near(0.868) }],
    ["", { pool: 5, need: 0 }, { need: 0, chance: near(1) }],
    ["", { pool: 5, "opposing-dice": 3 }, { against: { win: near(0.559), tie: near(0.217), lose: near(0.223) } }],
    ["", { pool: 5, "opposing-dice": 0 }, { against: { win: near(0.868), tie: near(0.132) } }],
    ["", { intensity: "unsettling" }, { against: { threat: { name: "unsettling" }, lose: near(1 - 0.618) } }],
    ["", { intensity: "overwhelming" }, { against: { threat: { name: "overwhelming" }, lose: near(1 - 0.056) } }],
  ])("after “%s”, with %j, are exact and draw no dice", async (before, options, expected) => {
    const at = await solo(before);
    expect(seeOdds(look(at), options, options.intensity && findIntensity(look(at), options.intensity))).toMatchObject(
      expected,
    );
    const typed = Object.entries(options).map((option) => option.join(":"));
    expect(await rolling(at, NO_DICE, `/odds ${typed.join(" ")}`)).toEqual([]);
  });
});

describe("the real dice", () => {
  const ROLLS = 10_000;

  /** Each roll has a generator of its own, keyed as in play, so it is the first faces of many keys that count. */
  const rolls = Array.from({ length: ROLLS }, (_, number) => {
    const chance = seededDice(
      rollKey("5eed".repeat(16), number + 1, String(1_300_000_000_000_000_000n + BigInt(number))),
    );
    return Array.from({ length: 32 }, () => chance(6));
  });

  function share(happens: (successes: (size: number, rule: DiceRule) => number) => boolean) {
    return (
      rolls.filter((faces) => {
        let next = 0;
        const draw: Dice = () => faces[next++] ?? expect.unreachable("The roll needs more faces");
        return happens((size, kind) => rollDice({ dice: size, rule: kind }, draw).successes);
      }).length / ROLLS
    );
  }

  /** Within four standard errors, which is 2 points in 100 at the most. */
  function expectNear(seen: number, chance: number, trials = ROLLS) {
    expect(Math.abs(seen - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / trials));
  }

  it("show each face as often as the others", () => {
    const faces = rolls.flat();
    for (const face of [1, 2, 3, 4, 5, 6])
      expectNear(faces.filter((one) => one === face).length / faces.length, 1 / 6, faces.length);
  });

  it.each(AT_LEAST)("give %i successes on %i dice, %s, with chance %f", (need, size, kind, chance) => {
    expectNear(
      share((roll) => roll(size, kinds[kind]) >= need),
      chance,
    );
  });

  it.each([
    ["win", 1],
    ["tie", 0],
    ["lose", -1],
  ] as const)("let 5 dice against 3 %s as often as they should", (outcome, sign) => {
    expectNear(
      share((roll) => Math.sign(roll(5, exploding) - roll(3, exploding)) === sign),
      FIVE_AGAINST_THREE[outcome],
    );
  });

  it.each(HOLDS)("let Endurance 4 hold against %s fear with chance %f", (intensity, chance) => {
    const { dice: size, rule: faces } = threat(intensity);
    expectNear(
      share((roll) => roll(4, exploding) >= roll(size, faces)),
      chance,
    );
  });
});
