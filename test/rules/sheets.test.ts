import { describe, expect, it } from "vitest";
import { table } from "../support/table.js";
import { dice, diceOf, NO_DICE, party, rolling, rule, SKILLS, score, solo, sum, sumsIn } from "./support.js";

const traits = ["Awareness", "Charm", "Endurance", "Might", "Power", "Recovery", "Sage", "Subterfuge", "Swiftness"];

describe("a traits sheet", () => {
  it("has nine traits, which start at 4", async () => {
    const at = await solo();
    expect(await at.suggest("roll", "trait")).toEqual(traits.map((trait) => expect.stringContaining(trait)));
    for (const trait of traits) expect(await sum(at, `trait:${trait}`)).toBe(`${trait} 4 → 4 dice`);
  });

  it.each([
    [0, "0 dice"],
    [1, "1 die"],
    [10, "10 dice"],
  ])("rolls a score of %i as %s", async (value, pool) => {
    expect(await sum(await solo(score("Charm", value)), "trait:Charm")).toBe(`Charm ${value} → ${pool}`);
  });

  it.each([-1, 11])("refuses a score of %i", async (value) => {
    const at = await solo();
    expect(await at.refused(score("Charm", value))).toContain("0 to 10");
    expect(await at.refused(`/character create name:Cy scores:Charm ${value}`)).toContain("0 to 10");
  });

  it.each([
    ["Survival", "Recovery"],
    ["Magic", "Power"],
  ])("takes %s for %s", async (other, trait) => {
    const at = await table(`/character create name:Ann scores:${other} 7`);
    expect(await sum(at, `trait:${other}`)).toBe(`${trait} 7 → 7 dice`);
  });
});

describe("a skills sheet", () => {
  it.each([
    ["Might", "Athletics", "Fortitude", "Weaponry"],
    ["Agility", "Acrobatics", "Marksmanship", "Evasion"],
    ["Knowledge", "Lore", "Medicine", "Scholar"],
    ["Awareness", "Investigation", "Perception", "Insight"],
    ["Performance", "Diplomacy", "Distraction", "Deception"],
    ["Subtlety", "Infiltration", "Tinkering", "Pickpocket"],
  ])("rolls 1 + %s, and adds %s, %s or %s when that is rolled", async (skill, first, second, third) => {
    const at = await solo(SKILLS);
    const pools = async () => Object.values(await diceOf(at, skill, first, second, third));
    expect(await pools()).toEqual([1, 1, 1, 1]);
    await at.setUp(score(skill, 2), score(first, 1), score(second, 2), score(third, 3));
    expect(await pools()).toEqual([3, 4, 5, 6]);
  });

  it("runs from 0 to 3", async () => {
    const at = await solo(SKILLS, score("Lore", 3), score("Lore", 0));
    expect(await at.refused(score("Lore", 4))).toContain("0 to 3");
    expect(await at.refused("/character create name:Cy scores:Might 4")).toContain("0 to 3");
  });

  it("makes 4 dice of 1 + Knowledge 1 + Scholar 1 + a book", async () => {
    const at = await solo(SKILLS, score("Knowledge", 1), score("Scholar", 1), "/item add name:book");
    expect(await sum(at, "trait:Scholar gear:book")).toBe("Scholar 3 (1 + Knowledge 1 + Scholar 1) · book +1 → 4 dice");
  });

  it.each([
    ["Endurance", "Fortitude"],
    ["Swiftness", "Agility"],
    ["Subterfuge", "Subtlety"],
    ["Sage", "Knowledge"],
    ["Recovery", "Medicine"],
    ["Survival", "Medicine"],
  ])("reads %s as %s", async (trait, standIn) => {
    expect(await sum(await solo(SKILLS, score(standIn, 2)), `trait:${trait}`)).toBe(
      `${standIn} 3 (1 + ${standIn} 2) → 3 dice`,
    );
  });

  it.each([
    ["Might", { Might: 5, Athletics: 5, Weaponry: 5, Fortitude: 6 }],
    ["Endurance", { Might: 6, Athletics: 6, Fortitude: 5 }],
    ["Sage", { Knowledge: 5, Lore: 5, Scholar: 5, Medicine: 6 }],
    ["Recovery", { Knowledge: 6, Lore: 6, Medicine: 5 }],
    ["Swiftness", { Agility: 5, Acrobatics: 5, Marksmanship: 5, Evasion: 5, Athletics: 6 }],
    ["Subterfuge", { Subtlety: 5, Infiltration: 5, Tinkering: 5, Pickpocket: 5, Deception: 6 }],
    ["Lore", { Knowledge: 6, Lore: 5, Scholar: 6 }],
  ])("takes −1 %s off pools of 6 as %j", async (trait, pools) => {
    const at = await solo(
      SKILLS,
      "/effect add name:Blessed modifier:5",
      `/effect add name:Hex trait:${trait} modifier:-1`,
    );
    expect(await diceOf(at, ...Object.keys(pools))).toEqual(pools);
  });
});

