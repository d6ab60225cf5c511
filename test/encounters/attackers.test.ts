/** Who attacks whom, and with what, when a command leaves it open. */
import { describe, expect, it } from "vitest";
import { logged, named, ofType } from "../support/events.js";
import { dice, table } from "../support/table.js";

const party = (...more: string[]) =>
  table(
    ":as Ann\n/character create name:Ann\n:as Bo\n/character create name:Bo",
    ":as GM\n/npc create name:Rat health:1",
    ...more,
  );
const INITIATIVE = "/encounter start name:Cellar combat:initiative";

it("keeps the initiative of a player who joins by attacking, and has the attack wait", async () => {
  const at = await party(INITIATIVE, ":dice 6\n/encounter add npc:Rat\n:as Ann");
  expect(await at.happened(":dice 1\n/attack target:Rat")).toMatchObject([
    { type: "joined", initiative: { total: 5 } },
    { type: "attack-skipped", because: "out-of-turn" },
  ]);
  await at.setUp(":dice 6");
  await at.refused("/attack target:Rat", "not Ann's turn");
  expect([at.script, at.encounter().places[1].initiative]).toEqual([[6], 5]);
});

it("lets the first blow stand, and skips one at a target that it dropped", async () => {
  const at = await party();
  const events = await at.happened(dice([4, 2], [4, 0]), "/attack as:Ann, Bo target:Rat");
  expect(ofType(events, "attack-skipped")).toMatchObject([{ attacker: named("Bo"), because: "target-down" }]);
  expect(at.character("Rat").damage.life).toBe(1);
});

it("skips the rest of the attacks of one whom a Counter drops", async () => {
  const at = await party(":as Ann\n/character set defence:counter\n:as GM");
  const skipped = await logged(at, "attack-skipped", dice([4, 1], [4, 2]), "/attack as:Rat target:Ann, Bo");
  expect(skipped).toMatchObject([{ target: named("Bo"), because: "attacker-down" }]);
});

it.each([
  ["initiative", "attacked"],
  ["rounds", "declared"],
])("has the copies that still stand attack, in %s", async (combat, type) => {
  const at = await party(
    `/encounter start name:Cellar combat:${combat}\n/encounter add npc:Rat count:3\n/damage amount:1 target:Rat 2`,
  );
  const attacks = await logged(at, type, "/attack as:Rat target:Ann");
  expect(attacks.map(({ attacker, who }) => (attacker ?? who).name)).toEqual(["Rat 1", "Rat 3"]);
});

it("gives a hidden NPC no turn until it is revealed, and lets a GM act for it", async () => {
  const at = await party(INITIATIVE, ":dice 6\n/encounter add npc:Rat hidden:true\n:dice 1\n/encounter join as:Ann");
  const [rat, ann] = at.encounter().places.map(({ id }) => id);
  await at.setUp("/encounter next\n/encounter next");
  expect(at.encounter()).toMatchObject({ round: 2, turn: [ann] });
  expect(await logged(at, "attacked", dice([4, 0]), "/attack as:Rat target:Ann")).toHaveLength(1);
  await at.setUp("/encounter reveal\n/encounter next");
  expect(at.encounter()).toMatchObject({ round: 3, turn: [rat] });
});

describe("in the parent channel of two encounters", () => {
  const two = (...more: string[]) =>
    party(INITIATIVE, "/encounter add npc:Rat\n:in table\n/encounter start name:Attic", ...more, ":in table");

  it("a name means the NPC that is in a fight", async () => {
    const at = await two();
    const [{ target }] = await logged(at, "attacked", "/attack as:Ann target:Rat");
    expect(target.id).toBe(at.encounter("Cellar").places[0].id);
  });

  it.each([
    "/attack as:Ann target:Rat",
    "/attack as:Rat target:Ann",
    "/damage amount:1 target:Rat",
    "/heal amount:1 target:Rat",
    "/effect add name:Tired target:Rat",
    "/injury successes:4 target:Rat",
    "/fear intensity:horrific target:Rat",
    "/challenge as:Ann trait:Might opponent:Rat",
    "/gm rest target:Rat",
  ])("%s asks which fight, if it is in both", async (line) => {
    await (await two("/encounter add npc:Rat")).refused(line, "is fighting in Cellar and Attic");
  });
});

describe.each([
  ["at once", "", "attacked", ""],
  ["in a group round", "/encounter start name:Cellar\n/encounter add npc:Ogre", "action-rolled", "/encounter roll"],
])("an attack with no trait, made %s,", (_, start, type, roll) => {
  it("rolls an NPC's Might", async () => {
    const at = await party("/npc create name:Ogre pool:3 scores:Might 9", start);
    const [{ thrown }] = await logged(at, type, "/attack as:Ogre target:Ann", roll);
    expect(thrown.pool).toMatchObject({ trait: "Might", dice: 9 });
  });

  it.each([
    ["gear:Sword", "Weaponry", 4],
    ["gear:Bow", "Marksmanship", 5],
    ["", "Marksmanship", 5],
    ["trait:Might", "Might", 2],
  ])("and “%s”, rolls %s on a skills sheet", async (gear, trait, count) => {
    const at = await table(
      "/campaign preset name:anywhere\n/npc create name:Ogre",
      "/character create name:Ann scores:Might 1, Weaponry 1, Marksmanship 3\n/item add name:Sword harm:none\n/item add name:Bow ranged:true",
      start,
    );
    const [{ thrown }] = await logged(at, type, `/attack target:Ogre ${gear}`, roll);
    expect(thrown.pool).toMatchObject({ trait, dice: count });
  });
});

describe("a declared attack", () => {
  const armed = (...more: string[]) =>
    party(
      "/npc create name:Ogre health:99\n/encounter start name:Cellar\n/encounter add npc:Ogre\n:as Ann",
      "/item add name:Sword trait:Power harm:edged\n/item add name:Sling trait:Swiftness harm:blunt ranged:true",
      "/attack target:Ogre gear:Sword",
      ...more,
    );
  const GIVE = "/item give name:Sword target:Bo";

  it.each([
    ["the gear is amended", "/encounter amend gear:Sling", "Swiftness", 5, { harm: "blunt", ranged: true }],
    ["the gear is given away", GIVE, "Might", 4, {}],
    ["the gear is edited", "/item edit name:Sword trait:Sage harm:fire", "Sage", 5, { harm: "fire" }],
    [
      "it is repeated without the gear",
      `:as GM\n:press Resolve\n:press Resolve anyway\n:as Ann\n${GIVE}\n:press Same as last round`,
      "Might",
      4,
      {},
    ],
  ])("uses what is held when %s", async (_, lines, trait, count, strike) => {
    const at = await armed(lines);
    const [{ thrown }] = await logged(at, "action-rolled", "/encounter roll");
    expect([thrown.pool.trait, thrown.pool.dice, at.encounter().actions[0].strike]).toMatchObject([
      trait,
      count,
      { track: "physical", ...strike },
    ]);
  });

  it.each([
    ["on", /too late.*Bond's aid/],
    ["off", /too late(?!.*Bond)/],
  ])("that has been rolled makes Declare too late at once, with bonds %s", async (bonds, reason) => {
    const at = await armed(
      "/bond set name:Bo\n/encounter roll",
      bonds === "off" ? ":as GM\n/campaign set setting:bonds value:off\n:as Ann" : "",
    );
    await at.refused(":press Declare", reason);
  });
});
