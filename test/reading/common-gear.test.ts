import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { commonDetails } from "../../src/features/items/common-gear.js";
import { dice, table } from "../support/table.js";

const ada = (...lines) => table(":as Ada", "/character create name:Ada", ...lines);
const withCoin = (...lines) => ada(":as GM", "/workshop add name:Coin", ":as Ada", ...lines);
const loadAfter = async (at, ...lines) => /Ada: Load (\d+)/.exec(await at.setUp(...lines))?.[1];

describe("a name", () => {
  it.each([
    ...[
      "Sword",
      "SWORDS",
      "Rusty long sword",
      "Longsword +1",
      "Sword of the Dawn",
      "Grandfather’s sabre",
      "Knives",
      "Pair of daggers",
      "Battle-axe",
      "Axes",
      "Sword, rusty",
      "Spear",
    ].map((name) => [name, { harm: "edged", weight: 2, ranged: undefined }]),
    ...["Bow", "Elven long bow", "Crossbow (light)", "Revolver"].map((name) => [name, { ranged: true }]),
    ...["Leather armor", "leather ARMOUR", "Studded leather"].map((name) => [name, { armor: 1, weight: 3 }]),
    ...["Chainmail", "Mail", "Coat of mail", "Half-plate armour"].map((name) => [name, { armor: 2, weight: 3 }]),
    ...["Plate", "Suit of plate armour", "Full plate"].map((name) => [name, { armor: 3, weight: 3 }]),
    ...["Arrows", "Crossbow bolts", "Bundle of arrows", "Rubies"].map((name) => [name, { weight: 1, bundle: true }]),
    ["Greatsword", { harm: "edged", weight: 3 }],
    ["Staves", { harm: "blunt" }],
    ["Wooden shield", { armor: 1, weight: 2 }],
  ])("%s is understood", (name, details) => expect(commonDetails(name)).toMatchObject(details));

  it.each([
    "Sword oil",
    "Shield potion",
    "Potion of shield",
    "Scroll: Shield",
    "Scroll (Shield)",
    "Spell - Mage armor",
    "Map to the sword",
    "Armor polish",
    "Bow string",
    "Violin bow",
    "Toy sword",
    "Sword (broken)",
    "Dinner plate",
    "Royal mail",
    "Ace of clubs",
    "Sword and shield",
    "Bow & arrows",
    "Butter knife",
    "Swordfish",
    "Password",
    "Rainbow",
    "Wax",
    "Glue gun",
    "Book about axes",
    "剣",
    "+1",
  ])("%s is no weapon or armour", (name) => {
    const { harm, armor, ranged } = commonDetails(name) ?? {};
    expect([harm, armor, ranged]).toEqual([undefined, undefined, undefined]);
  });

  it("of the list means its own kind, in any case and after any adjective", () => {
    const { kinds } = JSON.parse(readFileSync("games/gear.json", "utf8"));
    for (const { names, weight = 2, harm, armor, bundle } of kinds)
      for (const name of names.split(", "))
        for (const typed of [name, `Fine old ${name}`.toUpperCase()])
          expect(commonDetails(typed), typed).toMatchObject({ weight, harm, armor, bundle });
  });

  it("that ends in oil is never a weapon or armour", () => {
    const words = fc.array(fc.constantFrom("sword", "plate", "armour", "long", "bow", "shield", "rusty"));
    fc.assert(
      fc.property(words, (some) => {
        expect(commonDetails([...some, "oil"].join(" "))).toEqual({ weight: 1 });
      }),
      { seed: 1 },
    );
  });
});

it("says what it assumed, and fights with it", async () => {
  const at = await ada();
  expect(await at.setUp("/item add name:Sword")).toContain("Assumed for Sword: an edged weapon.");
  expect(await at.setUp("/item add name:Leather armour")).toContain("armor 1, weight 3 (heavy)");
  expect(await at.setUp("/item add name:Rope")).not.toContain("Assumed");
  await at.setUp(":as GM", "/npc create name:Rat", "/character set as:Ada defence:best");
  expect(await at.setUp(dice([5, 0]), "/attack as:Ada target:Rat")).toContain("Sword +1");
});

