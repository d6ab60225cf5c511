/** Fights by MUSE's rules: the three defences, Actions, several targets, tribulations and Recover. */
import { describe, expect, it } from "vitest";
import {
  all,
  askedOf,
  buttons,
  changesIn,
  menu,
  NO_DICE,
  party,
  poolOf,
  rolling,
  rule,
  the,
} from "../rules/support.js";
import type { TestTable } from "../support/table.js";

/** Faces for pools of these sizes with these successes. None is a 1 or a 6, and a 5 succeeds. */
const faces = (...pools: [dice: number, successes: number][]) =>
  `:dice ${pools.flatMap(([dice, wins]) => Array.from({ length: dice }, (_, at) => (at < wins ? 5 : 2))).join(" ")}`;

/** Ann and Bo have 20 Life Points and 4 in every trait, and the Ogre a pool of 4. */
const muse = (...lines: string[]) =>
  party(
    ...["defence muse", "health life-points", "injuries off", "overexertion off"].map((row) =>
      rule(...(row.split(" ") as [string, string])),
    ),
    "/gm adjust target:everyone life-bonus:13",
    ...lines,
  );

/** Ann goes first, then the Ogre, then Bo. */
const fight = (...lines: string[]) =>
  muse(
    ...lines,
    "/encounter start name:Pit combat:initiative\n/encounter add npc:Ogre\n/encounter join as:everyone",
    "/encounter order target:Ann initiative:30\n/encounter order target:Ogre initiative:20\n/encounter order target:Bo initiative:10",
    "/encounter next",
  );

const lost = (at: TestTable, name: string) => at.character(name).damage.life;
const effectsOn = (at: TestTable, name: string) => at.character(name).tribulations.map((one) => one.name);
const NEXT_ROUND = ":as GM\n/encounter next\n/encounter next\n/encounter next";

describe("a defence", () => {
  const CRUSHING = "/ability add name:Heavy hand does:always damage 2 per success with Might as:Bo";

  it.each([
    ["Dodge", 2, 3, ""],
    ["Dodge", 4, 0, ""],
    ["Endure", 4, 2, ""],
    ["Endure", 2, 3, ""],
    ["Counter", 2, 3, ""],
    ["Endure", 4, 3, CRUSHING],
    ["Dodge", 2, 6, CRUSHING],
  ])("of %s with %i against 3 successes leaves %i damage %s", async (defence, successes, damage, talent) => {
    const at = await muse(talent, ":as Bo", faces([4, 3]), "/attack target:Ann", ":as Ann");
    await rolling(at, faces([4, successes]), `:press ${defence}`);
    expect(lost(at, "Ann")).toBe(damage);
  });

  it("of Endure halves 4 damage to 2", async () => {
    const at = await muse(faces([4, 4]), "/attack as:Ogre target:Ann", ":as Ann");
    expect(changesIn(await rolling(at, faces([4, 4]), ":press Endure"))).toEqual([{ "Life Points": [20, 18] }]);
  });

  it("gives a tie to a player against an NPC, and otherwise to the attacker", async () => {
    const at = await muse(faces([4, 2]), "/attack as:Ogre target:Ann", ":as Ann");
    await rolling(at, faces([4, 2]), ":press Dodge");
    await rolling(at, faces([4, 2], [4, 2]), "/attack target:Ogre");
    await at.setUp(faces([4, 2]), "/attack target:Bo", ":as Bo", faces([4, 2]), ":press Dodge");
    expect(["Ann", "Ogre", "Bo"].map((name) => lost(at, name))).toEqual([0, 2, 2]);
  });

  it("shows each choice's chance, a tie included", async () => {
    const at = await muse(rule("dice", "fours"), faces([4, 3]));
    expect(await at.setUp("/attack as:Ogre target:Ann")).toContain("against 3 successes, or take 3 damage");
    expect(buttons(at).slice(0, 3)).toEqual([
      "Dodge · 4 dice · 31.3% to stop it",
      "Endure · 4 dice · 31.3% to halve it",
      "Counter (Might) · 4 dice · 31.3% to turn it",
    ]);
  });

  it("of Counter rolls the best of three traits, and goes back and forth until no damage is left", async () => {
    const at = await muse(
      "/character set trait:Power score:6 as:Ann",
      ":as Bo",
      faces([7, 4]),
      "/attack target:Ann modifier:3 ranged:true",
      ":as Ann",
    );
    expect(the("defended", await rolling(at, faces([6, 5]), ":press Counter"))).toMatchObject({
      turned: 2,
      thrown: { pool: { trait: "Power" } },
    });
    await at.setUp(":as GM", "/effect add name:Keen modifier:4 target:everyone", ":as Bo");
    expect(the("defended", await rolling(at, faces([8, 6]), ":press Counter"))).toMatchObject({
      against: 5,
      turned: 1,
    });
    await at.setUp(":as Ann");
    await rolling(at, faces([10, 7]), ":press Counter");
    expect([lost(at, "Ann"), lost(at, "Bo"), at.prompts()]).toEqual([0, 0, []]);
  });

  it("of Counter with 4 against 3 leaves the attacker facing 1 damage, against 4 successes", async () => {
    const at = await muse(":as Ann");
    await rolling(at, faces([4, 3], [4, 4]), "/attack target:Ogre");
    expect(at.prompts()).toMatchObject([{ kind: "defence", successes: 4, turned: 1 }]);
    await rolling(at, faces([4, 3]), ":press Dodge");
    expect([lost(at, "Ann"), lost(at, "Ogre")]).toEqual([1, 0]);
  });

  it("may be a sure dodge once an encounter, or a block", async () => {
    const at = await fight(
      "/ability add name:Reflexes does:dodge without rolling per:encounter as:Ann",
      "/ability add name:Ward does:block with Power as:Ann",
    );
    await at.setUp(faces([4, 4]), "/attack as:Ogre target:Ann", ":as Ann");
    await rolling(at, NO_DICE, ":press Reflexes");
    await at.setUp(":as GM", faces([4, 1]), "/attack as:Ogre target:Ann", ":as Ann");
    expect(buttons(at).join()).not.toContain("Reflexes");
    await rolling(at, faces([4, 1]), ":press Ward");
    expect(lost(at, "Ann")).toBe(0);
  });
});

