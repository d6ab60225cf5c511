import { describe, expect, it } from "vitest";
import { all, buttons, dice, menu, party, poolOf, poolsIn, rolling, solo, the } from "./support.js";

const CY = ":as Cy\n/character create name:Cy\n:as GM";
const namesOf = (some) => some.map(({ name }) => name);
const resultOf = (events) => {
  const { passed, failed } = the("call-settled", events);
  return { passed: namesOf(passed), failed: namesOf(failed) };
};

describe("a choice of traits", () => {
  it.each([
    ["Might or Swiftness", ["Roll Might", "Roll Swiftness"]],
    ["might/swiftness", ["Roll Might", "Roll Swiftness"]],
    ["Might, Swiftness or Sage", ["Roll Might", "Roll Swiftness", "Roll Sage"]],
    ["mig, swi, OR sage", ["Roll Might", "Roll Swiftness", "Roll Sage"]],
    ["Might or might", ["Roll"]],
  ])("reads %s", async (typed, labels) => {
    const at = await party(`/gm call trait:${typed}`);
    expect(buttons(at).filter((label) => /^Roll(?! for)/.test(label))).toEqual(labels);
  });

  it.each([
    ["Might or Luck", "no trait called “Luck”"],
    ["or", "Name the trait"],
    ["Might/Sage/Charm/Power/Swiftness/Awareness", "at most 5 traits"],
  ])("refuses %s", async (typed, reason) => {
    await (await party()).refused(`/gm call trait:${typed}`, reason);
  });

  it("is made by a button, by typing, or with gear", async () => {
    const at = await party(CY, "/item add name:Rope as:Cy\n/gm call trait:Might or Sage modifier:-1");
    const lines = ":as Ann\n:press Roll Sage\n:as Bo\n/roll trait:Sage\n:as Cy\n:press With gear\n:pick Rope · Sage";
    const sage = { Sage: 4, Modifier: -1 };
    expect(poolsIn(await at.happened(lines))).toMatchObject([sage, sage, { ...sage, Rope: 1 }]);
    expect(at.prompts().filter(({ kind }) => kind === "call")).toEqual([]);
  });

  it("falls on the likeliest trait where nobody chooses", async () => {
    const at = await party("/character set as:Bo trait:Sage score:6");
    const traits = async (lines) => all("rolled", await at.happened(lines)).map(({ trait }) => trait);
    expect(await traits("/gm call trait:Might or Sage\n:press Roll for the rest")).toEqual(["Might", "Sage"]);
    expect(await traits("/gm call trait:Might or Sage quiet:true")).toEqual(["Might", "Sage"]);
  });

  it("is suggested one trait after another", async () => {
    const at = await party();
    expect(await at.suggest("gm call", "trait", { trait: "Might or sw" })).toEqual(["Might or Swiftness"]);
  });
});

describe("helpers on a roll", () => {
  it("add a die each, once, and the odds agree", async () => {
    const at = await party(CY, ":as Ann");
    const printed = await at.setUp("/roll trait:Might helpers:bo; CY, Bo");
    expect(printed).toContain("Ann rolls Might, helped by Bo and Cy");
    expect(printed).toContain("Might 4 · Help +2 → 6 dice");
    expect(await at.setUp("/odds trait:Might helpers:Bo, Cy")).toMatch(/91\.2%[\s\S]*Help \+2 → 6 dice/);
    expect(await poolOf(at, "pool:2 raw:true helpers:Bo")).toEqual({ Pool: 2, Help: 1, dice: 3 });
    expect(await at.suggest("roll", "helpers")).toEqual(["Bo", "Cy"]);
  });

  it("count toward a goal", async () => {
    const at = await party("/campaign set setting:combat value:initiative\n/encounter start name:Gate");
    await at.setUp("/encounter goal name:Winch successes:9\n:as Ann\n:press Join\n:as GM\n:press Begin\n:as Ann");
    const rolled = the("rolled", await at.happened("/roll trait:Might goal:Winch helpers:Bo"));
    expect(rolled).toMatchObject({ helpers: [{ name: "Bo" }], thrown: { pool: { dice: 5 } } });
  });

  it.each([
    ["", "Ann", "Ann is the one who rolls"],
    ["", "Zed", "nobody here called “Zed”"],
    ["", ",", "Name the characters"],
    ["", "Ogre", "Only a GM can have Ogre help"],
    ["/damage target:Bo amount:30", "Bo", "Bo is down"],
    ["/character away as:Bo", "Bo", "Bo is away"],
  ])("after “%s”, cannot be %s", async (line, helpers, reason) => {
    const at = await party(line, ":as Ann");
    await at.refused(`/roll trait:Might helpers:${helpers}`, reason);
    await at.refused(`/odds trait:Might helpers:${helpers}`, reason);
  });

  it("are never hidden, and never more than ten", async () => {
    const at = await party("/encounter start name:Pit\n/encounter add npc:Ogre count:11");
    const ogres = (count) => Array.from({ length: count }, (_, n) => `Ogre ${n + 1}`).join();
    expect(await poolOf(at, `as:Ann trait:Might helpers:${ogres(10)}`)).toMatchObject({ Help: 10 });
    await at.refused(`/roll as:Ann trait:Might helpers:${ogres(11)}`, "at most 10 helpers");
    await at.setUp("/npc create name:Shade hidden:true");
    await at.refused("/roll as:Ann trait:Might helpers:Shade", "Shade is hidden");
  });

  it("lose their names to an erasure", async () => {
    const at = await party(":as Ann\n/roll trait:Might helpers:Bo\n:as Bo\n/privacy forget\n:press Forget me");
    expect(at.store.db.prepare("SELECT group_concat(doc) FROM entries").pluck().get()).not.toMatch(/\bBo\b/);
    expect(await at.setUp(":as Ann\n/log")).toContain("helped by Someone");
  });
});

