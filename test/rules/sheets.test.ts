import { describe, expect, it } from "vitest";
import { table } from "../support/table.js";
import {
  all,
  dice,
  diceOf,
  NO_DICE,
  party,
  poolOf,
  rolling,
  rule,
  SKILLS,
  score,
  solo,
  successesIn,
  the,
} from "./support.js";

const traits = ["Awareness", "Charm", "Endurance", "Might", "Power", "Sage", "Subterfuge", "Survival", "Swiftness"];

describe("a traits sheet", () => {
  it("has nine traits, which start at 4", async () => {
    const at = await solo();
    expect(await at.suggest("roll", "trait")).toEqual(traits.map((trait) => expect.stringContaining(trait)));
    for (const trait of traits) expect(await poolOf(at, `trait:${trait}`)).toEqual({ [trait]: 4, dice: 4 });
  });

  it.each([0, 1, 10])("rolls a score of %i as that many dice", async (value) => {
    expect(await poolOf(await solo(score("Charm", value)), "trait:Charm")).toEqual({ Charm: value, dice: value });
  });

  it.each([-1, 11])("refuses a score of %i", async (value) => {
    const at = await solo();
    await at.refused(score("Charm", value), value < 0 ? "from 0 to" : "0 to 10");
    await at.refused(`/character create name:Cy scores:Charm ${value}`, "0 to 10");
  });

  it.each([
    ["Recovery", "Survival"],
    ["Magic", "Power"],
  ])("takes %s for %s", async (other, trait) => {
    const at = await table(`/character create name:Ann scores:${other} 7`);
    expect(await poolOf(at, `trait:${other}`)).toEqual({ [trait]: 7, dice: 7 });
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
    await at.refused(score("Lore", 4), "0 to 3");
    await at.refused("/character create name:Cy scores:Might 4", "0 to 3");
  });

  it("makes 4 dice of 1 + Knowledge 1 + Scholar 1 + a book", async () => {
    const at = await solo(SKILLS, score("Knowledge", 1), score("Scholar", 1), "/item add name:book");
    expect(await poolOf(at, "trait:Scholar gear:book")).toEqual({
      Scholar: 3,
      scores: { Knowledge: 1, Scholar: 1 },
      book: 1,
      dice: 4,
    });
  });

  it.each([
    ["Endurance", "Fortitude"],
    ["Swiftness", "Agility"],
    ["Subterfuge", "Subtlety"],
    ["Sage", "Knowledge"],
    ["Recovery", "Medicine"],
    ["Survival", "Medicine"],
  ])("reads %s as %s", async (trait, standIn) => {
    expect(await poolOf(await solo(SKILLS, score(standIn, 2)), `trait:${trait}`)).toEqual({
      [standIn]: 3,
      scores: { [standIn]: 2 },
      dice: 3,
    });
  });

  it.each([
    ["Might", { Might: 5, Athletics: 5, Weaponry: 5, Fortitude: 6 }],
    ["Endurance", { Might: 6, Athletics: 6, Fortitude: 5 }],
    ["Sage", { Knowledge: 5, Lore: 5, Scholar: 5, Medicine: 6 }],
    ["Survival", { Knowledge: 6, Lore: 6, Medicine: 5 }],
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
  expect(await poolOf(at, "trait:Might")).toEqual({ Might: 1, dice: 1 });
  await at.setUp(score("Might", 2), rule("sheet", "traits"));
  expect(await poolOf(at, "trait:Might")).toEqual({ Might: 9, mastered: true, dice: 9 });
  await at.setUp(SKILLS);
  expect(await poolOf(at, "trait:Might")).toEqual({ Might: 3, scores: { Might: 2 }, dice: 3 });
});

describe("an NPC", () => {
  it.each(["traits", "skills"])("rolls its pool for every score that it does not list, under %s", async (sheet) => {
    const at = await solo(rule("sheet", sheet), "/npc create name:Hag pool:6 scores:Might 8, Awareness 0");
    expect(await poolOf(at, "as:Hag trait:Might")).toMatchObject({ dice: 8 });
    expect(await poolOf(at, "as:Hag trait:Awareness")).toMatchObject({ dice: 0 });
    expect(await poolOf(at, "as:Hag trait:Endurance")).toMatchObject({ dice: 6 });
    expect(await poolOf(at, "as:Hag trait:Sage")).toMatchObject({ dice: 6 });
    expect(await poolOf(at, "as:Hag")).toMatchObject({ dice: 6 });
  });

  it.each(["tracks", "physical-track", "life-points"])("drops at 4 damage of any type, under %s", async (health) => {
    const at = await solo(rule("health", health), "/npc create name:Rat");
    const events = await at.happened(
      "/damage target:Rat amount:2",
      "/damage target:Rat amount:1 track:psychological",
      "/damage target:Rat amount:1 track:psychological",
    );
    expect(all("harmed", events).map(({ harm }) => harm.down)).toEqual([false, false, true]);
  });

  it("gains no condition, and no injury from an attack", async () => {
    const at = await party(":as Ann");
    const events = await rolling(at, dice([9, 9], [4, 0]), "/attack target:Ogre pool:9 harm:blunt");
    expect(the("harmed", events)).toMatchObject({ who: { name: "Ogre" }, harm: { amount: 9 } });
    expect(at.character("Ogre")).toMatchObject({ conditions: [], injuries: [] });
  });

  it("has no load", async () => {
    const at = await party();
    expect(await at.setUp("/item add name:Anvil quantity:50 as:Ogre\n/item list as:Ogre")).not.toMatch(
      /Load|weight was/,
    );
  });

  it("takes effects, and fear and injuries when a GM names it", async () => {
    const at = await party("/npc edit name:Ogre pool:9", "/effect add name:Hex modifier:-1 target:Ogre");
    await rolling(at, dice([8, 0], [4, 1]), "/fear intensity:unsettling target:Ogre");
    await rolling(at, NO_DICE, "/injury successes:3 harm:blunt location:arms target:Ogre");
    // 9, less 1 for the effect, 1 for Anxiety and 2 for the arm.
    expect(successesIn(await rolling(at, dice([5, 5]), "/roll trait:Might as:Ogre"))).toEqual([5]);
  });

  it("is not among everyone, nor a player's to name", async () => {
    const at = await party();
    expect(all("track-tested", await at.happened("/fear intensity:unsettling target:everyone"))).toEqual([]);
    const faced = all("track-tested", await at.happened(":press Roll for the rest", ":as Ann"));
    expect(faced).toMatchObject([{ who: { name: "Ann" } }, { who: { name: "Bo" } }]);
    await at.refused("/fear intensity:unsettling target:Ogre", "do not control Ogre");
    await at.refused("/injury successes:4 harm:fire target:Ogre", "do not control Ogre");
  });
});

it("gear does not roll a trait that this kind of sheet lacks", async () => {
  const at = await solo("/item add name:Wand trait:Power", SKILLS);
  await at.refused("/roll gear:Wand", "Say what to roll");
});