it("has armor change rolls and stop no damage, and a ranged attack roll Swiftness", async () => {
  const at = await muse(
    "/item add name:Hauberk armor:2 as:Ann",
    "/item add name:Jerkin armor:1 as:Ann",
    "/character set defence:take-it as:Ann",
  );
  expect(await poolOf(at, "trait:Endurance as:Ann")).toMatchObject({ Hauberk: 2, dice: 6 });
  expect(await poolOf(at, "trait:Swiftness as:Ann")).toMatchObject({ Hauberk: -2, dice: 2 });
  expect(
    the("attacked", await rolling(at, faces([4, 3]), "/attack as:Ogre target:Ann ranged:true")).thrown.pool?.trait,
  ).toBe("Swiftness");
  expect(lost(at, "Ann")).toBe(3);
});

describe("a turn", () => {
  it("has two Actions, shows how many are left, and refuses a player a third", async () => {
    const at = await fight();
    expect(await at.setUp(":as Ann", faces([4, 0]), "/attack target:Ogre")).toContain("1 Action left");
    await at.setUp(":press More");
    await at.refused(":press Move to Far", "1 Action left, and that takes 2");
    expect(await at.setUp(faces([4, 0]), "/heal")).toContain("no Action left");
    await at.refused("/attack target:Ogre", "no Action left");
    await at.setUp(":as GM", faces([4, 0]), "/attack as:Ann target:Ogre", NEXT_ROUND, ":as Ann", ":press More");
    expect(await at.setUp(":press Move to Far")).toContain("no Action left");
  });

  it("lasts past its last Action, so that the roll can still be overexerted", async () => {
    const at = await fight(rule("overexertion", "on"));
    await at.setUp(":as Ann", faces([4, 0], [4, 0]), "/attack target:Ogre\n/attack target:Ogre");
    expect(all("overexerted", await at.happened(":press Overexert"))).toHaveLength(1);
    expect(at.encounter().turn).toEqual([at.character("Ann").id]);
  });

  it("tells a foe's attack once, and its GM only the dice besides", async () => {
    const at = await fight();
    const seen = await at.setUp(":as GM", faces([4, 3]), "/attack as:Ogre target:Ann");
    expect(seen).toContain("│ Behind the screen\n│ Ogre · 3 successes\n│ [5] [5] [5] 2\n");
    expect(seen.match(/Ogre attacks Ann/g)).toHaveLength(1);
  });

  it("still names a hidden attacker and its target to the GM", async () => {
    const at = await fight();
    await at.setUp(":as GM\n/encounter add npc:Lurker pool:4 hidden:true");
    expect(await at.setUp(faces([4, 3]), "/attack as:Lurker target:Ann")).toContain("Lurker attacks Ann");
  });

  it("is shared by those of one side who tie, with no die for it", async () => {
    const at = await fight();
    await at.setUp(
      "/encounter add npc:Rat pool:2",
      ...["Bo", "Ogre", "Rat"].map((name) => `/encounter order target:${name} initiative:30`),
    );
    expect(await poolOf(at, "trait:Might as:Bo")).toMatchObject({ dice: 4 });
    expect(await at.setUp("/encounter next")).toContain("Ogre and Rat, your turn, shared");
  });

  it("can be shared with a partner, for no Action, with dice on one roll a round", async () => {
    const at = await fight(
      "/ability add as:Bo name:Pair does:takes no action; share a turn; self give Paired +2 all once a round for the encounter per:encounter",
    );
    expect(await at.setUp(":as Bo", ":press Pair", ":pick Ann")).toMatch(
      /Ann[^\n]*\n.*2 Actions left[\s\S]*Bo[^\n]*\n.*2 Actions left/,
    );
    const twice = async () => [
      (await poolOf(at, "trait:Might as:Bo")).dice,
      (await poolOf(at, "trait:Might as:Bo")).dice,
    ];
    expect(await twice()).toEqual([6, 4]);
    await at.setUp(":as GM\n/encounter next\n/encounter next");
    expect(await twice()).toEqual([6, 4]);
    await at.setUp("/encounter end");
    expect(effectsOn(at, "Bo")).toEqual([]);
  });
});