describe("Help on a call", () => {
  it("takes one tap where one is called, and counts once beside typed helpers", async () => {
    const at = await party(CY, "/gm call trait:Might target:Ann");
    expect(await at.setUp(":as Bo\n:press Help")).toContain("Bo helps Ann");
    await at.refused(":press Help", "Bo has already helped");
    await at.refused(":as Ann\n:press Help", "Ann is the only one left");
    await at.refused(":as Dee\n:press Help", "no character to help with");
    expect(await at.setUp(":as Ann\n/roll trait:Might helpers:Bo, Cy")).toContain("Help +2 → 6 dice");
  });

  it("asks whom, and gives the die to them alone", async () => {
    const at = await party(CY, "/gm call trait:Might\n:as Cy\n:press Help");
    expect(menu(at)).toEqual(["Ann", "Bo"]);
    const pools = poolsIn(await at.happened(":pick Bo\n:as GM\n:press Roll for the rest"));
    expect(pools.map(({ dice }) => dice)).toEqual([4, 5, 4]);
  });

  it("is refused for someone who has since rolled", async () => {
    const at = await party(CY, "/gm call trait:Might\n:as Cy\n:press Help\n:as Bo\n:press Roll\n:as Cy");
    await at.refused(":pick Bo", "already rolled");
  });

  it.each([
    ["undone", ":as Bo\n/undo"],
    ["down", ":as GM\n/damage target:Bo amount:30"],
    ["deleted", ":as GM\n/character delete name:Bo"],
  ])("gives nothing once the helper is %s", async (_, lines) => {
    const at = await party("/gm call trait:Might target:Ann\n:as Bo\n:press Help", lines);
    expect(poolsIn(await at.happened(":as Ann\n:press Roll"))).toEqual([{ Might: 4, dice: 4 }]);
  });

  it("is not offered where nobody could give it", async () => {
    expect(buttons(await solo("/gm call trait:Might"))).not.toContain("Help");
  });
});

describe("the group's result", () => {
  it("comes with the last roll, and counts NPCs", async () => {
    const at = await party(dice([4, 1]), "/gm call trait:Might target:everyone, Ogre");
    expect(all("call-settled", await rolling(at, dice([4, 0]), ":as Ann\n:press Roll"))).toEqual([]);
    const printed = await at.setUp(dice([4, 2]), ":as Bo\n/roll trait:Might");
    expect(printed).toMatch(/answers the GM's call\.\n\n│ 2 of 3 passed\n│ Ogre and Bo passed\. Ann failed\./);
  });

  it("is left out of a call on one", async () => {
    const at = await party("/gm call trait:Might target:Ann");
    expect(all("call-settled", await at.happened(":press Roll"))).toEqual([]);
  });

  it("follows an Overexert, an undo and a deletion", async () => {
    const at = await party(CY, "/gm call trait:Might", dice([4, 0], [4, 1], [4, 1], [4, 1]));
    await at.setUp(":as Ann\n:press Roll\n:press Overexert\n:as Cy\n:press Roll");
    await at.setUp(":as GM\n/character delete name:Cy\n:as Bo\n:press Roll\n:as GM\n/undo");
    const events = await rolling(at, dice([4, 0]), ":as Bo\n:press Roll");
    expect(resultOf(events)).toEqual({ passed: ["Ann"], failed: ["Bo"] });
  });

  it("of a secret call is for GMs alone", async () => {
    const at = await party("/gm call trait:Might secret:true", dice([4, 0], [4, 1]), ":as Ann\n:press Roll");
    expect(await at.setUp(":as Bo\n:press Roll\n:press Show me\n/log")).not.toMatch(/passed|failed|Fail/);
    expect(await at.setUp(":as GM\n:press Show me")).toContain("Bo passed. Ann failed.");
  });

  it("does not name a hidden NPC to the table", async () => {
    const at = await party("/npc create name:Shade hidden:true\n/gm call trait:Might target:Ann, Shade");
    const printed = await at.setUp(":as Ann\n:press Roll\n/log");
    expect(printed).toMatch(/passed[\s\S]*Something/);
    expect(printed).not.toContain("Shade");
  });
});
