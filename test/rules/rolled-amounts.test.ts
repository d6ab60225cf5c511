import { expect, it } from "vitest";
import { table } from "../support/table.js";

const party = () => table("/character create name:Ada player:Ada", "/character create name:Bo player:Bo");

it("rolls damage and healing for each who takes it, and shows the dice", async () => {
  const at = await party();
  expect(await at.setUp(":dice 1 1 1 1", "/damage amount:2D6 + 1 target:everyone")).toMatch(
    /2d6\+1: 1, 1 → 3[\s\S]*Physical 0 → 3/,
  );
  await at.setUp(":dice 2 1", "/heal amount:d4 target:Ada, Bo");
  expect(["Ada", "Bo"].map((name) => at.character(name).damage.physical)).toEqual([1, 2]);
});

it("deals nothing for a total below 1, and says so of a typed 0", async () => {
  const at = await party();
  await at.setUp(":dice 1", "/damage amount:d6-3 target:Ada");
  expect(await at.happened("/damage amount:0 target:Ada")).toMatchObject([{ type: "unharmed" }]);
  expect(at.character("Ada").damage.physical).toBe(0);
});

it.each([
  ["/damage amount:2d6 target:Bo", "You do not control Bo"],
  ["/heal amount:2d6", "Only a GM"],
  ...["lots", "-1", "1.5", "1001", "100d100", "2d6 1", "0d6"].map((amount) => [
    `/damage amount:${amount}`,
    "or dice such as 2d6+1",
  ]),
])("refuses %s before any die falls", async (line, reason) => {
  const at = await party();
  await at.setUp(":as Ada", ":dice 6");
  await at.refused(line, reason);
  expect(at.script).toEqual([6]);
});
