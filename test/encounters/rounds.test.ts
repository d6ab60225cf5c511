import { describe, expect, it } from "vitest";
import { logged, logOf, named, ofType } from "../support/events.js";
import { dice, table } from "../support/table.js";

const fight = (...more: string[]) =>
  table(
    ":as Ada\n/character create name:Ada\n:as Bo\n/character create name:Bo\n:as GM",
    "/npc create name:Ogre pool:4 health:6 actions:3",
    "/encounter start name:Bridge\n/encounter join as:everyone\n/encounter add npc:Ogre",
    ...more,
  );

const ROUND = "/encounter roll\n/encounter resolve";
const harmTo = (name: string, amount: number) => ({ who: named(name), harm: { amount } });
const attackOn = (name: string) => ({ kind: "attack", target: named(name) });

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
  const rolled = await logged(at, "action-rolled", dice([4, 2], [4, 2], [4, 0], [5, 3]), "/encounter roll");
  const sum = (skill: string, trait: string, gear: string) => ({
    trait,
    start: 3,
    scores: [
      { name: skill, dice: 1 },
      { name: trait, dice: 1 },
    ],
    parts: [{ name: gear, dice: 1 }],
    dice: 4,
  });
  expect(rolled.map(({ thrown }) => thrown.pool)).toMatchObject([
    sum("Knowledge", "Scholar", "book"),
    sum("Agility", "Acrobatics", "rope"),
    sum("Might", "Weaponry", "sword"),
    { dice: 5 },
  ]);
  const resolved = await at.happened("/encounter resolve");
  expect(at.encounter().goals).toEqual([{ name: "Close the portal", value: 2 }]);
  expect(ofType(resolved, "action-resolved")).toMatchObject([
    { who: named("Eileen"), deed: { kind: "thwart", target: named("Shade") }, rolled: 2, left: 0 },
    { who: named("Frederick"), rolled: 0 },
    { who: named("Dahlia"), left: 2 },
    { who: named("Shade"), rolled: 3, left: 1, thwartedBy: [named("Eileen")] },
  ]);
  expect(ofType(resolved, "harmed")).toMatchObject([harmTo("Dahlia", 1)]);
  expect(at.character("Dahlia").damage).toMatchObject({ physical: 0, psychological: 1 });
});

describe("thwarts", () => {
  it("add up, and cancel attacks first and then the rest, each in the order declared", async () => {
    const at = await fight(
      "/encounter declare action:task goal:Gate as:Ogre",
      "/attack as:Ogre target:Ada\n/attack as:Ogre target:Bo",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm\n/encounter declare action:thwart target:Ogre as:Bo trait:Charm",
    );
    const resolved = await logged(at, "action-resolved", dice([4, 3], [4, 2], [4, 2], [4, 3], [4, 2]), ROUND);
    expect(resolved.filter(({ deed }) => deed.kind === "attack")).toMatchObject([
      { deed: attackOn("Ada"), left: 0, thwartedBy: [named("Ada")] },
      { deed: attackOn("Bo"), left: 0, thwartedBy: [named("Ada"), named("Bo")] },
    ]);
    expect(at.encounter().goals).toEqual([{ name: "Gate", value: 2 }]);
  });

  it("cannot be thwarted, and lose their spare successes", async () => {
    const at = await fight(
      "/encounter declare action:thwart target:Ada as:Ogre\n/attack as:Ogre target:Bo",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm\n/attack as:Bo target:Ogre",
    );
    const events = await at.happened(dice([4, 4], [4, 1], [4, 3], [4, 2]), ROUND);
    expect(ofType(events, "action-resolved").filter(({ deed }) => deed.kind === "thwart")).toMatchObject([
      { who: named("Ogre"), rolled: 4, left: 4, thwartedBy: [] },
      { who: named("Ada"), rolled: 3, left: 2, thwartedBy: [] },
    ]);
    expect(ofType(events, "harmed")).toMatchObject([harmTo("Ogre", 2)]);
  });

  it("leave the injury to the successes that were rolled", async () => {
    const at = await fight(
      "/attack as:Ogre target:Ada harm:blunt location:legs",
      "/encounter declare action:thwart target:Ogre as:Ada trait:Charm",
    );
    await at.setUp(dice([4, 4], [4, 3]), ROUND);
    expect(at.character("Ada")).toMatchObject({
      damage: { physical: 1 },
      injuries: [{ name: "Broken Bone", location: "legs", days: 8 }],
    });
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
    await at.refused(`/encounter declare action:${action}`, why);
  });

  it.each([
    [4, ["Swiftness", "Might", "Charm"]],
    [5, ["Might", "Charm"]],
    [9, ["Charm"]],
  ])("are offered only the traits that %i things to carry leave open", async (quantity, open) => {
    const at = await fight(`:as Ada\n/item add name:Rock quantity:${quantity}`, ":press More", ":press Declare");
    const menu = await at.setUp(":press Thwart", ":pick Ogre");
    expect(["Swiftness", "Might", "Charm"].filter((trait) => menu.includes(trait))).toEqual(open);
  });
});