it("lets each typed option win, and assumes the rest", async () => {
  const at = await ada(
    "/item add name:Greatsword harm:blunt",
    "/item add name:Bow ranged:false weight:1",
    "/item add name:Plate armor:0",
    "/item add name:Axe harm:none",
    "/item add name:Locket treasured:true",
  );
  expect(at.character("Ada").items).toMatchObject([
    { harm: "blunt", weight: 3 },
    { harm: "edged", ranged: false, weight: 1 },
    { armor: 0, weight: 3 },
    { name: "Axe" },
    { weight: 2 },
  ]);
  await at.setUp("/item edit name:Bow harm:none");
  expect(at.character("Ada").items.map(({ harm }) => harm)).toEqual([
    "blunt",
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

it("leaves what is already carried as it is", async () => {
  const at = await ada("/item add name:Thing", "/item edit name:Thing rename:Sword");
  expect(await at.setUp("/item add name:sword")).not.toContain("Assumed");
  expect(at.character("Ada").items).toEqual([{ name: "Sword", quantity: 2, weight: 2, bonus: 1, armor: 0 }]);
});

it("understands a list, for a character and for the stash", async () => {
  const at = await ada("/item bulk as:stash", ":fill items:Mace\\n2 shortbows", "/item take name:Mace", "/item bulk");
  const printed = await at.setUp(":fill items:Dagger\\nSabre\\n20 arrows\\n3 idols");
  expect(printed).toContain("Dagger and Sabre: an edged weapon");
  expect(printed).toContain("No weight was given for idols,");
  expect(printed).toContain("Load 13/8");
  expect(at.character("Ada").items[0]).toMatchObject({ name: "Mace", harm: "blunt" });
});

describe("a bundle", () => {
  it("weighs as one light thing, however many join it or leave it", async () => {
    const at = await ada();
    expect(await loadAfter(at, "/item add name:20 arrows")).toBe("1");
    expect(await loadAfter(at, "/item add name:Arrows quantity:10")).toBe("1");
    expect(await loadAfter(at, "/item add name:12 gold pieces")).toBe("2");
    expect(await loadAfter(at, "/item give name:arrows quantity:5 target:stash")).toBe("2");
    expect(await at.setUp("/item list")).toContain("arrows × 25: weight 1 in all");
    expect(await loadAfter(at, "/item edit name:arrows bundle:false")).toBe("26");
  });

  it.each([
    ["name:Arrows quantity:5 weight:1", "5"],
    ["name:20 arrows weight:1", "1"],
    ["name:20 arrows quantity:2", "2"],
    ["name:Teeth quantity:9 weight:1 bundle:true", "1"],
    ["name:3 torches", "6"],
    ["name:10 foot pole", "2"],
    ["name:0 arrows", "1"],
  ])("%s weighs %s", async (options, load) => expect(await loadAfter(await ada(), `/item add ${options}`)).toBe(load));
});

describe("coin", () => {
  it("goes to the Coin track, and back with undo", async () => {
    const at = await withCoin();
    expect(await at.setUp("/item add name:12 gold pieces")).toMatch(
      /Counted as Coin: 12 gold pieces.\s+Ada: Coin 10 → 22/,
    );
    expect(await at.setUp("/undo", "/item bulk", ":fill items:5 gp\\nRope\\nCoins x2")).toContain("Coin 10 → 17");
    expect(at.character("Ada").items).toMatchObject([{ name: "Rope" }]);
    expect(await at.setUp("/item add name:30 gold as:stash")).toContain("Purse 0 → 30");
  });

  it("waits in a stash with no purse, until someone takes it", async () => {
    const at = await withCoin(":as GM", "/track delete name:Purse", "/item add name:30 coins as:stash", ":as Ada");
    expect(await at.setUp("/item take name:coins quantity:20")).toContain("Coin 10 → 30");
    expect(await at.setUp("/item list as:stash")).toContain("coins × 10");
  });

  it.each([
    ["name:2 lucky coins", ""],
    ["name:5 silver pieces", ""],
    ["name:Coin quantity:1 treasured:true", ""],
    ["name:5 gp", "/track edit name:Coin max:12"],
    ["name:5 gp", "/track edit name:Coin secret:true"],
  ])("stays an item with %s %s", async (options, line) => {
    const at = await withCoin(":as GM", line, ":as Ada", `/item add ${options}`);
    expect([at.character("Ada").items.length, at.character("Ada").tracks]).toEqual([1, []]);
  });
});
