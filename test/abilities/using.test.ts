/** Using abilities, in and out of fights, and those that work by themselves. */
import { describe, expect, it } from "vitest";
import { all, askedOf, buttons, changesIn, dice, menu, NO_DICE, poolOf, rolling, the } from "../rules/support.js";
import { casters, effectsOn, fightIn } from "./support.js";

const ROLL_ALL = "/encounter show\n:press More\n:press Roll for the rest";
const FIREBOLT = "/ability add name:Firebolt does:cost 2 Mana; attack Power; damage 1d6 fire; give Burning as:Ann";

describe("out of a fight", () => {
  it("falls on its user unless a target is named", async () => {
    const at = await casters("/damage amount:3 target:everyone", ":as Ann", "/ability add name:Mend does:heal 1d6");
    expect(changesIn(await rolling(at, ":dice 2", "/use name:mend"))).toEqual([{ Physical: [3, 1] }]);
    await rolling(at, ":dice 6", "/use name:Mend target:Bo");
    expect([at.character("Ann").damage.physical, at.character("Bo").damage.physical]).toEqual([1, 0]);
  });

  it("asks whom, where it would hurt", async () => {
    const at = await casters(":as Ann", "/ability add name:Dart does:damage 2", "/use name:Dart");
    expect(at.character("Ann").damage.physical).toBe(0);
    expect(changesIn(await at.happened(":pick Bo"))).toEqual([{ Physical: [0, 2] }]);
  });

  it("pays first, and refuses before any die falls what cannot be paid or is not one's own", async () => {
    const at = await casters(FIREBOLT, ":as Ann", "/track set name:Mana value:3");
    const events = await rolling(at, dice([4, 0]), "/use name:Firebolt target:Bo");
    expect(events.map(({ type }) => type)).toEqual(["track-changed", "attacked"]);
    await at.refused("/use name:Firebolt target:Bo", "Ann has 1 Mana, and that takes 2.");
    await at.refused("/attack target:Bo gear:Firebolt", "that takes 2");
    await at.setUp(":as Bo");
    await at.refused("/use name:Firebolt as:Ann target:Ogre", "do not control");
  });

  it("goes by a roll's successes, or by what follows on fail", async () => {
    const at = await casters("/damage amount:3 target:Bo", ":as Ann");
    await at.setUp("/ability add name:Mend does:roll Sage need 2; heal 1 per success; on fail self give Shaken");
    await rolling(at, dice([4, 1]), "/use name:Mend target:Bo");
    expect([effectsOn(at, "Ann"), effectsOn(at, "Bo"), buttons(at).includes("Overexert")]).toEqual([
      ["Shaken"],
      [],
      false,
    ]);
    expect(changesIn(await rolling(at, dice([4, 2]), "/use name:Mend target:Bo"))).toEqual([{ Physical: [3, 1] }]);
  });

  it("takes effect once a failure is overexerted, and is paid for once", async () => {
    const at = await casters(":as Ann", "/ability add name:Hex does:cost 1 Mana; roll Power; give Charmed");
    await at.setUp(dice([4, 0]), "/use name:Hex target:Bo", dice([4, 1]));
    expect(changesIn(await at.happened(":press Overexert"))).toEqual([]);
    expect(effectsOn(at, "Bo")).toEqual(["Charmed"]);
  });

  it("adds dice when it is named in gear, which spends a use, or always", async () => {
    const at = await casters(
      ":as Ann",
      "/ability add name:Rage does:+2 Might uses:1",
      "/ability add name:Lucky does:always +1 all",
    );
    expect(await poolOf(at, "trait:Might")).toMatchObject({ Lucky: 1, dice: 5 });
    expect(await poolOf(at, "trait:Might gear:Rage")).toMatchObject({ Rage: 2, dice: 7 });
    await at.refused("/roll trait:Might gear:Rage", "no uses left");
    await at.refused("/use name:Lucky", "works by itself");
  });

  it("calls one fear roll for all its targets, and rolls an NPC's at once", async () => {
    const at = await casters(
      "/ability add name:Howl does:fear horrific as:Ogre",
      "/ability add name:Calm does:immune fear as:Bo",
    );
    expect(await at.setUp("/use name:Howl as:Ogre target:everyone")).toContain("Bo is immune to Fear");
    expect([askedOf(at, "Ann"), askedOf(at, "Bo")]).toEqual([["fear"], []]);
    await at.setUp(":as Ann", "/ability add name:Glare does:fear horrific");
    expect(the("track-tested", await at.happened("/use name:Glare target:Ogre")).who).toMatchObject({ name: "Ogre" });
  });

  it.each([
    ["rest", "/gm rest", "/gm time days:1"],
    ["day", "/gm time days:1", "/session start"],
    ["session", "/session start", "/gm rest days:1"],
    ["encounter", `${fightIn("rounds")}\n/encounter end`, "/session start"],
  ])("has its uses back each %s", async (per, passing, other) => {
    const at = await casters(`/ability add name:Trick text:Ta-da uses:2 per:${per} as:Ann`);
    await at.setUp("/use name:Trick as:Ann", "/use name:Trick as:Ann", other);
    await at.refused("/use name:Trick as:Ann", "no uses left");
    expect(await at.setUp(passing)).toContain("Ann can use Trick again.");
  });

  it("ends a chain of a state that rolls a table that moves a track", async () => {
    const at = await casters(
      "/track create name:Doom",
      "/table create name:Omens",
      ":fill entries:A crow. Does: Doom -9; Doom +1\\nA bell. Does: Doom -9; Doom +1",
    );
    await at.setUp(
      "/track state name:Doom from:1 state:Marked table:Omens",
      "/ability add name:Pry does:Doom +1 as:Ann",
    );
    const events = await at.happened("/use name:Pry as:Ann");
    expect(all("random-table-rolled", events).map(({ text }) => text)).toEqual(
      Array(17).fill(expect.stringMatching(/^A (crow|bell)\.$/)),
    );
    the("chain-cut", events);
  });
});

