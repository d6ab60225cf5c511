/** The rule line: what it reads, what it refuses, and that it can be read back. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/rules/refusal.js";
import { familiesOf } from "../../src/rules/rule-line/examples.js";
import { explain } from "../../src/rules/rule-line/explain.js";
import { readLine } from "../../src/rules/rule-line/read.js";
import type { Owner, Vocabulary } from "../../src/rules/rule-line/vocabulary.js";
import { writeLine } from "../../src/rules/rule-line/write.js";
import { defaultRules } from "../../src/rules/ruleset.js";

const words: Vocabulary = {
  sheet: defaultRules.sheet,
  tracks: [...defaultRules.gameTracks, ...["Mana", "Hunger", "Doom", "Level 2 slots"].map((name) => ({ name }))],
  goals: [],
  tribulations: defaultRules.tables.tribulations,
  tables: [{ name: "Omens" }],
  harms: ["blunt", "edged", "fire"],
};
const OWNERS: Owner[] = ["ability", "item", "state", "outcome"];
const read = (typed: string, owner: Owner = "ability") => readLine(typed, words, owner);

function refusalOf(typed: string, owner: Owner = "ability") {
  try {
    read(typed, owner);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

it.each([
  ["+2 Might", "Named in gear: +2 Might."],
  ["always -1 Swiftness, Subterfuge", "Always: −1 Swiftness and Subterfuge."],
  ["attack Power; damage 2 per success", "Attacks with Power. On a hit: 2 physical damage a success."],
  ["attack Might; no damage; give Dazed", "Attacks with Might. On a hit: no damage and Dazed."],
  ["attack; end Tired", "Attacks. On a hit: the usual damage and an end to Tired."],
  [
    "roll Sage need 2; heal 1d6; on fail self damage 1 psychological",
    "Rolls Sage, needing 2. On a pass: 1d6 healing. On a fail: 1 psychological damage for the user.",
  ],
  ["self give Dazed; attack Might", "First: Dazed for the user. Attacks with Might."],
  ["cost 2 Mana; give Burning", "Costs 2 Mana. When used: Burning (1 fire damage a turn)."],
  ["give Blessed +1 all for 3 rounds", "When used: Blessed (+1 to all rolls, 3 rounds)."],
  ["Hunger -2; Doom +1", "When used: Hunger −2 and Doom +1."],
  ["fear horrific; table Omens", "When used: a test of Fear, horrific and a roll on Omens."],
  ["immune Poisoned; immune fire", "Always: immune to Poisoned and immune to fire."],
  ["always damage 2 per success with Might", "Always: 2 damage a success with Might."],
  [
    "steady on endure; initiative with Sage",
    "Always: 1s cancel nothing on Endure and initiative by Sage, if that is better.",
  ],
  ["dodge without rolling; block with Power", "Dodges an attack with no roll. Blocks an attack with Power."],
  ["weapon attack Charm; may impose Charmed", "Attacks with Charm and the weapon at hand. May impose Charmed instead."],
  [
    "below half give Fury +2 Endurance, Might for the encounter",
    "On falling below half health: Fury (+2 Endurance and Might, this encounter).",
  ],
  [
    "takes no action; share a turn; self give Paired +2 all once a round for the encounter",
    "When used: a turn shared with the target and Paired (+2 to all rolls, on one roll a round, this encounter) for the user. Takes no Action.",
  ],
  ["on hit give Poisoned for 1 day", "Always: Poisoned (half the dice of Endurance, 1 day) with each hit."],
])("reads “%s” back as “%s”", (typed, plain) => {
  expect(explain(read(typed), defaultRules)).toBe(plain);
  expect(writeLine(read(typed))).toBe(typed);
});

it.each([
  ["+2 Might", ["+2 to Might", "+ 2 MIGHT.", "＋２might", "Might +2", "+2 dice to might rolls", " ;+2  Might;; "]],
  ["-1 Swiftness, Subterfuge", ["−1 swiftness and subterfuge", "–1 to Swiftness,Subterfuge", "-1 Agility, Subtlety"]],
  ["+1 all", ["+1 to all rolls", "+1"]],
  ["Hunger -2", ["hunger−2", "-2 Hunger", "HUNGER: - 2", "-2 to hunger"]],
  ["cost 1 Level 2 slots; Level 2 slots +1", ["costs 1 level 2 slots\nlevel 2 slots+1"]],
  ["damage 1d6+1 fire", ["Damage d6 + 1 Fire", "deals 1D6+1 fire damage", "damage1d6+1 fire to the target"]],
  ["heal 2", ["Heals 2 damage", "heal 2 Life Points"]],
  ["roll 3d8+2", ["3d8+2", "Roll 3D8 + 2"]],
  ["immune fire; immune Poisoned", ["Immune to Fire and poisoned"]],
  ["give Burning; give On Edge", ["give BURNING, on edge"]],
  ["give Dazed for 1 round", ["gives dazed for a round"]],
  ["each round heal 1", ["heal 1 a round", "Every round: heal 1"]],
  ["give Cursed -1 all, each round damage 1 for 2 days", ["give cursed, −1 to all and damage 1 per round for 2 days"]],
  [
    "attack Power; damage 2; give Burning; on fail self damage 1",
    [
      "attack power, damage 2 and give burning. On a miss: self damage 1",
      "damage 2\r\nattack with Power\r\non hit give Burning\r\non fail\r\nself damage 1",
      "attack Power; on fail self damage 1; on pass damage 2; give Burning",
    ],
  ],
])("reads “%s” however it is typed", (clean, loose) => {
  for (const typed of loose) expect(writeLine(read(typed)), typed).toBe(clean);
});

it.each([
  ["attack Power; damge 2", "damge 2", "damage 2"],
  ["attack Powr", "attack Powr", "attack Power"],
  ["cost 2 mana, attack power and give burnng", "give burnng", "give Burning"],
  ["-1 Swiftness, Subterfge", "Subterfge", undefined],
  ["Hungr -2", "Hungr -2", "Hunger -2"],
  ["dmg 1d6 fire", "dmg 1d6 fire", "damage 1d6 fire"],
  ["damage 2 psycological", "damage 2 psycological", "damage 2 psychological"],
  ["give Blessed +1 all for 3 turns", "give Blessed +1 all for 3 turns", "give Blessed +1 all for 3 rounds"],
  ["fear horific", "fear horific", "fear horrific"],
  ["table Omen", "table Omen", "table Omens"],
  ["heal a lot", "heal a lot", "heal 1"],
])("refuses “%s” at “%s”, and offers “%s”", (typed, bad, good = "-1 Swiftness, Subterfuge") => {
  expect(refusalOf(typed)).toContain(`${bad}”.`);
  expect(refusalOf(typed)).toContain(`The nearest that I know is “${good}”.`);
});

it.each<[string, Owner, string]>([
  ["cost 2 Grit", "ability", "There is no track called “Grit”"],
  ["damage 0", "ability", "from 1 to 1000"],
  ["heal 1 per success", "ability", "needs a roll or an attack"],
  ["attack Might; roll Sage", "ability", "one attack or roll"],
  ["roll Sage", "state", "“call Sage”"],
  ["-1 all", "outcome", "“give Marked -1 all for 3 rounds”"],
  ["heal 1;".repeat(26), "item", "25 phrases"],
  ["x".repeat(1001), "item", "1000 characters"],
])("says why “%s” will not do for: %s", (typed, owner, why) => {
  expect(refusalOf(typed, owner)).toContain(why);
});

it.each(OWNERS)("offers in its menus only what it reads, for: %s", (owner) => {
  const lead = owner === "ability" ? "attack Might; " : "";
  for (const phrase of familiesOf(words, owner).flatMap(({ phrases }) => phrases)) {
    const typed = /success|no damage/.test(phrase) ? lead + phrase : phrase;
    expect(writeLine(read(typed, owner))).toBe(typed);
  }
});

describe("by property", () => {
  const one = (...all: string[]) => fc.constantFrom(...all);
  const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.filter(Boolean).join(" "));
  const trait = one(...defaultRules.sheet.traits);
  const traits = fc.oneof(one("all"), fc.array(trait, { minLength: 1, maxLength: 3 }).map(String));
  const number = fc.integer({ min: 1, max: 50 }).map(String);
  const signed = fc.tuple(one("+", "-"), number).map((all) => all.join(""));
  const amount = fc.oneof(number, one("1d6", "2d8+1", "3d4-2", "1d6x10", "1d66"));
  const named = one("Burning", "Tired", "Blessed", "On Edge", "Ghoul's Touch", "Étourdi");
  const track = one("Mana", "Fear", "Level 2 slots");
  const happening = joined(
    one("", "self"),
    fc.oneof(
      joined(one("damage"), amount, one("", "psychological"), one("", "fire", "sonic"), one("", "per success")),
      joined(one("heal"), amount, one("", "physical")),
      joined(track, signed),
      joined(one("give"), named, one("", "for 2 rounds", "for 1 day")),
      joined(one("end"), named),
      joined(one("call"), trait, one("", "need 2")),
      one("table Omens", "fear horrific", "halve health", "lose an action", "share a turn"),
    ),
  );
  const lasting = fc.oneof(
    joined(one("", "always"), signed, traits, one("", "against hazards")),
    joined(one("halve"), traits),
    joined(one("immune", "brings"), named),
    joined(one("damage dealt", "damage taken"), signed),
    joined(one("each round", "each turn", "each action", "on hit"), happening),
    one(
      "no dodge",
      "no counter",
      "no move",
      "no endure",
      "no actions",
      "no attack",
      "no attack on source",
      "immune fire",
    ),
    one(
      "steady on endure",
      "initiative with Sage",
      "source +2",
      "wither 1",
      "+2 all once a round",
      "always damage 2 per success with Might",
    ),
  );
  const gift = joined(
    one("give"),
    named,
    fc.array(lasting, { minLength: 1, maxLength: 3 }).map((all) => all.join(", ")),
    one("", "for 3 rounds", "for the encounter"),
  );
  const usage = fc.oneof(
    joined(one("cost"), number, track),
    one(
      "on fail",
      "on pass",
      "roll 2d6",
      "no damage",
      "takes no action",
      "may impose Burning",
      "block with Power",
      "below half heal 2",
    ),
  );
  const line = fc
    .tuple(
      joined(one("attack", "ranged attack"), trait),
      fc.array(fc.oneof(happening, lasting, gift, usage), { maxLength: 6 }),
      fc.nat(6),
    )
    .map(([attack, rest, at]) => rest.toSpliced(at, 0, attack).join("; "));

  it("gives the same line when one is read back", () => {
    const property = fc.property(line, (typed) => {
      const phrases = read(typed);
      expect(read(writeLine(phrases))).toEqual(phrases);
      expect(explain(phrases, defaultRules)).not.toMatch(/undefined|object|NaN/);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });

  it("reads a line alike in any letter case and spacing, and with any minus", () => {
    const property = fc.property(line, one("−", "–", "-"), (typed, minus) => {
      const loose = typed.toUpperCase().replaceAll(" ", "  ").replaceAll("-", minus).replaceAll(";", "\n");
      expect(read(loose)).toEqual(read(typed));
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });

  it("reads or refuses anything at all, and whatever it reads or offers reads back", () => {
    const word = fc.oneof(
      happening,
      lasting,
      usage,
      one(",", ";", "and", "self", "give", "for", "a round", "on fail", "$&", "(", "__proto__"),
      fc.string({ unit: "binary", maxLength: 5 }),
    );
    const noise = fc.array(word, { maxLength: 8 }).map((all) => all.join(" "));
    const damaged = fc
      .tuple(line, fc.nat(60), fc.nat(4))
      .map(([text, at, cut]) => text.slice(0, at) + text.slice(at + cut));
    const property = fc.property(fc.oneof(noise, damaged), fc.constantFrom(...OWNERS), (typed, owner) => {
      const refusal = refusalOf(typed, owner);
      const offered = refusal?.match(/know is “(.*)”\.$/)?.[1];
      if (offered) expect(refusalOf(offered, owner) ?? "").not.toContain("I do not understand");
      if (refusal === undefined) expect(read(writeLine(read(typed, owner)), owner)).toEqual(read(typed, owner));
    });
    fc.assert(property, { seed: 6, numRuns: 600 });
  });
});
