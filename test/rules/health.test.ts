import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { healDamage, isDown, takeDamage } from "../../src/rules/health.js";
import { defaultRules } from "../../src/rules/ruleset.js";
import type { TestTable } from "../support/table.js";
import {
  always,
  between,
  changesIn,
  dice,
  fearOf,
  glance,
  NO_DICE,
  party,
  poolOf,
  poolsIn,
  rolling,
  rule,
  SKILLS,
  score,
  showing,
  solo,
  someone,
  the,
} from "./support.js";

const LIFE = rule("health", "life-points");
const hurt = (physical: number, psychological: number) =>
  `/damage amount:${physical} target:Ann\n/damage amount:${psychological} target:Ann track:psychological`;
const tracks = (at: TestTable) => [at.character("Ann").damage.physical, at.character("Ann").damage.psychological];
const conditions = (at: TestTable) => at.character("Ann").conditions.map(({ name }) => name);

describe.each([
  ["physical", "Physical"],
  ["psychological", "Psychological"],
] as const)("the %s track", (track, label) => {
  const tables = defaultRules.tables.conditions[track];

  it("brings a condition at 4, 8 and 12, from each table in turn, and the brink at 12", async () => {
    const at = await solo();
    for (let damage = 1; damage <= 12; damage++) {
      const events = await rolling(at, damage % 4 === 0 ? ":dice 6" : NO_DICE, `/damage amount:1 track:${track}`);
      expect(the("harmed", events).harm).toMatchObject({
        change: { name: label, from: damage - 1, to: damage },
        down: damage === 12,
      });
      expect(conditions(at)).toEqual(tables.slice(0, Math.floor(damage / 4)).map((entries) => entries[5]?.name));
    }
  });

  it("lets one blow cross every mark, and stops at 12", async () => {
    const at = await solo();
    expect(changesIn(await rolling(at, ":dice 1 2 3", `/damage amount:30 track:${track}`))).toEqual([
      { [label]: [0, 12] },
    ]);
    expect(conditions(at)).toEqual(tables.map((entries, place) => entries[place]?.name));
    expect(changesIn(await rolling(at, NO_DICE, `/damage amount:1 track:${track}`))).toEqual([{ [label]: [12, 12] }]);
  });

  it("loses each condition when it falls below its mark, and rolls afresh on reaching it again", async () => {
    const at = await solo(`:dice 1 1 1\n/damage amount:12 track:${track}`);
    for (let damage = 11; damage >= 3; damage--) {
      expect(changesIn(await at.happened("/heal amount:1"))).toEqual([{ [label]: [damage + 1, damage] }]);
      expect(conditions(at)).toHaveLength(Math.floor(damage / 4));
    }
    await rolling(at, ":dice 2", `/damage amount:1 track:${track}`);
    expect(conditions(at)).toEqual([tables[0]?.[1]?.name]);
  });
});

describe("conditions", () => {
  it("are 2 tracks × 3 tables × 6 entries, all different, and change no dice", () => {
    const tables = Object.values(defaultRules.tables.conditions).flat();
    expect(tables.map(({ length }) => length)).toEqual([6, 6, 6, 6, 6, 6]);
    expect(new Set(tables.flat().map(({ name }) => name)).size).toBe(36);
    expect(tables.flat().filter((entry) => entry.modifiers || entry.damagePerRound)).toEqual([]);
  });

  it("at 8 physical and 4 psychological are three, with no brink", async () => {
    const at = await solo(hurt(8, 4));
    expect(conditions(at)).toHaveLength(3);
    expect(glance(at).down).toBe(false);
    expect(await poolOf(at, "trait:Might")).toEqual({ Might: 4, dice: 4 });
  });
});

it.each([
  ["tracks", 12, 0],
  ["tracks", 0, 12],
  ["physical-track", 6, 6],
  ["life-points", 4, 3],
])("the brink, under %s at %i and %i damage, bars an attack unless a GM allows it", async (health, body, mind) => {
  const at = await party(rule("health", health), hurt(body, mind), ":as Ann");
  await at.refused("/attack target:Bo", "brink");
  const allowed = the("attacked", await at.happened(":as GM\n/attack as:Ann target:Bo"));
  expect(allowed).toMatchObject({ attacker: { name: "Ann" }, target: { name: "Bo" } });
  const healed = the("attacked", await at.happened("/heal amount:1 target:Ann\n:as Ann\n/attack target:Ogre"));
  expect(healed).toMatchObject({ attacker: { name: "Ann" }, target: { name: "Ogre" } });
});

