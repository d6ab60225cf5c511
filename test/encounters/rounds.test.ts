import { describe, expect, it } from "vitest";
import { dice, table } from "../support/table.js";

const fight = (...more: string[]) =>
  table(
    ":as Ada\n/character create name:Ada\n:as Bo\n/character create name:Bo\n:as GM",
    "/npc create name:Ogre pool:4 health:6 actions:3",
    "/encounter start name:Bridge\n/encounter join as:everyone\n/encounter add npc:Ogre",
    ...more,
  );

it("plays the printed example exactly", async () => {
  const at = await table(
    "/campaign preset name:anywhere",
    ":as Dahlia\n/character create name:Dahlia scores:Knowledge 1, Scholar 1\n/item add name:book",
    ":as Eileen\n/character create name:Eileen scores:Agility 1, Acrobatics 1\n/item add name:rope",
    ":as Frederick\n/character create name:Frederick scores:Might 1, Weaponry 1\n/item add name:sword",
    ":as GM\n/npc create name:Shade pool:5 track:psychological\n/encounter start name:Portal\n/encounter add npc:Shade",
    ":as Dahlia\n/encounter declare action:task goal:Close the portal trait:Scholar gear:book",
    ":as Eileen\n/encounter declare action:thwart target:Shade trait:Acrobatics gear:rope",
    ":as Frederick\n/encounter declare action:thwart target:Shade trait:Weaponry gear:sword",
    ":as GM\n/encounter declare action:attack target:Dahlia as:Shade",
  );
  const rolled = await at.setUp(dice([4, 2], [4, 2], [4, 0], [5, 3]), "/encounter roll");
  for (const sum of [
    "Scholar 3 (1 + Knowledge 1 + Scholar 1) · book +1",
    "Acrobatics 3 (1 + Agility 1 + Acrobatics 1) · rope +1",
    "Weaponry 3 (1 + Might 1 + Weaponry 1) · sword +1",
  ])
    expect(rolled).toContain(`${sum} → 4 dice`);
  const resolved = await at.setUp("/encounter resolve");
  expect(resolved).toContain("Close the portal 0 → 2");
  expect(resolved).toContain("Eileen thwarts Shade, and cancels 2 successes");
  expect(resolved).toContain("Dahlia takes 1 damage: Psychological 0 → 1");
});

describe("thwarts", () => {
  it("add up, and cancel attacks first and then the rest, each in the order declared", async () => {
    const at = await fight(
      "/encounter declare action:task goal:Gate as:Ogre",
      "/attack as:Ogre target:Ada\n/attack as:Ogre target:Bo",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm\n/encounter declare action:thwart target:Ogre as:Bo trait:Charm",
    );
    const story = await at.setUp(dice([4, 3], [4, 2], [4, 2], [4, 3], [4, 2]), "/encounter roll\n/encounter resolve");
    expect(story).toContain("Ogre tries to attack Ada, and is stopped by Ada");
    expect(story).toContain("Ogre tries to attack Bo, and is stopped by Ada and Bo");
    expect(story).toContain("Gate 0 → 2");
  });

  it("cannot be thwarted, and lose their spare successes", async () => {
    const at = await fight(
      "/encounter declare action:thwart target:Ada as:Ogre\n/attack as:Ogre target:Bo",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm\n/attack as:Bo target:Ogre",
    );
    const story = await at.setUp(dice([4, 4], [4, 1], [4, 3], [4, 2]), "/encounter roll\n/encounter resolve");
    expect(story).toContain("Ogre thwarts Ada, but there is nothing left to cancel");
    expect(story).toContain("Ada thwarts Ogre, and cancels 1 success.");
    expect(story).toContain("Ogre takes 2 damage");
  });

  it("leave the injury to the successes that were rolled", async () => {
    const at = await fight(
      "/attack as:Ogre target:Ada harm:blunt location:legs",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm",
    );
    const story = await at.setUp(dice([4, 4], [4, 3]), "/encounter roll\n/encounter resolve");
    expect(story).toMatch(/Physical 0 → 1[\s\S]*Broken Bone to the legs, for 8 days/);
  });

  it.each([
    [5, "thwart target:Ogre trait:Swiftness", "counts as a Dodge"],
    [9, "thwart target:Ogre trait:Might", "counts as a Counter"],
    [13, "move", "Immobilized"],
  ])("or moves are barred by %i things to carry: %s", async (quantity, action, why) => {
    const at = await fight(
      `:as Ada\n/item add name:Rock quantity:${quantity - 1}`,
      `/encounter declare action:${action}`,
      "/item add name:Rock",
    );
    expect(await at.refused(`/encounter declare action:${action}`)).toContain(why);
  });
});

