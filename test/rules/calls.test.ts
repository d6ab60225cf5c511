import { describe, expect, it } from "vitest";
import { dice, party } from "./support.js";

describe("typing the roll that was called", () => {
  it("answers a call, on the GM's terms and with the player's gear", async () => {
    const at = await party("/item add name:Lens as:Ann\n/gm call trait:Awareness need:2 modifier:-2\n:as Ann");
    expect(await at.setUp("/roll trait:Might\n/roll trait:Awareness pool:3")).not.toContain("answers");
    expect(await at.setUp(dice([3, 1]), "/roll trait:Awareness gear:Lens")).toMatch(
      /1 success, needing 2\. Fail.*Lens \+1 · Modifier −2 → 3 dice.*answers the GM's call/s,
    );
    expect(await at.setUp(":as GM\n:press Roll for the rest")).toMatch(/^(?!.*Ann rolls).*Bo rolls/s);
  });

  it("keeps a secret call secret", async () => {
    const at = await party("/gm call trait:Awareness secret:true\n:as Ann\n/roll trait:Awareness\n:as Bo");
    expect(await at.setUp("/log")).toMatch(/^(?!.*success).*Ann rolls in secret/s);
  });

  it("answers a fear call, so that nobody faces it twice", async () => {
    const at = await party("/fear intensity:horrific target:everyone\n:as Ann");
    await at.setUp(dice([4, 0], [8, 1]), "/fear intensity:horrific\n:as GM\n:press Roll for the rest");
    expect(at.character("Ann").fear).toBe(2);
  });
});

it("tells a GM who forgot the target how to call on the players", async () => {
  expect(await (await party()).setUp("/fear intensity:horrific")).toContain("target:everyone");
});

it("says when everyone leaves out someone who is away", async () => {
  const at = await party("/character away as:Bo");
  for (const line of ["/gm milestone", "/gm rest"]) expect(await at.setUp(line)).toContain("1 character is away");
  expect(await at.setUp("/gm milestone target:Ann")).not.toContain("away");
});