describe("a Survival roll heals 1 a success", () => {
  it.each([
    ["on the worse track", [3, 2], "", 2, [1, 2]],
    ["on the worse track, if that is psychological", [2, 3], "", 2, [2, 1]],
    ["on the physical track in a tie", [3, 3], "", 2, [1, 3]],
    ["on the track that it is told", [3, 2], "track:psychological", 1, [3, 1]],
    ["on one track alone, down to 0", [2, 1], "", 4, [0, 1]],
    ["and nothing for none", [2, 1], "", 0, [2, 1]],
  ] as const)("%s", async (_, [body, mind], options, successes, left) => {
    const at = await solo(hurt(body, mind));
    expect(poolsIn(await rolling(at, dice([4, successes]), `/heal ${options}`))).toEqual([{ Survival: 4, dice: 4 }]);
    expect(tracks(at)).toEqual(left);
  });

  it("with the healer's dice and penalties, and Medicine on a skills sheet", async () => {
    const at = await party(SKILLS, hurt(3, 0), "/gm set-fear target:Bo rating:1\n:as Bo", score("Medicine", 2));
    const events = await rolling(at, dice([2, 2]), "/heal target:Ann");
    expect(poolsIn(events)).toEqual([{ Medicine: 3, scores: { Medicine: 2 }, Anxiety: -1, dice: 2 }]);
    expect(changesIn(events)).toEqual([{ Physical: [3, 1] }]);
  });
});

it("a flat amount is a GM's to give, and one of 0 is neither a roll nor a default", async () => {
  const at = await party(hurt(3, 0));
  await rolling(at, NO_DICE, "/heal amount:0 target:Ann\n/damage amount:0 target:Ann\n:as Ann");
  expect(tracks(at)).toEqual([3, 0]);
  await at.refused("/heal amount:0", "Only a GM");
});

describe("a rest", () => {
  it.each([
    ["", [5, 0], 3],
    ["heal:1", [8, 2], 3],
    ["heal:0", [9, 3], 3],
    ["fear:0 days:0", [5, 0], 3],
    ["fear:2", [5, 0], 1],
    ["fear:9", [5, 0], 0],
    ["target:Bo", [9, 3], 3],
  ])("with “%s” takes 9 and 3 damage to %j, and Fear 3 to %i", async (options, left, fear) => {
    const at = await party(hurt(9, 3), "/gm set-fear target:Ann rating:3", `/gm rest ${options}`);
    expect(tracks(at)).toEqual(left);
    expect(fearOf(at, "Ann")).toBe(fear);
  });

  it.each([
    ["physical-track", { Physical: [6, 2] }],
    ["life-points", { "Life Points": [1, 5] }],
  ])("under %s heals 4 once", async (health, change) => {
    const at = await solo(rule("health", health), hurt(3, 3));
    expect(changesIn(await at.happened("/gm rest"))).toEqual([change]);
  });
});

it("physical-track counts all damage, conditions and healing as physical", async () => {
  const at = await solo(rule("health", "physical-track"));
  expect(changesIn(await rolling(at, ":dice 1", hurt(2, 2)))).toEqual([{ Physical: [0, 2] }, { Physical: [2, 4] }]);
  expect(conditions(at)).toEqual([defaultRules.tables.conditions.physical[0]?.[0]?.name]);
  expect(changesIn(await at.happened("/heal amount:1 track:psychological"))).toEqual([{ Physical: [4, 3] }]);
});

