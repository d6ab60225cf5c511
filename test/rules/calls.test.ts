import { describe, expect, it } from "vitest";
import { all, askedOf, dice, fearOf, party, poolsIn, rolling, the } from "./support.js";

const ANSWERED = { type: "call-answered" };

describe("typing the roll that was called", () => {
  it("answers a call, on the GM's terms and with the player's gear", async () => {
    const at = await party("/item add name:Lens as:Ann\n/gm call trait:Awareness need:2 modifier:-2\n:as Ann");
    expect(all("call-answered", await at.happened("/roll trait:Might\n/roll trait:Awareness pool:3"))).toEqual([]);
    const events = await rolling(at, dice([3, 1]), "/roll trait:Awareness gear:Lens");
    expect(events).toMatchObject([{ type: "rolled", need: 2, passed: false, thrown: { successes: 1 } }, ANSWERED]);
    expect(poolsIn(events)).toEqual([{ Awareness: 4, Lens: 1, Modifier: -2, dice: 3 }]);
    expect(the("rolled", await at.happened(":as GM\n:press Roll for the rest")).who).toMatchObject({ name: "Bo" });
  });

  it.each([
    ["modifier:-2 need:2", -2],
    ["modifier:1", -1],
  ])("takes %s on a call at −2 as %i", async (typed, Modifier) => {
    const at = await party("/gm call trait:Might need:2 modifier:-2\n:as Ann");
    const events = await at.happened(`/roll trait:Might ${typed}`);
    expect(events).toMatchObject([{ type: "rolled" }, ANSWERED]);
    expect(poolsIn(events)).toEqual([{ Might: 4, Modifier, dice: 4 + Modifier }]);
  });

  it.each([
    ["on a later day", "/gm call trait:Sage need:4\n/gm time days:1"],
    [
      "outside its encounter",
      "/encounter start name:Aside private:true\n/gm call trait:Sage need:4 target:Ann\n:in table",
    ],
  ])("leaves a call alone %s", async (_, lines) => {
    const at = await party(lines, ":as Ann");
    const events = await at.happened("/roll trait:Sage");
    expect(the("rolled", events).need).toBeUndefined();
    expect(all("call-answered", events)).toEqual([]);
  });

  it("keeps the Nemesis that the player names, in answer to a fear call", async () => {
    const at = await party("/fear intensity:horrific target:everyone\n:as Ann\n/nemesis set name:undead");
    const events = await at.happened("/fear intensity:horrific enemy:undead");
    expect(events).toMatchObject([{ type: "track-tested" }, ANSWERED]);
    expect(poolsIn(events)[0]).toMatchObject({ Nemesis: 2 });
  });

  it("keeps a secret call secret", async () => {
    const at = await party("/gm call trait:Awareness secret:true\n:as Ann");
    const events = await at.happened("/roll trait:Awareness");
    expect(the("rolled", events).audience).toEqual({ to: "members", members: [at.character("Ann").playerId] });
    expect(the("rolled-in-secret", events)).toMatchObject({ who: { name: "Ann" }, audience: { to: "everyone" } });
  });

  it("answers a fear call, so that nobody faces it twice", async () => {
    const at = await party("/fear intensity:horrific target:everyone\n:as Ann");
    await at.setUp(dice([4, 0], [8, 1]), "/fear intensity:horrific\n:as GM\n:press Roll for the rest");
    expect(fearOf(at, "Ann")).toBe(2);
  });
});

it("takes a fear from a GM with no character as a call on the party", async () => {
  const at = await party();
  expect(await at.happened("/fear intensity:horrific")).toMatchObject([{ type: "track-test-called" }]);
  expect(at.prompts()).toMatchObject([
    { kind: "track", trackId: "fear", waitingOn: [at.character("Ann").id, at.character("Bo").id] },
  ]);
});

it("says when everyone leaves out someone who is away", async () => {
  const at = await party("/character away as:Bo");
  for (const line of ["/gm milestone", "/gm rest"]) expect(the("left-out", await at.happened(line)).count).toBe(1);
  expect(all("left-out", await at.happened("/gm milestone target:Ann"))).toEqual([]);
});

it("keeps the enemy of a fear call, whoever joins later", async () => {
  const at = await party(
    "/npc create name:Rat King\n/fear intensity:horrific target:Ann enemy:rat\n/npc create name:Rat Swarm",
  );
  expect(the("track-tested", await at.happened(":press Roll for the rest")).against).toMatchObject({
    name: "Rat King",
  });
});

it("calls only on those in a private encounter", async () => {
  const at = await party("/encounter start name:Aside private:true\n/encounter join as:Ann");
  await at.setUp("/gm call trait:Might\n/fear intensity:horrific target:everyone");
  expect(askedOf(at, "Ann")).toEqual(["call", "fear"]);
  expect(askedOf(at, "Bo")).toEqual([]);
});
