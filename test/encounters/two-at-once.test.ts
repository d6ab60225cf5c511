/** One character in two encounters. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

it("passes the turn on in one fight when the end of another's round fells its hero", async () => {
  const at = await table(
    ...["Ada", "Bo"].map((name) => `:as ${name}\n/character create name:${name}`),
    ":as GM\n/damage target:Ada amount:11",
    "/encounter start name:Yard combat:initiative\n:dice 6 1\n/encounter join as:Ada, Bo",
    "/encounter next",
    ":in table\n/encounter start name:Barn combat:initiative\n/encounter join as:Ada\n/encounter next",
    "/effect add target:Ada name:Bleeding",
  );
  expect(at.encounter("Yard").turn).toEqual([at.character("Ada").id]);
  expect(await at.setUp("/encounter next")).toContain("brink");
  expect(at.encounter("Yard").turn).toEqual([at.character("Bo").id]);
});