it("lets someone who falls this round still act in it", async () => {
  const at = await fight("/attack as:Ada target:Ogre pool:6\n/attack as:Ogre target:Ada");
  expect(await logged(at, "harmed", dice([6, 6], [4, 2]), ROUND)).toMatchObject([
    { who: named("Ogre"), harm: { down: true } },
    harmTo("Ada", 2),
  ]);
});

it("holds each to their number of actions, and lets the Environment always act", async () => {
  const at = await fight(":as Ada", "/encounter declare action:move", "/encounter declare action:other note:shouts");
  await at.refused("/encounter declare action:move", "2 actions a round");
  await at.refused("/encounter declare action:move as:Environment", "Only a GM");
  await at.setUp(":as GM");
  await at.refused("/encounter declare action:attack target:Bo as:environment", "pool:5");
  expect(
    await logged(at, "action-resolved", "/attack target:Bo as:Environment pool:3", dice([3, 2]), ROUND),
  ).toMatchObject([
    { deed: { kind: "move" } },
    { deed: { kind: "other" } },
    { who: { is: "environment" }, deed: attackOn("Bo"), left: 2 },
  ]);
});

it("closes a character's declarations once its dice are seen, except to the GM and to a Bond's aid", async () => {
  const at = await fight(":as Ada\n/bond set name:Bo\n/attack target:Ogre", dice([4, 1]), "/encounter roll");
  for (const line of ["declare action:move", "withdraw", "amend modifier:3"])
    await at.refused(`/encounter ${line}`, "dice have fallen");
  expect(
    await logged(at, "declared", "/bond aid", "/encounter declare action:thwart target:Ogre trait:Charm"),
  ).toMatchObject([{ who: named("Ada"), aid: true }]);
  await at.refused("/bond aid", "already aided");
  const [again] = await logged(
    at,
    "action-rolled",
    ":as GM\n/encounter amend as:Ada number:1 modifier:2\n/encounter roll",
  );
  expect(again?.thrown.pool).toMatchObject({
    trait: "Might",
    start: 4,
    parts: [{ name: "Modifier", dice: 2 }],
    dice: 6,
  });
});

it("does not bring a spent aid back with a new Bond, or by leaving and rejoining", async () => {
  const at = await fight(
    ":as Ada\n/bond set name:Bo\n/bond aid",
    "/bond set name:The Queen\n/encounter remove\n/encounter join",
  );
  await at.refused("/bond aid", "already aided");
  expect(
    await logged(at, "bond-aided", ":as GM\n/encounter end\n/encounter start name:Next\n:as Ada\n/bond aid"),
  ).toMatchObject([{ who: named("Ada"), bond: named("The Queen") }]);
});

it("lets Overexertion rescue an action until the round ends", async () => {
  const at = await fight(
    "/attack as:Ada target:Ogre\n/attack as:Bo target:Ogre",
    dice([4, 0], [4, 0]),
    "/encounter roll",
  );
  await at.setUp(dice([4, 2]), ":as Ada\n:press Overexert");
  expect(await logged(at, "action-resolved", ":as GM\n/encounter resolve")).toMatchObject([
    { who: named("Ada"), deed: attackOn("Ogre"), left: 2 },
    { who: named("Bo"), left: 0 },
  ]);
  await at.setUp(":as Bo");
  await at.refused(":press Overexert", "offer has ended");
});