describe("several targets", () => {
  const rats =
    "/npc create name:Rat pool:1 health:9\n/encounter start name:Pit combat:initiative\n/encounter add npc:Rat count:3\n/encounter join as:Ann\n/encounter order target:Ann initiative:30";

  it("are the first that a d6 says, who share the damage and each defend", async () => {
    const at = await muse(rats, ":as Ann");
    await rolling(at, `${faces([7, 5])} 2 2 2`, "/attack target:Rat 3, Rat 1, Rat 2 modifier:3");
    expect(["Rat 1", "Rat 2", "Rat 3"].map((name) => lost(at, name))).toEqual([2, 0, 2]);
  });

  it("share a healing roll, which is made once a scene", async () => {
    const at = await muse("/damage amount:5 target:everyone", ":as Ann");
    await rolling(at, `${faces([4, 3])} 6`, "/heal target:Ann, Bo");
    expect([lost(at, "Ann"), lost(at, "Bo")]).toEqual([4, 4]);
    await at.refused("/heal", "once in this scene");
    await at.setUp(":as GM", "/heal as:Ann", "/gm time days:1", ":as Ann", "/heal");
  });
});

describe("a tribulation", () => {
  /** The Ogre puts it on Ann with 3 successes of Power. */
  const imposed = async (name: string) => {
    const at = await fight();
    await at.setUp(faces([4, 3]), `/attack as:Ogre target:Ann trait:Power impose:${name}`, ":as Ann", ":press Take it");
    return at;
  };

  it.each([
    ["Burning", "Swiftness"],
    ["Charmed", "Awareness"],
    ["Tired", "Endurance"],
  ])("is imposed in place of damage: %s by beating %s", async (name, trait) => {
    const at = await fight();
    await at.setUp(":as Ann");
    const resisted = await rolling(at, faces([4, 2], [4, 3]), `/attack target:Ogre impose:${name}`);
    expect([the("defended", resisted).thrown?.pool?.trait, effectsOn(at, "Ogre")]).toEqual([trait, []]);
    await rolling(at, faces([4, 2], [4, 2]), `/attack target:Ogre impose:${name}`);
    expect([effectsOn(at, "Ogre"), lost(at, "Ogre")]).toEqual([[name], 0]);
  });

  it("can be imposed from the board, and with a Power that may", async () => {
    const at = await fight("/ability add as:Ann name:Flame does:attack Power; may impose Burning");
    await at.setUp(":as Ann", ":pick Use an ability", ":pick Flame");
    await rolling(at, faces([4, 2], [4, 0]), ":pick Burning: Ogre");
    await at.setUp(":press More", ":press Attack", ":pick Stunned", ":pick Ogre");
    await rolling(at, faces([4, 2], [4, 0]), ":pick Might");
    expect(effectsOn(at, "Ogre")).toEqual(["Burning", "Stunned"]);
  });

  it.each([
    ["Bleeding", "", 1],
    ["Burning", " 3", 3],
  ])("%s costs a d6 as each turn starts, and more for each other Action", async (name, die, more) => {
    const at = await imposed(name);
    await rolling(at, ":dice 4", NEXT_ROUND, ":as Ann");
    await rolling(at, faces([4, 0]) + die, "/attack target:Ogre");
    await rolling(at, faces([4, 0], [4, 1]), ":press Recover");
    expect([lost(at, "Ann"), effectsOn(at, "Ann")]).toEqual([4 + more, [name]]);
  });

  it("is shaken off against whoever caused it, with a tie for the player", async () => {
    const at = await imposed("Enfeebled");
    expect(await poolOf(at, "trait:Might")).toMatchObject({ Enfeebled: -2 });
    expect(the("recovery-rolled", await rolling(at, faces([4, 2], [4, 2]), ":press Recover"))).toMatchObject({
      thrown: { pool: { trait: "Endurance" } },
      opposing: { pool: { trait: "Power" } },
      shaken: true,
    });
    expect(effectsOn(at, "Ann")).toEqual([]);
  });

  it("needs one success with no causer, fades after five rounds, and can be shaken off from the sheet", async () => {
    const at = await fight("/effect add name:Impaired target:everyone");
    expect(await at.setUp(...Array(4).fill(NEXT_ROUND))).toContain("Impaired: Sight, hearing or voice is gone");
    expect(effectsOn(at, "Ann")).toEqual(["Impaired"]);
    await at.setUp(NEXT_ROUND, "/encounter end", "/effect add name:Frozen target:Ann", ":as Ann", "/sheet");
    await rolling(at, faces([4, 1]), ":press Recover");
    expect([effectsOn(at, "Ann"), effectsOn(at, "Bo")]).toEqual([[], []]);
  });

  it.each([
    ["Frozen", [], "can only Recover"],
    ["Unconscious", [], "can only Recover"],
    ["Grappled", ["Endure"], "can only Recover"],
    ["Charmed", ["Dodge", "Endure"], "cannot attack Ogre"],
    ["Intimidated", ["Dodge", "Endure"], "cannot attack Ogre"],
  ])("%s leaves the defences %j, and the refusal “%s”", async (name, open, refusal) => {
    const at = await imposed(name);
    await at.refused("/attack target:Ogre", refusal);
    await at.setUp(":as GM", faces([name === "Intimidated" ? 6 : 4, 1]), "/attack as:Ogre target:Ann");
    expect(at.script).toEqual([]);
    expect(buttons(at).flatMap((label) => /^(Dodge|Endure|Counter)/.exec(label)?.[0] ?? [])).toEqual(open);
    expect(askedOf(at, "Ann")).toHaveLength(open.length > 0 ? 1 : 0);
  });

  it("Stunned takes the next Action, once", async () => {
    const at = await imposed("Stunned");
    expect(await at.setUp(NEXT_ROUND)).toMatch(/Ann loses 1 Action[\s\S]*1 Action left · /);
    expect(await at.setUp(NEXT_ROUND)).not.toContain("loses");
  });

  it("Poisoned halves Life Points once, and takes 1 from their most each session until it is cured", async () => {
    const at = await muse(
      "/damage amount:1 target:Ann",
      "/effect add name:Poisoned target:Ann",
      "/effect add name:Poisoned target:Ann",
    );
    expect(await at.setUp("/session start", "/sheet character:Ann")).toContain("Life Points 10/19");
    expect(await at.setUp("/effect remove name:Poisoned target:Ann", "/sheet character:Ann")).toMatch(
      /Life Points 1\d\/20/,
    );
  });

  it("Tired halves every trait once, and is rested off in a d6 of rounds", async () => {
    const at = await imposed("Tired");
    await at.setUp("/effect add name:Enfeebled", "/character set trait:Might score:5");
    expect((await poolOf(at, "trait:Might modifier:1")).dice).toBe(4);
    await at.setUp(":press Recover");
    await rolling(at, ":dice 2", ":pick Tired");
    await at.refused("/attack target:Ogre", "cannot attack");
    await at.setUp(NEXT_ROUND, NEXT_ROUND);
    expect(effectsOn(at, "Ann")).toEqual(["Enfeebled"]);
  });

  it("Unconscious is shaken off with a die for each helper", async () => {
    const at = await imposed("Unconscious");
    await at.setUp(":press Recover");
    expect(menu(at)).toEqual(["Unconscious", "Unconscious, with 1 helper"]);
    expect(the("recovery-rolled", await rolling(at, faces([5, 1], [4, 0]), ":pick Unconscious, with 1")).shaken).toBe(
      true,
    );
  });

  it("Intimidated from Fear has the enemy of that roll as its source, and cannot be shaken off", async () => {
    const at = await fight("/gm set-fear target:Ann rating:6");
    await at.setUp(":as Ann", faces([1, 0], [4, 1]), "/fear intensity:unsettling enemy:Ogre");
    await at.refused("/attack target:Ogre", "Intimidated");
    expect(buttons(at)).not.toContain("Recover");
    expect(await poolOf(await at.setUp(":as GM").then(() => at), "trait:Might as:Ogre enemy:Ann")).toMatchObject({
      dice: 6,
    });
  });
});