it("keeps one set of scores for each kind of sheet", async () => {
  const at = await solo(score("Might", 9), "/character set trait:Might mastered:true", SKILLS);
  expect(await sum(at, "trait:Might")).toBe("Might 1 → 1 die");
  await at.setUp(score("Might", 2), rule("sheet", "traits"));
  expect(await sum(at, "trait:Might")).toBe("Might 9 · Mastered → 9 dice");
  await at.setUp(SKILLS);
  expect(await sum(at, "trait:Might")).toBe("Might 3 (1 + Might 2) → 3 dice");
});

describe("an NPC", () => {
  it.each(["traits", "skills"])("rolls its pool for every score that it does not list, under %s", async (sheet) => {
    const at = await solo(rule("sheet", sheet), "/npc create name:Hag pool:6 scores:Might 8, Awareness 0");
    expect(await sum(at, "as:Hag trait:Might")).toMatch(/→ 8 dice$/);
    expect(await sum(at, "as:Hag trait:Awareness")).toMatch(/→ 0 dice$/);
    expect(await sum(at, "as:Hag trait:Endurance")).toMatch(/→ 6 dice$/);
    expect(await sum(at, "as:Hag trait:Sage")).toMatch(/→ 6 dice$/);
    expect(await sum(at, "as:Hag")).toMatch(/→ 6 dice$/);
  });

  it.each(["tracks", "physical-track", "life-points"])("drops at 4 damage of any type, under %s", async (health) => {
    const at = await solo(rule("health", health), "/npc create name:Rat");
    const hurt = await at.setUp("/damage target:Rat amount:2\n/damage target:Rat amount:1 track:psychological");
    expect(hurt).not.toContain("down");
    expect(await at.setUp("/damage target:Rat amount:1 track:psychological")).toContain("Rat is down");
  });

  it("gains no condition, and no injury from an attack", async () => {
    const at = await party(":as Ann");
    const printed = await rolling(at, dice([9, 9], [4, 0]), "/attack target:Ogre pool:9 harm:blunt");
    expect(printed).toContain("Ogre takes 9 damage");
    expect(at.character("Ogre")).toMatchObject({ conditions: [], injuries: [] });
  });

  it("has no load", async () => {
    expect(await (await party()).refused("/item add name:Club as:Ogre")).toContain("NPCs carry nothing");
  });

  it("takes effects, and fear and injuries when a GM names it", async () => {
    const at = await party("/npc edit name:Ogre pool:9", "/effect add name:Hex modifier:-1 target:Ogre");
    await rolling(at, dice([8, 0], [4, 1]), "/fear intensity:unsettling target:Ogre");
    await rolling(at, NO_DICE, "/injury successes:3 harm:blunt location:arms target:Ogre");
    // 9, less 1 for the effect, 1 for Anxiety and 2 for the arm.
    expect(await rolling(at, dice([5, 5]), "/roll trait:Might as:Ogre")).toContain("5 successes");
  });

  it("is not among everyone, nor a player's to name", async () => {
    const at = await party("/fear intensity:unsettling target:everyone");
    expect(sumsIn(await at.setUp(":press Roll for the rest", ":as Ann"))).toHaveLength(4);
    await at.refused("/fear intensity:unsettling target:Ogre");
    await at.refused("/injury successes:4 harm:fire target:Ogre");
  });
});

it("gear does not roll a trait that this kind of sheet lacks", async () => {
  const at = await solo("/item add name:Wand trait:Power", SKILLS);
  expect(await at.refused("/roll gear:Wand")).toContain("trait");
});
