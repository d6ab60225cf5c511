/** Rule lines follow a track or a table that is given another name. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

const doomed = (...more: string[]) =>
  table(
    ":as Ada\n/character create name:Ada\n:as GM\n/track create name:Doom",
    "/table create name:Omens\n:fill entries:A crow lands. Does: Doom +1",
    "/ability add as:Ada name:Augury does:table Omens",
    "/ability add as:Ada name:Curse does:self Doom +2",
    ...more,
  );

it("moves a renamed track from a table's entry, which can still be edited", async () => {
  const at = await doomed("/track edit name:Doom rename:Fate", "/table edit name:Omens no-repeats:true", ":as Ada");
  expect(await at.setUp("/use name:Augury")).toContain("Fate 0 → 1");
});

it("rolls a renamed table from an ability, and the old name again after an undo", async () => {
  const at = await doomed("/table edit name:Omens\n:fill name:Signs");
  expect(at.character("Ada").abilities[0]?.does).toEqual([{ do: "roll-table", name: "Signs" }]);
  await at.setUp("/undo");
  expect(await at.setUp(":as Ada\n/use name:Augury")).toContain("Doom 0 → 1");
});

it("keeps the new name of a track that has become secret off a player's sheet", async () => {
  const at = await doomed("/track edit name:Doom rename:Betrayal secret:true");
  expect(JSON.stringify(at.character("Ada"))).not.toContain("Betrayal");
});
