import { describe, expect, it } from "vitest";
import {
  askedOf,
  buttons,
  changesIn,
  dice,
  diceOf,
  NO_DICE,
  party,
  poolOf,
  rolling,
  SKILLS,
  score,
  solo,
  successesIn,
  the,
} from "./support.js";

const ENDED = "That offer has ended";
const FAIL = `${dice([4, 0])}\n/roll trait:Might`;
/** Fails the second roll too, and loses a die for so many days. */
const lose = (size: number, days = 6) => `${dice([size, 0])} ${days}\n:press Overexert`;

describe("the offer", () => {
  const attacked = (options: string) => `${dice([4, 1])}\n/attack as:Bo target:Ann trait:Might ${options}`;
  const declared = "/encounter start name:Ford\n/encounter declare as:Ann action:task goal:Swim trait:Might";

  it.each([
    ["a failed trait roll", true, "", 0, "/roll as:Ann trait:Might"],
    ["a roll short of its need", true, "", 2, "/roll as:Ann trait:Might need:3"],
    ["a called roll", true, "/gm call trait:Might target:Ann", 0, ":press Roll for the rest"],
    ["an attack with no successes", true, "", 0, "/attack as:Ann target:Bo"],
    ["a group-round action with none", true, declared, 0, "/encounter roll"],
    ["a group-round task with one", true, declared, 1, "/encounter roll"],
    ["a roll that passes", false, "", 1, "/roll as:Ann trait:Might"],
    ["a roll that needs 0", false, "", 0, "/roll as:Ann trait:Might need:0"],
    ["a bare pool", false, "", 0, "/roll as:Ann pool:4"],
    ["an NPC's roll", false, "", 0, "/roll as:Ogre trait:Might"],
    ["a fear roll", false, "", 0, "/fear as:Ann intensity:unsettling"],
    ["a lost challenge", true, "", 0, "/challenge as:Ann trait:Might opposing-dice:4"],
    ["a failed healing", true, "", 0, "/heal as:Ann"],
    ["a healing that leaves a wound", true, "/damage target:Ann amount:2", 1, "/heal as:Ann"],
    ["a healing that leaves none", false, "/damage target:Ann amount:1", 1, "/heal as:Ann"],
    ["a contest between players", false, "/challenge as:Ann trait:Might opponent:Bo", 0, ":press Accept"],
    ["a Power", true, "/ability add as:Ann name:Lift does:roll Power", 1, "/use as:Ann name:Lift"],
    ["an ability that only passes", false, "/ability add as:Ann name:Hint does:roll Sage", 1, "/use as:Ann name:Hint"],
    ["a Dodge", false, attacked(""), 0, ":press Dodge"],
    ["a Counter", false, attacked(""), 0, ":press Counter"],
    ["a Resist", false, attacked("track:psychological"), 0, ":press Resist"],
  ])("on %s: %s", async (_, offered, before, successes, line) => {
    const at = await party(before);
    expect(successesIn(await at.happened(dice([4, successes], [4, 4]), line))[0]).toBe(successes);
    expect(askedOf(at, "Ann").includes("overexert")).toBe(offered);
    // Bo's attack has an offer of its own.
    if (!before.includes("/attack")) expect(buttons(at).includes("Overexert")).toBe(offered);
  });

  it("comes once", async () => {
    const at = await solo(FAIL, lose(4));
    expect(askedOf(at, "Ann")).toEqual([]);
    await at.refused(":press Overexert", ENDED);
  });

  it("ends with that character's next roll, and not with another's", async () => {
    const at = await party(":as Ann", FAIL, ":as Bo", dice([4, 1]), "/roll trait:Might");
    await at.refused(":press Overexert", "not your roll");
    expect(askedOf(at, "Ann")).toEqual(["overexert"]);
    await at.setUp(":as Ann\n/roll pool:1");
    await at.refused(":press Overexert", ENDED);
  });

  it.each([
    ["round", "rounds", "/encounter declare action:move\n/encounter resolve"],
    ["turn", "initiative", "/encounter next"],
  ])("on a /roll ends with the %s", async (_, combat, end) => {
    const at = await solo(`/encounter start name:Ford combat:${combat}\n/encounter join`);
    await at.setUp(combat === "initiative" ? end : "", FAIL, end);
    await at.refused(":press Overexert", ENDED);
  });
});

