/** A recap agrees with how things stand when the session ends. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

const party = (...more: string[]) =>
  table(...["Ada", "Bram", "Cy"].map((name) => `:as ${name}\n/character create name:${name}`), ":as GM", ...more);

const ASIDE = "/encounter start name:Aside private:true\n/encounter join as:Ada";

const hauls = (recap: string) => recap.match(/(?<=💰 ).*/g) ?? [];

it.each([
  [
    "/item give name:Crown target:stash\n/item drop name:Crown as:stash\n/item give name:Lamp target:stash\n/item take name:Lamp\n/item add name:Gem\n/item give name:Gem target:Bram",
    ["Bram gained Gem."],
  ],
  [
    "/item add name:Gem quantity:3\n/item edit name:Gem rename:Ruby\n/item drop name:Ruby quantity:1",
    ["Ada gained Ruby ×2."],
  ],
  ["/item edit name:Lamp quantity:3\n/item edit name:Crown rename:Tiara", ["Ada gained Lamp ×2."]],
  ["/item add name:Gem\n/character delete name:Ada", []],
  [`/item add name:Gem\n:as GM\n${ASIDE}\n:as Ada\n/item drop name:Gem\n:in table`, []],
  [`/item add name:Gem as:stash\n:as GM\n${ASIDE}\n:as Ada\n/item take name:Gem\n:in table`, ["Ada gained Gem."]],
])("gives the loot to whoever holds it after %j", async (lines, told) => {
  const at = await party("/item add name:Crown as:Ada\n/item add name:Lamp as:Ada\n/session start\n:as Ada", lines);
  expect(hauls(await at.setUp(":as GM\n/session end"))).toEqual(told);
});

it("follows a track through a new name, and forgets one that is deleted", async () => {
  const at = await party(
    "/track create name:Doom party:true\n/track create name:Tide party:true\n/session start\n/track add name:Doom amount:1",
    "/track edit name:Doom rename:Dread\n/track add name:Dread amount:2\n/track add name:Tide amount:1\n/track delete name:Tide",
  );
  expect((await at.setUp("/session end")).match(/(?<=⏱️ ).*/g)).toEqual(["Dread 0 → 3."]);
});

it("takes a GM's corrections into account", async () => {
  const at = await party(
    "/session start\n/gm milestone target:Ada\n/gm adjust target:Ada level:1\n/gm adjust target:Bram level:3",
    "/encounter start name:Ford\n/encounter add npc:Rat pool:1\n/damage amount:9 target:Rat\n/gm rest target:Rat\n/encounter end",
  );
  const recap = await at.setUp("/session end");
  expect(recap).toMatch(/Rat came through it[\s\S]*⭐ Bram reached Level 3\./);
});