it("warns of unrolled actions before resolving", async () => {
  const at = await fight("/attack as:Ada target:Ogre");
  expect(await at.setUp(":press Resolve")).toMatch(/Ada.*Resolve anyway/s);
  expect(at.encounter().round).toBe(1);
  expect(await logged(at, "action-unrolled", ":press Resolve anyway")).toMatchObject([{ who: named("Ada") }]);
  expect(at.encounter().round).toBe(2);
  await at.refused("/encounter resolve", "Nobody has declared");
});

it("runs effects down by rounds", async () => {
  const at = await fight("/effect add name:Blessed modifier:1 rounds:2 target:Ada");
  const round = "/encounter declare action:move as:Ada\n/encounter resolve";
  expect(await logged(at, "rolled", round, "/roll trait:Might as:Ada")).toMatchObject([
    { thrown: { pool: { parts: [{ name: "Blessed", dice: 1 }] } } },
  ]);
  expect(await logged(at, "effects-ended", round)).toMatchObject([
    { who: named("Ada"), names: ["Blessed"], by: "round" },
  ]);
  expect(at.character("Ada").tribulations).toEqual([]);
});

it("waits on a borrower for a lent character, and on nobody for one who is away", async () => {
  const at = await fight(":as Bo\n/character away", ":as Ada\n/encounter declare action:move");
  expect(await at.setUp("/encounter show")).toMatch(/Waiting on the GM/i);
  await at.setUp(":as Bo\n/character lend member:Cy", ":as Cy\n/attack as:Bo target:Ogre");
  const called = await at.setUp(":as GM\n/attack as:Ogre target:Bo");
  expect([at.encounter().phase, called.includes("@Cy"), called.includes("@Bo")]).toEqual(["roll", true, false]);
});

it("keeps two encounters of one campaign apart", async () => {
  const at = await fight("/encounter start name:Cellar\n/encounter add npc:Ogre", "/damage amount:6 target:Ogre");
  const damageIn = (name: string) => at.dump()[`characters/${at.encounter(name).places.at(-1)?.id}`].damage.life;
  expect([damageIn("Cellar"), damageIn("Bridge")]).toEqual([6, 0]);
  await at.setUp(":in table");
  await at.refused("/encounter next", "Several encounters are running: Bridge and Cellar");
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
      await at.refused(line, "Dice have fallen");
    },
  );

  it("declares an attack on a combatant that is typed outside the thread", async () => {
    const at = await brawl(":in table");
    expect(await logged(at, "declared", "/attack target:Orc 1")).toMatchObject([
      { who: named("Ada"), deed: attackOn("Orc 1") },
    ]);
  });

  it("takes a mook's plain name for the one that still stands", async () => {
    const at = await brawl(":as GM\n/damage amount:1 target:Orc 1\n:as Ada");
    expect(await logged(at, "declared", "/attack target:orc")).toMatchObject([{ deed: attackOn("Orc 2") }]);
  });

  it("calls a player to roll again when their pool is amended", async () => {
    const at = await brawl("/attack target:Orc 1", dice([4, 3]), ":press Roll\n:as GM\n/attack as:Orc target:Ada");
    expect(await at.setUp("/encounter amend as:Ada modifier:1")).toContain("@Ada");
    expect(ofType(logOf(at).at(-1).events, "roll-voided")).toMatchObject([{ who: named("Ada"), successes: 3 }]);
    expect(at.encounter().actions[0].successes).toBeUndefined();
  });

  it("finds a goal by its words, and says when a task sets a new one", async () => {
    const at = await brawl(":as GM\n/encounter goal name:Bar the door need:4\n:as Ada");
    const task = "/encounter declare action:task trait:Sage goal:";
    expect(await at.happened(`${task}bar door`)).toMatchObject([{ type: "declared", deed: { goal: "Bar the door" } }]);
    expect(await logged(at, "goal-declared", `${task}Ring the bell`)).toMatchObject([{ name: "Ring the bell" }]);
  });
});