describe("by initiative", () => {
  const fight = (...lines: string[]) =>
    casters(...lines, fightIn("initiative"), "/encounter order target:Ann initiative:30", "/encounter next");

  it("is on the board's menu, and burns its target round after round", async () => {
    const at = await fight(FIREBOLT);
    await at.setUp(":as Ann", "/encounter show", ":pick Use an ability", ":pick Firebolt");
    expect(menu(at)).toEqual(["Ogre", "Bo"]);
    const events = await rolling(at, `${dice([4, 2], [4, 0])} 5`, ":pick Ogre");
    expect(the("harmed", events).harm.amount).toBe(5);
    const round = await at.happened(":as GM", ...Array(3).fill("/encounter next"));
    expect(the("harmed", round)).toMatchObject({ cause: "Burning", harm: { amount: 1 } });
  });

  it("waits for its user's turn", async () => {
    const at = await fight("/ability add name:Mend does:cost 1 Mana; heal 1 as:Bo");
    await at.setUp(":as Bo\n/damage amount:1");
    await at.refused("/use name:Mend", "not Bo's turn");
  });

  it("is never picked for a hero who only asks to attack", async () => {
    const at = await fight(FIREBOLT);
    await at.setUp(":as Ann", dice([4, 0]), "/use name:Firebolt target:Ogre");
    expect(changesIn(await rolling(at, dice([4, 0]), "/attack target:Ogre"))).toEqual([]);
  });

  it("is one roll and one use against several, who each defend", async () => {
    const at = await fight(
      "/ability add name:Breath does:attack Might; damage 3 fire uses:1 as:Ogre",
      "/ability add name:Salamander does:immune fire as:Bo",
    );
    const events = await rolling(at, dice([4, 1]), "/use name:Breath as:Ogre target:everyone");
    expect(changesIn(events)).toEqual([{ Physical: [0, 3] }]);
    expect(the("immune", events).who).toMatchObject({ name: "Bo" });
  });

  it("keeps an attack's effects while the defence waits, and drops them when it is dodged", async () => {
    const at = await fight(
      "/ability add name:Grab does:attack; no damage; give Grappled; on fail self give Tired as:Ogre",
      "/character set defence:ask as:Ann",
    );
    await at.setUp(dice([4, 1]), "/attack as:Ogre target:Ann", ":as Ann");
    expect(the("effect-gained", (await rolling(at, dice([4, 1]), ":press Dodge")).slice(0, 2)).who).toMatchObject({
      name: "Ogre",
    });
    await at.setUp(":as GM", dice([4, 1]), "/attack as:Ogre target:Ann", ":as Ann");
    expect(changesIn(await rolling(at, NO_DICE, ":press Take it"))).toEqual([]);
    expect(effectsOn(at, "Ann")).toEqual(["Grappled"]);
  });
});

