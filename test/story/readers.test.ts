/** Who may read a note, as that changes. */
import { expect, it } from "vitest";
import { table } from "../support/table.js";

const party = (...more: string[]) =>
  table(...["Ada", "Bram", "Cy"].map((name) => `:as ${name}\n/character create name:${name}`), ":as GM", ...more);

const ASIDE = "/encounter start name:Aside private:true\n/encounter join as:Ada";

it.each([
  ["GM", "gms", "target:Ada", "@Ada"],
  ["GM", "me", "target:Ada", "@Ada"],
  ["Bram", "me", "target:Ada", "@Ada"],
  ["Bram", "gms", "target:Ada", "@Ada"],
  ["GM", "gms", "", "the table"],
])("is taken back by %s with for:%s, after a share with “%s”", async (writer, readers, target, from) => {
  const at = await party(`:as ${writer}\n/note add title:Key text:Old for:${readers}\n/note share title:Key ${target}`);
  expect(await at.setUp(`/note edit title:Key for:${readers}`)).toContain(`is taken back from ${from}.`);
  await at.setUp("/note edit title:Key text:New\n:as Ada");
  await at.refused("/note show title:Key", "There is no note");
  await at.refused(target ? ":press Read" : "/note share title:Key", /not for you|There is no note/);
});

it("keeps a player's note from its writer too, once a GM keeps it for GMs", async () => {
  const at = await party(":as Ada\n/note add title:Key text:Old for:gms\n:as GM");
  expect(await at.setUp("/note edit title:Key for:gms text:New")).toContain("taken back from @Ada");
  await at.refused(":as Ada\n/note show title:Key", "There is no note");
});

it.each([
  "/note add title:Key text:Swordfish\n/note share title:Key",
  "/note add title:Key text:Swordfish\n/note edit title:Key for:table",
  "/note add title:Key text:Swordfish\n:press Share with everyone",
  "/note add title:Key text:Swordfish for:table",
  ":as Ada\n/note add title:Key text:Swordfish",
])("reaches only a private encounter's members after %j", async (lines) => {
  const at = await party("/session start", ASIDE, lines, ":in table\n:as GM\n/note edit title:Key text:Pike");
  expect(await at.setUp("/session end\n:as Cy\n/note list\n/log\n/session recap")).not.toMatch(/Key|Pike|Swordfish/);
  expect(await at.setUp(":as Ada\n/note show title:Key\n/session recap")).toMatch(/Pike[\s\S]*Came to light.*Key/);
});
