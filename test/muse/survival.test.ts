import { expect, it } from "vitest";
import { upgrade } from "../../src/model/upgrades/index.js";
import { poolOf, poolsIn, score, solo } from "../rules/support.js";

const stored = () => ({
  scores: { traits: { Recovery: 6, Might: 5 } },
  mastered: { traits: ["Recovery"] },
  items: [{ name: "Recovery", trait: "Recovery" }],
  tribulations: [{ name: "Weak", modifiers: [{ dice: -1, traits: ["Recovery", "Sage"] }] }],
});

it("is what stored scores, gear and effects name once upgraded", () => {
  expect(upgrade({ characters: [stored()] }, 2).characters).toMatchObject([
    {
      scores: { traits: { Survival: 6, Might: 5 } },
      mastered: { traits: ["Survival"] },
      items: [{ name: "Recovery", trait: "Survival" }],
      tribulations: [{ modifiers: [{ traits: ["Survival", "Sage"] }] }],
    },
  ]);
});

it("leaves a campaign's own Recovery its name", () => {
  const ownSheet = { traits: [{ name: "Recovery" }, { name: "Survival" }], standIns: { recovery: "Recovery" } };
  expect(upgrade({ campaign: { ownSheet }, characters: [stored()] }, 2)).toMatchObject({
    campaign: { ownSheet: { traits: ownSheet.traits, standIns: { survival: "Recovery" } } },
    characters: [{ items: [{ trait: "Recovery" }] }],
  });
});

it("is found by its old name", async () => {
  const at = await solo(score("recovery", 6));
  expect(await poolOf(at, "trait:Recovery")).toEqual({ Survival: 6, dice: 6 });
  expect(await at.setUp("/sheet")).not.toContain("Recovery");
});

it("need not heal on a sheet of one's own", async () => {
  const at = await solo("/campaign traits names:Grit, Survival, Doctoring survival:Doctoring");
  expect(poolsIn(await at.happened("/heal"))).toEqual([{ Doctoring: 4, dice: 4 }]);
  expect(await poolOf(at, "trait:Survival")).toEqual({ Survival: 4, dice: 4 });
});