it("lets someone who falls this round still act in it", async () => {
  const at = await fight("/attack as:Ada target:Ogre pool:6\n/attack as:Ogre target:Ada");
  const story = await at.setUp(dice([6, 6], [4, 2]), "/encounter roll\n/encounter resolve");
  expect(story).toMatch(/Ogre is down[\s\S]*Ada takes 2 damage/);
});

it("holds each to their number of actions, and lets the Environment always act", async () => {
  const at = await fight(":as Ada", "/encounter declare action:move", "/encounter declare action:other note:shouts");
  expect(await at.refused("/encounter declare action:move")).toContain("2 actions a round");
  expect(await at.refused("/encounter declare action:move as:Environment")).toContain("Only a GM");
  await at.setUp(":as GM");
  expect(await at.refused("/encounter declare action:attack target:Bo as:environment")).toContain("pool:5");
  const story = await at.setUp(
    "/attack target:Bo as:Environment pool:3",
    dice([3, 2]),
    "/encounter roll\n/encounter resolve",
  );
  expect(story).toContain("Environment hits Bo with 2 successes");
});

it("closes a character's declarations once its dice are seen, except to the GM and to a Bond's aid", async () => {
  const at = await fight(":as Ada\n/bond set name:Bo\n/attack target:Ogre", dice([4, 1]), "/encounter roll");
  for (const line of ["declare action:move", "withdraw", "amend modifier:3"])
    expect(await at.refused(`/encounter ${line}`)).toContain("dice have fallen");
  expect(await at.setUp("/bond aid", "/encounter declare action:thwart target:Ogre trait:Charm")).toContain(
    "as a Bond's aid",
  );
  expect(await at.refused("/bond aid")).toContain("already aided");
  expect(await at.setUp(":as GM", "/encounter amend as:Ada number:1 modifier:2", "/encounter roll")).toContain(
    "Might 4 · Modifier +2 → 6 dice",
  );
});

it("does not bring a spent aid back with a new Bond, or by leaving and rejoining", async () => {
  const at = await fight(
    ":as Ada\n/bond set name:Bo\n/bond aid",
    "/bond set name:The Queen\n/encounter remove\n/encounter join",
  );
  expect(await at.refused("/bond aid")).toContain("already aided");
  expect(await at.setUp(":as GM\n/encounter end\n/encounter start name:Next\n:as Ada\n/bond aid")).toContain(
    "rushes to aid",
  );
});

it("lets Overexertion rescue an action until the round ends", async () => {
  const at = await fight(
    "/attack as:Ada target:Ogre\n/attack as:Bo target:Ogre",
    dice([4, 0], [4, 0]),
    "/encounter roll",
  );
  await at.setUp(":as Ada\n:press Overexert", dice([2, 2]), ":pick 2 dice");
  expect(await at.setUp(":as GM\n/encounter resolve")).toContain("Ada hits Ogre with 2 successes");
  await at.setUp(":as Bo");
  expect(await at.refused(":press Overexert")).toContain("offer has ended");
});

it("warns of unrolled actions before resolving", async () => {
  const at = await fight("/attack as:Ada target:Ogre");
  expect(await at.setUp(":press Resolve")).toContain("Not rolled yet: Ada");
  expect(await at.setUp(":press Resolve anyway")).toMatch(/Ada never rolled[\s\S]*Round 2/);
  expect(await at.refused("/encounter resolve")).toContain("Nobody has declared");
});

