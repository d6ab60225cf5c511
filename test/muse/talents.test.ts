/** Each Path's Talent at work in a fight, and the example Talents and Powers. */
import { expect, it } from "vitest";
import { buttons, NO_DICE, poolOf, poolsIn, rolling, rule, successesIn, the } from "../rules/support.js";
import type { TestTable } from "../support/table.js";
import { faces, hero, lifeOf, namesOf } from "./heroes.js";

/** Ann goes first, then the Ogre, whose pool is 4, then Bo. */
const fight = (options: string, ...lines: string[]) =>
  hero(
    options,
    rule("injuries", "off"),
    rule("overexertion", "off"),
    ":as Bo\n/character create name:Bo\n:as Ann",
    ...lines,
    ":as GM\n/encounter start name:Pit\n/encounter add npc:Ogre pool:4 health:30\n/encounter join as:everyone",
    "/encounter order target:Ann initiative:30\n/encounter order target:Ogre initiative:20\n/encounter order target:Bo initiative:10",
    "/encounter next",
  );

const lost = (at: TestTable, name: string) => at.character(name).damage.life;
const ogreHits = (successes: number) => [":as GM", faces([4, successes]), "/attack as:Ogre target:Ann", ":as Ann"];
const diceIn = async (at: TestTable, trait: string) => (await poolOf(at, `trait:${trait}`)).dice;

async function nextRound(at: TestTable) {
  const { round } = at.encounter();
  while (at.encounter().round === round) await at.setUp(":as GM\n/encounter next\n:as Ann");
}

it.each([
  ["Warrior", "Might", "Swiftness"],
  ["Courier", "Swiftness", "Might"],
])("a %s deals 2 a success with %s, and 1 with %s", async (path, own, other) => {
  const at = await fight(`path:${path} boost:Survival`);
  await rolling(at, faces([5, 3], [4, 0]), `/attack target:Ogre trait:${own}`);
  expect(lost(at, "Ogre")).toBe(6);
  await rolling(at, faces([4, 3], [4, 0]), `/attack target:Ogre trait:${other}`);
  expect(lost(at, "Ogre")).toBe(9);
});

it("an Artisan shares a partner's turn, and has +2 on one roll a round", async () => {
  const at = await fight("path:Artisan boost:Survival");
  await rolling(at, NO_DICE, "/use name:Battle Partner target:Bo");
  expect([await diceIn(at, "Charm"), await diceIn(at, "Charm")]).toEqual([6, 4]);
  await nextRound(at);
  await at.setUp(":as GM\n/encounter next\n:as Ann");
  expect(at.encounter().turn.toSorted()).toEqual(["Ann", "Bo"].map((name) => at.character(name).id).sort());
  expect([await diceIn(at, "Charm"), await diceIn(at, "Charm")]).toEqual([6, 4]);
});

it("a Brute below half has +2 Endurance and Might until the encounter ends", async () => {
  const at = await fight("path:Brute boost:Survival");
  await at.setUp(...ogreHits(3), ":press Take it");
  expect([lifeOf(at), await diceIn(at, "Might")]).toEqual(["4/7", 4]);
  await at.setUp(...ogreHits(1), ":press Take it", ":as GM\n/heal amount:4 target:Ann\n:as Ann");
  expect([await diceIn(at, "Might"), await diceIn(at, "Endurance"), await diceIn(at, "Sage")]).toEqual([6, 7, 4]);
  await at.setUp(":as GM\n/encounter end\n:as Ann");
  expect(await diceIn(at, "Might")).toBe(4);
});

it("a Hunter dodges one attack an encounter with no roll", async () => {
  const at = await fight("path:Hunter boost:Sage");
  const offered = () => buttons(at).some((label) => label.startsWith("Uncanny Reflexes"));
  await at.setUp(...ogreHits(4));
  await rolling(at, NO_DICE, ":press Uncanny Reflexes");
  await at.setUp(...ogreHits(2));
  expect([lifeOf(at), offered()]).toEqual(["6/6", false]);
  await at.setUp(":press Take it", ":as GM\n/encounter end");
  expect(at.character("Ann").abilities[0]?.used).toBeFalsy();
});

it("a Nomad loses nothing to 1s when Enduring, and rolls initiative on Survival", async () => {
  const at = await fight("path:Nomad boost:Might");
  await at.setUp(...ogreHits(2));
  expect(successesIn(await rolling(at, ":dice 4 5 6 1", ":press Endure"))).toEqual([3]);
  expect(lifeOf(at)).toBe("5/6");
  expect(successesIn(await rolling(at, ":dice 4 5 6 1", "/roll trait:Endurance"))).toEqual([2]);
  await at.setUp(":as GM\n/encounter end\n/encounter start name:Ford\n:as Ann\n:dice 4\n/encounter join");
  expect(at.encounter("Ford").places).toMatchObject([{ initiative: 9 }]);
});

it("a Performer attacks with Charm once a round", async () => {
  const at = await fight("path:Performer boost:Sage");
  const use = "/use name:Captivating Performance target:Ogre";
  expect(poolsIn(await rolling(at, faces([5, 3], [4, 0]), use))[0]).toMatchObject({ Charm: 5, dice: 5 });
  expect(lost(at, "Ogre")).toBe(3);
  await at.refused(use, "no uses left");
  await nextRound(at);
  await at.setUp(use);
});

it("a Shade has +1 on every roll for one round an encounter, and still two Actions", async () => {
  const at = await fight("path:Shade boost:Charm");
  await at.setUp("/use name:Vanishing Act");
  for (const _ of [1, 2]) await rolling(at, faces([5, 0]), "/attack target:Ogre");
  await nextRound(at);
  expect(await diceIn(at, "Might")).toBe(4);
  await at.refused("/use name:Vanishing Act", "no uses left");
});

it("a Spellweaver has four Powers, which burn, hold, block and heal", async () => {
  const at = await fight("path:Spellweaver boost:Sage", ":pick Arcane, Fire, Heal, Telekinesis");
  const afflicted = () => at.character("Ogre").tribulations.map(({ name }) => name);
  expect(namesOf(at, "Power")).toHaveLength(4);
  await rolling(at, faces([5, 3], [4, 0]), "/use name:Fire Mastery target:Ogre");
  expect([lost(at, "Ogre"), afflicted()]).toEqual([3, []]);
  await at.setUp(...ogreHits(3));
  await rolling(at, faces([5, 4]), ":press Arcane Bulwark");
  await at.setUp(...ogreHits(4), ":press Take it");
  expect(lifeOf(at)).toBe("1/5");
  await rolling(at, `${faces([5, 2])} 1 2`, "/use name:Heal Wounds");
  expect(lifeOf(at)).toBe("4/5");
  await nextRound(at);
  await rolling(at, faces([5, 3], [4, 1]), "/attack target:Ogre gear:Fire Mastery impose:Burning");
  await rolling(at, faces([5, 3], [4, 1]), "/attack target:Ogre gear:Telekinesis impose:Grappled");
  expect([lost(at, "Ogre"), afflicted()]).toEqual([3, ["Burning", "Grappled"]]);
});

it("a Pathless hero's Talent adds its die when it is named, and their Key Trait loses nothing to 1s", async () => {
  const at = await fight("path:Pathless key:Subterfuge boost:Might", ":press Later", ":pick Silent Movement");
  const { thrown } = the("rolled", await rolling(at, ":dice 5 4 1 2 2", "/roll trait:Subterfuge gear:Silent Movement"));
  expect([thrown?.successes, await diceIn(at, "Subterfuge")]).toEqual([2, 4]);
});
