import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { usesLeft } from "../../src/rules/things.js";
import { table } from "../support/table.js";

const party = (...lines) =>
  table("/character create name:Ada player:Ada", "/character create name:Bo player:Bo", ":as Ada", ...lines);
const WANDS = "/item add name:Wand does:end Tired uses:3 quantity:2";
const left = (at, name) => at.character(name).items.map((item) => `${item.name} ${usesLeft(item)}`);

describe("an item that does something", () => {
  it("is read back, shown, and used up", async () => {
    const at = await party("/damage amount:5");
    const added = await at.setUp("/item add name:Healing draught does:Heal 1D6 text:Tastes of tar.");
    for (const words of ["When used: 1d6 healing. 1 use.", "Tastes of tar."])
      for (const text of [added, await at.setUp("/item list")]) expect(text).toContain(words);
    expect(await at.setUp("/sheet", ":press Full text")).toContain("Gear Healing draught (1 use)");
    expect(await at.setUp(":dice 4", "/use name:draught")).toContain("Physical 5 → 1");
    expect(at.character("Ada").items).toEqual([]);
  });

  it("is changed, refilled and cleared", async () => {
    const at = await party(WANDS, "/use name:Wand");
    expect(await at.setUp("/item edit name:Wand does:heal 2 text:Oak")).toContain("2 healing. 5 of 6 uses left.");
    await at.setUp("/item edit name:Wand uses:3");
    expect(left(at, "Ada")).toEqual(["Wand 6"]);
    await at.setUp("/item edit name:Wand does:none text:none uses:0");
    expect(at.character("Ada").items).toEqual([{ name: "Wand", weight: 1, quantity: 2, bonus: 1, armor: 0 }]);
  });

  it("comes back in a form with all that was typed, if its line is refused", async () => {
    const at = await party();
    await at.refused(
      "/item add name:Bow does:gvie Poisoned uses:2 quantity:3 ranged:false bonus:-1 trait:Sage as:stash",
      "do not understand",
    );
    await at.setUp(":press Fix it", ":fill does:give Poisoned", "/item take name:Bow");
    expect(at.character("Ada").items).toMatchObject([
      { does: [{ name: "Poisoned" }], uses: 2, quantity: 3, ranged: false, bonus: -1, trait: "Sage" },
    ]);
    await at.refused("/item edit name:bo rename:Viper does:hael 1", "heal 1");
    await at.setUp(":press Fix it", ":fill does:heal 1");
    expect(at.character("Ada").items).toMatchObject([{ name: "Viper", does: [{ do: "heal" }], uses: 2, quantity: 3 }]);
  });

  it("opens in a form, which keeps its uses and clears what is emptied", async () => {
    const at = await party(`${WANDS} text:Oak`, "/use name:Wand", ":as GM");
    expect(await at.setUp("/item edit name:wa as:Ada")).toMatch(/end Tired[\s\S]*Oak/);
    await at.setUp(":fill rename:Rod does:heal 2 text:");
    expect(at.character("Ada").items).toMatchObject([{ name: "Rod", does: [{ amount: 2 }], used: 1 }]);
    expect(at.character("Ada").items[0]?.text).toBeUndefined();
  });

  it("comes in a list too", async () => {
    const at = await party("/item bulk", ":fill items:2 Potions, does: heal 1d6; end Poisoned\\nHorn, 3 uses");
    expect(at.character("Ada").items).toMatchObject([
      { quantity: 2, uses: 1, does: [{ do: "heal" }, { do: "end" }] },
      { uses: 3 },
    ]);
  });

  it("is not taken for a weapon if it heals, or for coin", async () => {
    const at = await party(
      ":as GM",
      "/workshop add name:Coin",
      ":as Ada",
      "/item add name:Staff does:heal 2",
      "/item add name:Dagger does:give Poisoned",
      "/item add name:3 coins uses:1",
    );
    expect(at.character("Ada").items.map(({ harm }) => harm)).toEqual([undefined, "edged", undefined]);
  });

  it("leaves its text in no entry once its writer is forgotten", async () => {
    const at = await party(
      "/item add name:Idol text:Marmalade",
      "/item edit name:Idol text:Quince",
      "/item add name:Idol weight:1",
      "/privacy forget",
      ":press Forget me",
    );
    expect(at.store.db.prepare("SELECT group_concat(doc) FROM entries").pluck().get()).not.toMatch(/Marmalade|Quince/);
  });
});