describe("where health is damage tracks", () => {
  it("Bleeding deals 1 a round from the round after it began, and Recover is a declared action", async () => {
    const at = await party(
      "/encounter start name:Pit\n/encounter add npc:Ogre",
      "/attack as:Ogre target:Ann impose:Bleeding",
    );
    await at.setUp(faces([4, 1]), ":press More", ":press Roll for the rest");
    expect(all("harmed", await at.happened("/encounter resolve"))).toEqual([]);
    await at.setUp(":as Ann", ":press More", ":press Recover", faces([4, 2]), "/encounter roll", ":as GM");
    expect(changesIn(await rolling(at, faces([4, 1]), "/encounter resolve"))).toEqual([{ Physical: [0, 1] }]);
    expect(effectsOn(at, "Ann")).toEqual([]);
  });
});

it("counters with the most dice even where none can win, and has no die for armor that is named", async () => {
  const at = await muse(
    rule("dice", "muse"),
    "/character set trait:Power score:6 as:Ann",
    "/item add name:Hauberk armor:2 as:Ann",
  );
  await at.setUp(faces([9, 9]), "/attack as:Ogre target:Ann pool:9", ":as Ann");
  expect(buttons(at)).toContain("Counter (Power) · 6 dice · 0.0% to turn it");
  expect((await poolOf(at, "trait:Swiftness gear:Hauberk")).dice).toBe(2);
});

it("takes two picks for an attack by someone with two weapons", async () => {
  const at = await fight("/item add name:Sword as:Ann", "/item add name:Bow as:Ann");
  const { thrown } = the("attacked", await rolling(at, faces([5, 0]), ":as Ann", ":pick Ogre", ":pick Bow"));
  expect(thrown.pool?.trait).toBe("Swiftness");
});