describe("the second roll", () => {
  it.each([
    ["is of the whole pool", "", dice([6, 0]), "modifier:2", dice([6, 1]), 1],
    ["leaves out Nemesis dice", "/nemesis set name:wolf", dice([6, 0]), "enemy:wolf", dice([4, 1]), 1],
    ["keeps the fewest dice", "/nemesis set name:wolf", dice([2, 0]), "enemy:wolf modifier:-4", dice([1, 1]), 1],
    ["takes the place of a failure", "", dice([4, 2]), "need:3", dice([4, 3]), 3],
    ["explodes", "", dice([4, 0]), "", ":dice 6 1 1 1 5", 2],
    ["stays Mastered", "", dice([4, 0]), "mastered:true", ":dice 4 4 1 1", 2],
  ])("%s, and costs nothing if it passes", async (_, before, first, options, second, total) => {
    const at = await solo(before);
    await rolling(at, first, `/roll trait:Might ${options}`);
    expect(the("overexerted", await rolling(at, second, ":press Overexert"))).toMatchObject({
      total,
      passed: true,
      lost: 0,
    });
    expect(await diceOf(at, "Might")).toEqual({ Might: 4 });
  });

  it("does not add two failures together", async () => {
    const at = await solo(dice([4, 2]), "/roll trait:Might need:3");
    const events = await rolling(at, `${dice([4, 2])} 3`, ":press Overexert");
    expect(the("overexerted", events)).toMatchObject({ total: 2, passed: false, lost: 1, days: 3 });
  });

  it("can rescue an attack, which then asks for a defence", async () => {
    const at = await party(":as Ann", dice([4, 0]), "/attack target:Bo");
    await rolling(at, dice([4, 2]), ":press Overexert");
    expect(changesIn(await rolling(at, NO_DICE, ":as Bo\n:press Take it"))).toEqual([{ Physical: [0, 2] }]);
  });

  it("asks for none if it misses again", async () => {
    const at = await party(":as Ann", dice([4, 0]), "/attack target:Bo", lose(4));
    expect(askedOf(at, "Bo")).toEqual([]);
  });

  it("adds to a hit, against the same defence and the same armor", async () => {
    const at = await party("/npc edit name:Ogre armor:2\n:as Ann", dice([4, 2], [4, 1]), "/attack target:Ogre");
    await rolling(at, dice([4, 3]), ":press Overexert");
    expect(at.character("Ogre").damage.life).toBe(2);
  });

  it("gives an attack one chance of an injury", async () => {
    const injuries = async (first: number) => {
      const at = await party("/character set as:Bo defence:take-it\n:as Ann", dice([4, first]));
      await at.setUp("/attack target:Bo harm:edged location:arms", dice([4, 1]), ":press Overexert");
      return at.character("Bo").injuries.map(({ name }) => name);
    };
    expect([await injuries(2), await injuries(3)]).toEqual([["Deep Cut"], ["Deep Cut"]]);
  });

  it("adds to a healing, on the same track", async () => {
    const at = await solo("/damage amount:3\n/damage amount:3 track:psychological", dice([4, 1]), "/heal");
    expect(changesIn(await rolling(at, dice([4, 2]), ":press Overexert"))).toEqual([{ Physical: [2, 0] }]);
  });

  it("adds to an ability only what goes by successes", async () => {
    const at = await solo("/damage amount:3\n/ability add name:Mend does:roll Sage; heal 1 per success; give Tired");
    await rolling(at, dice([4, 1]), "/use name:Mend");
    const events = await rolling(at, dice([4, 1]), ":press Overexert");
    expect(events.map(({ type }) => type)).toEqual(["overexerted", "healed"]);
    expect(changesIn(events)).toEqual([{ Physical: [2, 1] }]);
  });

  it("adds to a task only the difference", async () => {
    const at = await solo("/encounter start name:Ford combat:initiative\n/encounter join\n/encounter next");
    await at.setUp(
      "/encounter goal name:Gate need:9",
      dice([4, 2], [4, 1]),
      "/roll trait:Sage goal:Gate\n:press Overexert",
    );
    expect(at.encounter().goals[0].value).toBe(3);
  });

  it("asks which, of several on one card", async () => {
    const at = await party(dice([4, 0], [4, 0]), "/gm call trait:Might\n:press Roll for the rest");
    expect(await at.setUp(":press Overexert")).toContain("[ Ann: Might, 0 successes · 80.2% ] [ Bo: Might");
    expect(the("overexerted", await rolling(at, dice([4, 1]), ":press Bo: Might")).who).toMatchObject({ name: "Bo" });
    expect(askedOf(at, "Ann")).toEqual(["overexert"]);
  });

  it("is asked for afresh by a release's wager menu", async () => {
    const at = await solo(FAIL);
    const scope = at.room.inView()[0].buttons[0].customId.split(":")[1];
    const options = [{ label: "2 dice", value: "2" }];
    const menu = { type: 3, custom_id: `1:${scope}:wager:${at.prompts()[0].id}:0:0`, placeholder: "Wager", options };
    at.room.post(at.room.here, {
      content: "Overexert.",
      allowed_mentions: { parse: [] },
      components: [{ type: 1, components: [menu] }],
    });
    expect(await at.happened(":pick 2 dice")).toEqual([]);
    expect(the("overexerted", await rolling(at, dice([4, 1]), ":press Ann: Might")).passed).toBe(true);
  });

  it("is undone like anything else", async () => {
    const at = await solo(FAIL, lose(4), "/undo");
    expect(at.character("Ann")).toMatchObject({ strain: {} });
    expect(askedOf(at, "Ann")).toEqual(["overexert"]);
  });
});