describe("a stack", () => {
  it("takes only those that do the same", async () => {
    const at = await party("/item add name:Potion does:heal 1", "/item add name:Potion");
    expect(await at.setUp("/item add name:Potion does:heal 2")).toContain("Potion 2 is kept apart from Potion");
    await at.setUp(
      "/item add name:Potion does:heal 2",
      "/item add name:Potion uses:4",
      "/item add name:Potion does:HEAL 1",
    );
    expect(left(at, "Ada")).toEqual(["Potion 3", "Potion 2 2", "Potion 3 4"]);
    await at.setUp(":as Bo", "/item add name:Potion does:heal 2");
    expect(await at.setUp("/item give name:Potion target:Ada")).toContain("as Potion 2");
    expect(left(at, "Ada")[1]).toBe("Potion 2 3");
  });

  it("gives a whole one first, drops the begun one first, and keeps two begun ones apart", async () => {
    const at = await party(WANDS, "/use name:Wand", "/item give name:Wand quantity:1 target:Bo");
    expect([left(at, "Ada"), left(at, "Bo")]).toEqual([["Wand 2"], ["Wand 3"]]);
    await at.setUp(":as Bo", "/use name:Wand", "/item give name:Wand target:Ada", ":as Ada");
    expect(left(at, "Ada")).toEqual(["Wand 2", "Wand 2 2"]);
    await at.setUp("/item add name:Wand", "/item drop name:Wand quantity:1");
    expect(left(at, "Ada")).toEqual(["Wand 3", "Wand 2 2"]);
  });

  it("neither gains nor loses a use by changing hands", async () => {
    const step = fc.record({
      from: fc.constantFrom("Ada", "Bo"),
      pick: fc.nat(),
      does: fc.constantFrom("use", "one", "all", "stash"),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 8 }), async (steps) => {
        const at = await party(WANDS, WANDS, ":as GM");
        let uses = 12;
        for (const { from, pick, does } of steps) {
          const [{ items }, to] = [at.character(from), from === "Ada" ? "Bo" : "Ada"];
          const name = items[pick % items.length]?.name;
          if (!name) continue;
          const give = `/item give name:${name} as:${from} target:`;
          const lines = {
            use: `/use name:${name} as:${from}`,
            one: `${give}${to} quantity:1`,
            all: give + to,
            stash: `${give}stash quantity:1\n/item take name:${name} as:${to}`,
          };
          await at.setUp(lines[does]);
          uses -= +(does === "use");
          expect(
            ["Ada", "Bo"].flatMap((one) => at.character(one).items).reduce((sum, item) => sum + usesLeft(item), 0),
          ).toBe(uses);
        }
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

describe("a state's rule line", () => {
  const frost = (...lines) =>
    party(":as GM", "/track create name:Frost", "/track create name:Doom party:true", ...lines);

  it("lasts and happens, and follows a track that is renamed", async () => {
    const at = await frost();
    expect(
      await at.setUp("/track state name:Frost from:2 state:Numb does:halve Swiftness; damage 2; Doom +1"),
    ).toContain("Numb (half the dice of Swiftness), with 2 physical damage and Doom +1");
    expect(await at.setUp("/track edit name:Doom rename:Winter", "/track add name:Frost amount:2 target:Ada")).toMatch(
      /Physical 0 → 2[\s\S]*Winter 0 → 1/,
    );
    expect(await at.setUp("/roll trait:Swiftness as:Ada")).toContain("Numb −2 → 2 dice");
  });

  it("is edited in a form, by a GM, and comes back if it is refused", async () => {
    const at = await frost();
    await at.refused("/track state name:Frost from:0 state:Cold modifier:-1 trait:Might does:no dodeg", "no dodge");
    expect(await at.setUp(":press Fix it", ":fill does:no dodge")).toContain("From Frost 0: Cold (−1 Might; no Dodge)");
    expect(await at.setUp("/track state name:Frost from:0")).toContain("-1 Might; no dodge");
    expect(await at.setUp(":fill name:Chilled does:-2 all")).toContain("Chilled (−2 to all rolls). It replaces Cold");
    await at.refused("/track state name:Frost from:1 does:no dodge", "state's name too");
    await at.setUp(":as Ada");
    await at.refused("/track state name:Frost from:0", "Only a GM");
  });

  it("cannot name a secret track", async () => {
    const at = await frost("/track create name:Taint secret:true");
    await at.refused("/track state name:Frost from:1 state:Cold does:Taint +1", "do not understand");
  });
});

it("pays a cost down to a track's min", async () => {
  const at = await party(
    ":as GM",
    "/track create name:Mana min:-2",
    ":as Ada",
    "/item add name:Orb does:cost 2 Mana; end Tired",
  );
  expect(await at.setUp("/use name:Orb")).toContain("Mana 0 → −2");
  await at.refused("/use name:Orb", "Ada has −2 Mana");
});