it("runs effects down by rounds", async () => {
  const at = await fight("/effect add name:Blessed modifier:1 rounds:2 target:Ada");
  const round = "/encounter declare action:move as:Ada\n/encounter resolve";
  expect(await at.setUp(round, "/roll trait:Might as:Ada")).toContain("Blessed +1");
  expect(await at.setUp(round)).toContain("Blessed ends for Ada");
});

it("waits on a borrower for a lent character, and on nobody for one who is away", async () => {
  const at = await fight(":as Bo\n/character away", ":as Ada\n/encounter declare action:move");
  expect(await at.setUp("/encounter show")).toContain("Waiting on the GM");
  await at.setUp(":as Bo\n/character lend member:Cy", ":as Cy\n/attack as:Bo target:Ogre");
  expect(await at.setUp(":as GM\n/attack as:Ogre target:Bo")).toContain("Bo, your roll. @Cy");
});

it("keeps two encounters of one campaign apart", async () => {
  const at = await fight("/encounter start name:Cellar\n/encounter add npc:Ogre", "/damage amount:6 target:Ogre");
  expect(await at.setUp("/encounter show")).toContain("Health 0/6");
  expect(await at.setUp(":in Bridge\n/encounter show")).toContain("Health 6/6");
  await at.setUp(":in table");
  expect(await at.refused("/encounter next")).toContain("Several encounters are running: Bridge and Cellar");
});

describe("what a GM might miss", () => {
  const brawl = (...lines: string[]) =>
    table(
      "/npc create name:Orc health:1\n/encounter start name:Ford\n/encounter add npc:Orc count:2",
      ":as Ada\n/character create name:Ada\n/encounter join",
      ...lines,
    );

  it("names those who have declared nothing, and says when no opponent stands", async () => {
    const at = await brawl("/attack target:Orc 1\n/attack target:Orc 2\n:as GM\n/attack as:Orc 1 target:Ada");
    expect(await at.setUp(dice([4, 1], [4, 1], [4, 0]), ":press Roll for the rest")).toContain(
      "Nothing is declared for Orc 2.",
    );
    expect(await at.setUp(":press Resolve")).toContain("Every opponent in sight is down.");
  });

  it.each(["/encounter remove", "/character retire", "/character delete name:Ada"])(
    "refuses %s as a way out of a bad roll",
    async (line) => {
      const at = await brawl("/attack target:Orc 1\n:press Roll");
      expect(await at.refused(line)).toContain("Dice have fallen");
    },
  );

  it("declares an attack on a combatant that is typed outside the thread", async () => {
    const at = await brawl(":in table");
    expect(await at.setUp("/attack target:Orc 1")).toContain("Ada will attack Orc 1");
  });

  it("takes a mook's plain name for the one that still stands", async () => {
    const at = await brawl(":as GM\n/damage amount:1 target:Orc 1\n:as Ada");
    expect(await at.setUp("/attack target:orc")).toContain("will attack Orc 2");
  });

  it("calls a player to roll again when their pool is amended", async () => {
    const at = await brawl("/attack target:Orc 1", dice([4, 3]), ":press Roll\n:as GM\n/attack as:Orc target:Ada");
    expect(await at.setUp("/encounter amend as:Ada modifier:1")).toMatch(/in place of the roll of 3 successes.*@Ada/s);
  });

  it("finds a goal by its words, and says when a task sets a new one", async () => {
    const at = await brawl(":as GM\n/encounter goal name:Bar the door need:4\n:as Ada");
    const task = "/encounter declare action:task trait:Sage goal:";
    expect(await at.setUp(`${task}bar door`)).toContain("will work on Bar the door");
    expect(await at.setUp(`${task}Ring the bell`)).toContain("New goal: Ring the bell");
  });
});
