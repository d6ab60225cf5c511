import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaultRules } from "../../src/rules/ruleset.js";
import type { TestTable } from "../support/table.js";
import {
  askedOf,
  between,
  changesIn,
  defencesOffered,
  dice,
  NO_DICE,
  party,
  poolsIn,
  rolling,
  rule,
  SKILLS,
  score,
  successesIn,
  the,
} from "./support.js";

const MIND = "track:psychological";
const NO_INJURIES = rule("injuries", "off");

/** Bo attacks Ann, and leaves the table to her. */
const strike = (successes: number, options = "") =>
  `:as Bo\n${dice([9, successes])}\n/attack target:Ann pool:9 ${options}\n:as Ann`;

const hurts = (at: TestTable) => ["Ann", "Bo"].map((name) => at.character(name).damage.physical);

describe("the defences", () => {
  it.each([
    ["", ["Dodge", "Counter", "Take it"]],
    ["ranged:true", ["Dodge", "Take it"]],
    ["gear:Bow", ["Dodge", "Take it"]],
    ["gear:Bow ranged:false", ["Dodge", "Counter", "Take it"]],
    [MIND, ["Resist", "Take it"]],
  ])("against “%s” are %j", async (options, offered) => {
    const at = await party("/item add name:Bow ranged:true bonus:0 as:Bo", strike(1, options));
    expect(defencesOffered(at)).toEqual(offered);
  });

  it.each([
    ["traits", "Dodge", "", "Swiftness"],
    ["traits", "Counter", "", "Might"],
    ["traits", "Resist", MIND, "Endurance"],
    ["skills", "Dodge", "", "Agility"],
    ["skills", "Counter", "", "Might"],
    ["skills", "Resist", MIND, "Fortitude"],
  ])("under %s, %s %s rolls %s, with its penalties", async (sheet, defence, options, trait) => {
    const at = await party(rule("sheet", sheet), "/gm set-fear target:Ann rating:1", strike(1, options));
    await at.setUp(score(trait, sheet === "traits" ? 3 : 2));
    const scores = sheet === "skills" ? { [trait]: 2 } : undefined;
    expect(poolsIn(await at.happened(`:press ${defence}`))).toEqual([{ [trait]: 3, scores, Anxiety: -1, dice: 2 }]);
  });

  it("are not asked for by an attack with no successes", async () => {
    const at = await party(":as Bo");
    expect(successesIn(await rolling(at, dice([4, 0]), "/attack target:Ann"))).toEqual([0]);
    expect(askedOf(at, "Ann")).toEqual([]);
  });

  it("are the defender's to choose, once", async () => {
    const at = await party(strike(2), ":as Bo");
    await at.refused(":press Take it", "waiting on Ann");
    await at.setUp(":as Ann\n:press Take it");
    await at.play(":press Take it");
    expect(hurts(at)).toEqual([2, 0]);
  });

  it("of a standing choice are made unasked, unless the attack rules them out", async () => {
    const at = await party("/character set defence:counter as:Ann\n:as Bo");
    await rolling(at, dice([4, 1], [4, 2]), "/attack target:Ann");
    expect(hurts(at)).toEqual([0, 1]);
    await rolling(at, dice([4, 1]), "/attack target:Ann ranged:true");
    expect(defencesOffered(at)).toEqual(["Dodge", "Take it"]);
  });

  it.each([
    ["", 7],
    ["ranged:true", 5],
    [MIND, 2],
  ])("of an NPC are its best allowed: against “%s”, %i dice", async (options, size) => {
    const at = await party("/npc edit name:Ogre scores:Might 7, Swiftness 5, Endurance 2\n:as Ann");
    const events = await rolling(at, dice([4, 2], [size, 1]), `/attack target:Ogre trait:Might ${options}`);
    expect(the("harmed", events)).toMatchObject({ who: { name: "Ogre" }, harm: { amount: 1 } });
  });
});

describe("damage is the attacker's successes less the defender's", () => {
  it.each([
    ["Dodge", 0, 2, 0],
    ["Dodge", 1, 1, 0],
    ["Dodge", 2, 0, 0],
    ["Dodge", 4, 0, 0],
    ["Counter", 1, 1, 0],
    ["Counter", 2, 0, 0],
    ["Counter", 3, 0, 1],
    ["Counter", 4, 0, 2],
  ])("2 against a %s of %i leave the defender %i and the attacker %i", async (defence, successes, ...damage) => {
    const at = await party(NO_INJURIES, strike(2));
    await rolling(at, dice([4, successes]), `:press ${defence}`);
    expect(hurts(at)).toEqual(damage);
  });

  it.each([
    [1, 2],
    [3, 0],
    [4, 0],
  ])("3 against a Resist of %i leave %i on the psychological track", async (successes, damage) => {
    const at = await party(strike(3, MIND));
    await rolling(at, dice([4, successes]), ":press Resist");
    expect(at.character("Ann").damage).toMatchObject({ physical: 0, psychological: damage });
    expect(at.character("Bo").damage).toMatchObject({ physical: 0, psychological: 0 });
  });

  it.each([
    ["tracks", "", { Physical: [0, 2] }],
    ["tracks", MIND, { Psychological: [0, 2] }],
    ["physical-track", "", { Physical: [0, 2] }],
    ["physical-track", MIND, { Physical: [0, 2] }],
    ["life-points", "", { "Life Points": [7, 5] }],
    ["life-points", MIND, { "Life Points": [7, 5] }],
  ])("Take it rolls nothing: under %s, “%s” makes %j", async (health, options, change) => {
    const at = await party(rule("health", health), strike(2, options));
    expect(changesIn(await rolling(at, NO_DICE, ":press Take it"))).toEqual([change]);
  });

  it("a winning Counter is a physical hit, which meets armour and injures by its successes", async () => {
    const at = await party("/item add name:Mail armor:1 as:Bo", strike(1));
    const events = await rolling(at, `${dice([4, 3])} 1`, ":press Counter");
    expect(the("harmed", events)).toMatchObject({
      who: { name: "Bo" },
      harm: { amount: 1, track: "physical" },
      armor: 1,
    });
    expect(the("struck", events)).toMatchObject({ who: { name: "Bo" }, location: "legs" });
  });
});

