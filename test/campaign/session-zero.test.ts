import { expect, it } from "vitest";
import { cardOf } from "../../src/features/characters/card-screens.js";
import { defaultRules } from "../../src/rules/ruleset.js";
import { server } from "../support/server.js";
import { table } from "../support/table.js";

it.each([
  ["standard", "quantity:12", true],
  ["standard", "quantity:12 weight:0", false],
  ["standard", "", false],
  ["anywhere", "quantity:12", false],
])("under %s, says whether idols with “%s” were given a weight unasked", async (preset, options, told) => {
  const at = await table(`/campaign preset name:${preset}\n:as Ada`);
  expect((await at.setUp(`/item add name:Idols ${options}`)).includes("No weight was given for Idols")).toBe(told);
});

it("gives each skill a line with its expertises in the form, and reads that back", async () => {
  const at = await server();
  const ada = at.guild.addMember("Ada");
  await at.done(at.gm.command(at.guild.general, "campaign preset", { name: "anywhere" }));
  const { modal } = await ada.command(at.guild.general, "character edit");
  const { value } = modal.components[0].component;
  expect(value.split("\n")).toHaveLength(6);
  expect(value).toMatch(/^Might 0, Athletics 0, Fortitude 0, Weaponry 0\nAgility 0,/);
  const saved = await at.done(ada.submit(modal, { scores: value.replace("Weaponry 0", "Weaponry 2") }));
  expect(saved.text).toContain("Weaponry 0 → 2");
});

it("points a challenge of someone with no sheet to opposing-dice", async () => {
  await (await table(":as Ada")).refused("/challenge trait:Charm opponent:Innkeeper", "opposing-dice");
});

it("keeps a long description for the full sheet", async () => {
  const at = await table(":as Ada", `/character set about:${"A thief of some note. ".repeat(9)}Owes money.`);
  const brief = await at.setUp("/sheet");
  expect(brief).toContain("A thief of some note.");
  expect(brief).not.toContain("Owes money");
  expect(await at.setUp(":press Full text")).toContain("Owes money");
});

it("tags the card of someone on the brink", async () => {
  const at = await table(":as Ada\n/damage amount:11");
  const tags = () => cardOf({ character: at.character("Ada"), rules: defaultRules, scores: [], afflictions: [] });
  expect(tags().afflictions).toEqual([]);
  await at.setUp("/damage amount:1");
  expect(tags().afflictions).toEqual(["On the brink"]);
});
