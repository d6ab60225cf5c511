import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readCampaign } from "../../src/features/campaigns/file.js";
import { readCharacter } from "../../src/features/characters/file.js";
import { readPack, readTables } from "../../src/features/workshop/files.js";
import { readJson } from "../../src/files/json.js";
import { defaultTables } from "../../src/rules/ruleset.js";
import { table } from "../support/table.js";

const readers = {
  "sixfold-campaign": (bytes) => readCampaign(readJson(bytes, "campaign")),
  "sixfold-character": readCharacter,
  "sixfold-tables": (bytes) => readTables(bytes, defaultTables),
  "sixfold-pack": readPack,
};

const root = join(import.meta.dirname, "../..");
const files = ["test/released", "examples"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((name) => name.endsWith(".json"))
  .map((name) => [name, JSON.parse(readFileSync(join(root, name), "utf8"))])
  .filter(([, file]) => file.format in readers);

/** One entry for each place and set of keys. */
function entriesIn(value, place = "", found = new Map()) {
  if (typeof value !== "object" || value === null) return found;
  if (!Array.isArray(value)) found.set(`${place} ${Object.keys(value)}`, value);
  for (const [key, inner] of Object.entries(value))
    entriesIn(inner, Array.isArray(value) ? place : `${place}.${key}`, found);
  return found;
}

it.each(files)("reads %s, and names a stray key wherever it is put", (_, file) => {
  const read = () => readers[file.format](Buffer.from(JSON.stringify(file)));
  read();
  for (const [place, entry] of entriesIn(file)) {
    entry["itmes?"] = [{}];
    expect(read, place).toThrow("itmes?");
    delete entry["itmes?"];
  }
});

it.each([
  ["character", '"items"', '"itmes"'],
  ["campaign", '"notes"', '"handouts"'],
  ["campaign", '"quantity"', '"constructor"'],
])("refuses a %s with %s renamed", async (kind, key, slip) => {
  const at = await table("/character create name:Ada", "/item add name:Rope", "/note add title:Key text:Here");
  const { text } = at.saved(await at.setUp(`/${kind} export`));
  await (await table()).refused(
    `/${kind} import file:${join(at.folder, at.write("slip.json", text.replace(key, slip)))}`,
    `“${JSON.parse(slip)}”`,
  );
});