describe("Life Points", () => {
  it.each([
    ["3 + Endurance", [score("Endurance", 6)], 9],
    ["3 at Endurance 0", [score("Endurance", 0)], 3],
    ["7 on a fresh traits sheet", [], 7],
    ["7 on a fresh skills sheet", [SKILLS], 7],
    ["6 + Fortitude's dice there", [SKILLS, score("Might", 1), score("Fortitude", 2)], 10],
    ["more by the sheet's bonus", ["/gm adjust target:Ann life-bonus:5"], 12],
  ])("start at %s", async (_, lines, most) => {
    const at = await solo(LIFE, ...lines);
    expect(changesIn(await at.happened("/damage amount:1"))).toEqual([{ "Life Points": [most, most - 1] }]);
  });

  it("take both types of damage, bring no conditions, and stay between 0 and the maximum", async () => {
    const at = await solo(LIFE);
    expect(changesIn(await rolling(at, NO_DICE, hurt(4, 2)))).toEqual([
      { "Life Points": [7, 3] },
      { "Life Points": [3, 1] },
    ]);
    expect(glance(at).down).toBe(false);
    expect(the("harmed", await rolling(at, NO_DICE, "/damage amount:20")).harm).toMatchObject({
      change: { name: "Life Points", from: 1, to: 0 },
      down: true,
    });
    expect(changesIn(await rolling(at, dice([4, 2]), "/heal"))).toEqual([{ "Life Points": [0, 2] }]);
    expect(changesIn(await at.happened("/heal amount:20"))).toEqual([{ "Life Points": [2, 7] }]);
  });

  it("follow Endurance, since it is the damage that is stored", async () => {
    const at = await solo(LIFE, "/damage amount:5", score("Endurance", 6));
    expect(glance(at).gauges).toMatchObject([{ name: "Life Points", value: 4, max: 9 }]);
    await at.setUp(score("Endurance", 0));
    expect(glance(at)).toMatchObject({ down: true, gauges: [{ name: "Life Points", value: 0, max: 3 }] });
    await at.setUp(score("Endurance", 4));
    expect(glance(at).gauges).toMatchObject([{ name: "Life Points", value: 2, max: 7 }]);
  });

  it.each(["/damage amount:1", "/gm rest heal:0"])(
    "are not given back by %s while the maximum is low",
    async (line) => {
      const at = await solo(LIFE, "/damage amount:5", score("Endurance", 0), line, score("Endurance", 4));
      expect(glance(at).gauges).toMatchObject([{ name: "Life Points", value: 2, max: 7 }]);
    },
  );
});

it("changing health and back loses nothing", async () => {
  const at = await solo(hurt(5, 12));
  const before = glance(at);
  await at.setUp(LIFE);
  expect(glance(at).down).toBe(false);
  expect(changesIn(await at.happened("/damage amount:6\n/gm rest"))).toEqual([
    { "Life Points": [7, 1] },
    { "Life Points": [1, 5] },
  ]);
  await at.setUp(rule("health", "physical-track"));
  expect(glance(at)).toMatchObject({ down: false, gauges: [{ name: "Physical" }] });
  await at.setUp(rule("health", "tracks"));
  expect(glance(at)).toEqual(before);
  await at.setUp(LIFE);
  expect(glance(at).gauges).toMatchObject([{ name: "Life Points", value: 5, max: 7 }]);
});

it("after any damage and healing, a track is within 0 to 12 and holds one condition for each mark reached", () => {
  const step = fc.tuple(fc.constantFrom("physical" as const, "psychological" as const), between(-14, 14));
  always(
    fc.property(fc.array(step), (steps) => {
      const ann = someone();
      const expected = { physical: 0, psychological: 0 };
      for (const [track, amount] of steps) {
        if (amount < 0) healDamage(ann, -amount, track, defaultRules);
        else takeDamage(ann, amount, track, defaultRules, showing([]));
        expected[track] = Math.min(12, Math.max(0, expected[track] + amount));
        expect(ann.conditions.filter(({ on }) => on === track)).toHaveLength(Math.floor(expected[track] / 4));
      }
      expect(ann.damage).toMatchObject(expected);
      expect(isDown(ann, defaultRules)).toBe(Object.values(expected).includes(12));
    }),
  );
});

it("tells of a fall once, however many blows follow", async () => {
  const at = await solo();
  expect(the("harmed", await at.happened("/damage amount:12")).harm.down).toBe(true);
  expect(the("harmed", await at.happened("/damage amount:1")).harm.down).toBe(false);
});