it("draws dice in order: attack, defence, conditions, place of injury", async () => {
  const at = await party("/damage amount:3 target:Ann\n/character set defence:dodge as:Ann\n:as Bo");
  const events = await rolling(at, `${dice([6, 6], [4, 1])} 2 3 6`, "/attack target:Ann pool:6 harm:blunt");
  const [first, second] = defaultRules.tables.conditions.physical;
  expect(changesIn(events)).toEqual([{ Physical: [3, 8] }]);
  expect(at.character("Ann").conditions.map(({ name }) => name)).toEqual([first?.[1]?.name, second?.[2]?.name]);
  expect(the("injured", events).injury).toMatchObject({ name: "Concussion", days: 12 });
});

it("takes a weapon's trait, bonus and harm", async () => {
  const at = await party(SKILLS, ":as Bo", score("Weaponry", 1), "/item add name:Axe trait:Weaponry harm:edged");
  expect(poolsIn(await rolling(at, dice([3, 3]), "/attack target:Ann gear:Axe"))).toEqual([
    { Weaponry: 2, scores: { Weaponry: 1 }, Axe: 1, dice: 3 },
  ]);
  expect(the("injured", await rolling(at, ":dice 4", ":as Ann\n:press Take it")).injury.name).toBe("Deep Cut");
});

describe("armour", () => {
  const ARMED = "/item add name:Mail armor:2 as:Ann\n/item add name:Cap armor:1 quantity:3 weight:0 as:Ann";

  it.each([
    ["is 0 by default", "/item add name:Coat as:Ann", 3, 3],
    ["is the best one carried", ARMED, 3, 1],
    ["can stop all of it", ARMED, 2, 0],
    ["never heals", `${ARMED}\n/damage amount:1 target:Ann`, 1, 1],
    ["counts no longer when dropped", `${ARMED}\n/item drop name:Mail as:Ann`, 3, 2],
    ["can be edited to 0", `${ARMED}\n/item edit name:Mail armor:0 as:Ann`, 3, 2],
  ])("%s", async (_, before, successes, damage) => {
    expect(hurts(await party(NO_INJURIES, before, strike(successes), ":press Take it"))).toEqual([damage, 0]);
  });

  it("does not come off a psychological attack, or /damage", async () => {
    const at = await party(ARMED, strike(2, MIND));
    expect(changesIn(await at.happened(":press Take it"))).toEqual([{ Psychological: [0, 2] }]);
    expect(changesIn(await at.happened("/damage amount:2"))).toEqual([{ Physical: [0, 2] }]);
  });
});

it("any hit does its margin less armour, and injures at most once, only when it leaves physical damage", async () => {
  const at = await party("/item add as:Ann name:Mail weight:0");
  const tracks = fc.constantFrom("physical" as const, "psychological" as const);
  const property = fc.asyncProperty(
    between(1, 7),
    between(0, 4),
    between(0, 4),
    tracks,
    async (margin, defended, armor, track) => {
      const successes = margin + defended;
      await at.setUp(
        `/item edit as:Ann name:Mail armor:${armor}\n/gm rest days:30 heal:12`,
        dice([12, successes], [4, defended]),
      );
      await at.setUp(
        `/attack as:Ogre target:Ann pool:12 harm:edged track:${track}`,
        `:press ${track === "physical" ? "Dodge" : "Resist"}`,
      );
      const damage = track === "physical" ? Math.max(0, margin - armor) : margin;
      expect(at.character("Ann").damage[track]).toBe(damage);
      expect(at.character("Ann").injuries).toHaveLength(track === "physical" && damage > 0 && successes >= 3 ? 1 : 0);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

it("says that someone who has not chosen among their weapons is unarmed", async () => {
  const at = await party();
  const attack = "/attack as:Ann target:Ogre";
  expect(the("attacked", await at.happened(attack)).unarmed).toBeFalsy();
  expect(
    the(
      "attacked",
      await at.happened("/item add name:Axe harm:edged as:Ann\n/item add name:Club harm:blunt as:Ann", attack),
    ).unarmed,
  ).toBe(true);
  expect(the("attacked", await at.happened(`${attack} gear:Axe`)).unarmed).toBeFalsy();
});