describe("in group rounds", () => {
  it("is an action, and costs nothing if it is withdrawn", async () => {
    const at = await casters(
      "/damage amount:3 target:Ann",
      "/ability add name:Mend does:cost 1 Mana; heal 2 per:round as:Ann",
      fightIn("rounds"),
    );
    expect(changesIn(await at.happened(":as Ann", "/use name:Mend", "/encounter withdraw", "/use name:Mend"))).toEqual(
      [],
    );
    await at.refused("/use name:Mend", "has 1 use left, and that takes 2");
    expect(changesIn(await at.happened(":as GM", "/encounter resolve"))).toEqual([
      { Mana: [5, 4] },
      { Physical: [3, 1] },
    ]);
    await at.setUp(":as Ann", ":press Again", ":as GM", "/encounter resolve");
    expect(at.character("Ann").damage.physical).toBe(0);
  });

  it("is lost if it can no longer be paid for", async () => {
    const at = await casters(
      "/ability add name:Hex does:cost 5 Mana; give Tired as:Ann",
      fightIn("rounds"),
      "/use name:Hex as:Ann target:Bo",
    );
    the("use-lost", await at.happened("/track set name:Mana value:1 target:Ann", "/encounter resolve"));
    expect(effectsOn(at, "Bo")).toEqual([]);
  });

  it("pays as it is rolled, lands as the round is resolved, and burns from the next", async () => {
    const at = await casters(FIREBOLT, fightIn("rounds"), ":as Ann", "/use name:Firebolt target:Ogre");
    expect(changesIn(await rolling(at, dice([4, 1]), "/encounter roll"))).toEqual([{ Mana: [5, 3] }]);
    expect(await at.setUp(":as GM", ":dice 4", "/encounter resolve")).toMatch(
      /Ogre takes 4\n.*hit by Ann's Firebolt · 1d6 rolled 4\n.*Burning/,
    );
    await at.setUp("/encounter declare action:move as:Bo");
    expect(the("harmed", await at.happened("/encounter resolve")).cause).toBe("Burning");
  });

  it("can be thwarted", async () => {
    const at = await casters(
      "/ability add name:Hex does:roll Power; give Charmed as:Ann",
      fightIn("rounds"),
      "/use name:Hex as:Ann target:Bo",
    );
    await at.setUp(
      "/encounter declare action:thwart target:Ann as:Ogre",
      dice([4, 1], [4, 1]),
      ROLL_ALL,
      "/encounter resolve",
    );
    expect(effectsOn(at, "Bo")).toEqual([]);
  });
});

describe.each(["initiative", "rounds"])("an NPC's specials, in %s", (combat) => {
  const SPECIALS = [
    "/ability add name:Fangs does:attack Might; give Poisoned text:Its secret is garlic as:Ogre",
    "/ability add name:Stoneskin does:immune cold; +1 Might; each round heal 1 as:Ogre",
    "/ability add name:Iron gut does:immune poison as:Bo",
  ];
  const land = combat === "rounds" ? [ROLL_ALL, "/encounter resolve"] : [];

  it("apply by themselves, but not to a hero who is immune", async () => {
    const at = await casters(...SPECIALS, fightIn(combat));
    await rolling(at, dice([5, 1]), "/attack as:Ogre target:Ann", ...land);
    the("immune", await rolling(at, dice([5, 1]), "/attack as:Ogre target:Bo", ...land));
    expect([effectsOn(at, "Ann"), effectsOn(at, "Bo")]).toEqual([["Poisoned"], []]);
    expect(await poolOf(at, "trait:Endurance as:Ann")).toMatchObject({ Endurance: 4, Poisoned: -2 });
  });

  it("stay secret until they are seen", async () => {
    const at = await casters(...SPECIALS, fightIn(combat));
    const looks = [
      ":as Ann",
      "/encounter show",
      "/log",
      "/sheet character:Ogre",
      "/ability list as:Ogre",
      "/use name:Fangs",
      "/odds trait:Might enemy:Ogre",
    ];
    const seen = async () =>
      (await at.play(...looks)).replace(/“Fangs”/g, "") + (await at.suggest("use", "name")).join();
    if (combat === "rounds") await at.setUp("/encounter declare action:move as:everyone", "/attack as:Ogre target:Ann");
    expect(await seen()).not.toMatch(/Fangs|Stoneskin|Poisoned|garlic|cold/);
    await at.setUp(":as GM", dice([5, 0]), ...(combat === "rounds" ? land : ["/attack as:Ogre target:Ann"]));
    expect(await seen()).toContain("Fangs");
    expect(await seen()).not.toMatch(/Stoneskin|Poisoned|garlic|cold/);
  });
});

it("leaves what was used up out of a recap's loot", async () => {
  const at = await casters(
    "/session start",
    "/item add name:Tonic quantity:3 does:heal 1 uses:1 as:Ann",
    "/damage amount:1 target:Ann\n/use name:Tonic as:Ann",
  );
  expect(await at.setUp("/session end")).toContain("Tonic ×2");
});

describe("healing that would be wasted", () => {
  it.each([
    ["a potion", "/item add name:Cure does:heal 1d6 uses:1"],
    ["a spell with a cost", "/ability add name:Cure does:cost 2 Mana; roll Sage; heal 1 per success"],
  ])("does not spend %s, until someone is hurt", async (_, line) => {
    const at = await casters(":as Ann", line);
    await at.refused("/use name:Cure", "Ann has nothing for Cure to heal");
    await at.setUp("/damage amount:1");
    await at.refused("/use name:Cure target:Bo", "Bo has nothing for Cure to heal");
    await at.setUp(":dice 5 5 5 5\n/use name:Cure");
    expect(at.character("Ann").damage.physical).toBe(0);
  });

  it("goes by the type of damage that it heals", async () => {
    const at = await casters(":as Ann\n/item add name:Tea does:heal 2 psychological uses:1\n/damage amount:3");
    await at.refused("/use name:Tea", "nothing for Tea to heal");
  });

  it("is spent if it does anything else, as a refusal could betray a secret effect", async () => {
    const at = await casters(":as Ann\n/item add name:Cure does:heal 2; end Poisoned uses:1\n/use name:Cure");
    expect(at.character("Ann").items).toEqual([]);
  });
});
