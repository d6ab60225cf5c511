/** An effect that is counted in rounds does not outlast a day or a rest. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

it.each([
  ["/gm rest days:30", []],
  ["/gm time days:1", []],
  ["/gm rest", []],
  ["/gm rest target:Bo", ["Blessed"]],
])("after %s, Ann has %j", async (line, left) => {
  const at = await table(
    ":as Ann\n/character create name:Ann\n:as Bo\n/character create name:Bo\n:as GM",
    "/effect add name:Blessed target:Ann modifier:2 rounds:1\n/effect add name:Cursed target:Ann",
    line,
  );
  expect(at.character("Ann").tribulations.map(({ name }) => name)).toEqual([...left, "Cursed"]);
});
