import { expect, it } from "vitest";
import { readCharacter } from "../../src/features/characters/file.js";
import { readTables } from "../../src/features/workshop/files.js";
import { defaultTables } from "../../src/rules/ruleset.js";

const tables = (body: string) => `{"format":"sixfold-tables","version":1,\n${body}}`;
const intensity = (fields: string) => tables(`"intensities":[{"name":"eerie"${fields}}]`);
const many = JSON.stringify(Array.from({ length: 26 }, (_, at) => ({ name: `Fear ${at}`, dice: 1 })));

it.each([
  ['{"format":"sixfold-tables","version":"1"}', "version: it must be a number, with no quotes around it"],
  ['{"format":"sixfold-tables"}', "version: it is missing"],
  ['{"version":1}', 'it has no "format": "sixfold-tables"'],
  [tables(`"intensities":${many}`), "intensities: it has more than 25 entries"],
  [tables('"intensities":[]'), "it must have at least 1 entry"],
  [tables('"intensities":{}'), "it must be a list"],
  [tables('"Injuries":[]'), "nothing here is called “Injuries”"],
  [tables('"conditions":{"physical":[],"psychological":[]}'), "it must have exactly 3 entries"],
  [tables('"tribulations":[{"name":"Ill","track":"body"}]'), "it must be “physical” or “psychological”"],
  [intensity(',"dice":1,"dice":2'), "line 2: “dice” is there twice"],
  [`// Ours\n${tables('"injuries":[]')}`, "line 1: JSON has no comments"],
  [intensity(""), "dice: it is missing"],
  [intensity(',"dice":2.5'), "it must be a whole number, and is “2.5”"],
  [intensity(',"dice":101'), "it must be at most 100"],
  [intensity(',"dice":1,"mastered":"yes"'), "it must be true or false, and is “yes”"],
  [intensity(',"dice":1,'), "line 2: a comma comes after the last entry"],
  [intensity(",“dice”:1"), "line 2: text needs a straight double quote"],
  [intensity(',"dice":1 // easy'), "line 2: JSON has no comments"],
  [intensity(',"dice":+1'), "line 2: a number cannot start with a plus"],
  [intensity(',"dice":1,"mastered":True'), "line 2: a word needs double quotes"],
  [`\`\`\`json\n${tables('"injuries":[]')}\n\`\`\``, "in a code fence"],
])("names the cause in tables %#", (text, cause) => {
  expect(() => readTables(Buffer.from(text), defaultTables)).toThrow(cause);
});

it("names the cause in a character", () => {
  const file =
    '{"format":"sixfold-character","version":1,"character":{"name":"Ann","items":[{"name":"Axe","weight":4}]}}';
  expect(() => readCharacter(Buffer.from(file))).toThrow("“Axe”].weight: it must be at most 3");
  expect(() => readCharacter(Buffer.from(file.replace("weight", "Weight")))).toThrow("it must be spelt “weight”");
});