describe("a lost die", () => {
  const twice = () => solo(FAIL, lose(4, 2), dice([3, 0]), "/roll trait:Might", lose(3, 5));

  it("comes back after its own days, and not by healing", async () => {
    const at = await twice();
    await at.setUp("/gm time days:1\n/heal amount:4");
    expect(await diceOf(at, "Might", "Charm")).toEqual({ Might: 2, Charm: 4 });
    await at.setUp("/gm time days:1");
    expect(await diceOf(at, "Might")).toEqual({ Might: 3 });
    expect(the("strain-eased", await at.happened("/gm time days:3")).traits).toEqual(["Might"]);
  });

  it.each(["/gm rest heal:0", "/session start"])("comes back with %s", async (line) => {
    const at = await twice();
    await at.setUp(line);
    expect(await poolOf(at, "trait:Might")).toEqual({ Might: 4, dice: 4 });
  });

  it("has no days while a session runs", async () => {
    const at = await solo("/session start", FAIL);
    await rolling(at, dice([4, 0]), ":press Overexert");
    await at.setUp("/gm time days:30\n/session end");
    expect(await diceOf(at, "Might")).toEqual({ Might: 3 });
    await at.setUp("/session start");
    expect(await diceOf(at, "Might")).toEqual({ Might: 4 });
  });

  it("passes from a skill to its expertises, but not to Fortitude", async () => {
    const at = await solo(SKILLS, score("Might", 3), FAIL, lose(4));
    expect(await diceOf(at, "Weaponry", "Fortitude")).toEqual({ Weaponry: 3, Fortitude: 4 });
  });
});
