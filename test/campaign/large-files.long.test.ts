/** Files of 10 MiB in the shapes that cost most to read. The worker's heap is capped, so a costly reading would fail these. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { verifyProof } from "../../src/features/fairness/proof.js";
import { table } from "../support/table.js";

const ROOM = 10_400_000;
const filled = (part: string) => part.repeat(ROOM / Buffer.byteLength(part));
const list = (entry: string) => `[${filled(`${entry},`)}${entry}]`;
const TOO_MANY = "over a million keys and values";
const many = (entry: string, count = 990_000) => `[${Array(count).fill(entry)}]`;
const json = (kind: string, body: string) => `{"format":"sixfold-${kind}","version":1,${body}}`;
const sheet = (body: string) => json("character", `"character":{"name":"Ann",${body}}`);
const campaign = (body: string) =>
  json(
    "campaign",
    `"server":"1","campaign":{"name":"Big"},"encounters":[],${body.startsWith('"characters"') ? "" : '"characters":[],'}${body}`,
  );
const numbered = (count: number, entry: (at: number) => string) => Array.from({ length: count }, (_, at) => entry(at));
const items = numbered(200, (at) => `{"name":"${at}"}`);
const laden = (at: number) => `{"id":"h${at}","name":"H${at}","playerId":"${at}","items":[${items}]}`;

it.each([
  ["character import", () => sheet(`"nemesis":"${filled("a ")}a"`), "nemesis: is longer than 60"],
  ["character import", () => sheet(`"injuries":${many("0")}`), "character.injuries[0]"],
  ["character import", () => sheet(`"injuries":${list("0")}`), TOO_MANY],
  ["character import", () => sheet(`"items":${many("0")}`), "character.items: it has more than 200 entries"],
  ["character import", () => sheet(`"injuries":${list("{}")}`), TOO_MANY],
  ["character import", () => sheet(numbered(800_000, (at) => `"k${at}":0`).join()), TOO_MANY],
  ["character import", () => sheet(`"injuries":${list('{"34":0}   ')}`), TOO_MANY],
  ["character import", () => sheet(`"injuries":${many('{"34":0}', 330_000)}`), "character.injuries[0]"],
  ["character import", () => sheet(`"injuries":${"[".repeat(990_000)}${"]".repeat(990_000)}`), "character.injuries[0]"],
  ["character import", () => sheet(numbered(490_000, (at) => `"k${at}":0`).join()), "nothing here is called “k0”"],
  [
    "character import",
    () => sheet(`"injuries":[${numbered(190_000, (at) => `{"a${at}":0,"b${at}":0}`)}]`),
    "character.injuries[0",
  ],
  ["campaign import", () => campaign(`"characters":[${numbered(1500, laden)}]`), "more than 4 MiB"],
  ["character import", () => `{${filled("\n")}x}`, "at line 10400001"],
  [
    "campaign import",
    () => campaign(`"prompts":[{"id":"a","kind":"call","waitingOn":${many('"?"')}}]`),
    "waitingOn[0]",
  ],
  ["campaign import", () => campaign(`"characters":${many("0")}`), "characters"],
  ["campaign import", () => campaign(`"characters":[${numbered(3000, laden)}]`), TOO_MANY],
  ["campaign tables", () => json("tables", `"intensities":${list('{"name":"a","dice":1}')}`), TOO_MANY],
  ["npc import", () => `name\n${filled(",")}`, "over two million cells"],
  ["npc import", () => `name\n${filled("a ")}`, "cannot be read as CSV"],
  [
    "npc import",
    () => `name${",".repeat(1_000_000)}\n${numbered(1000, (at) => `Imp ${at % 999}\n`).join("")}`,
    "both called",
  ],
])("/%s refuses costly file %#", async (command, content, cause) => {
  const at = await table();
  await at.refused(`/${command} file:${at.write("costly", content())}`, cause);
});

it("names the first of a proof's million faults", () => {
  const head = '"seed":"a","hash":"b","firstRoll":1,"lastRoll":1';
  const proof = json("proof", `${head},"rolls":[{"number":1,"interaction":"1","faces":[1],"sides":${many("0")}}]`);
  expect(() => verifyProof(Buffer.from(proof))).toThrow("rolls[0].sides[0]");
});

it("imports a campaign with 2,000 open calls and 1,001 injuries, which the first release could export", async () => {
  const file = JSON.parse(readFileSync(join(import.meta.dirname, "../released/version-1/campaign.json"), "utf8"));
  const hero = file.characters.find(({ playerId }: { playerId?: string }) => playerId);
  hero.injuries = Array(1001).fill({ name: "Deep Cut", location: "torso", days: 4 });
  file.prompts = Array.from({ length: 2000 }, (_, at) => ({
    id: `p${at}`,
    kind: "call",
    waitingOn: [hero.id],
    attempt: {},
  }));
  const at = await table();
  await at.setUp(`/campaign import file:${at.write("full.json", JSON.stringify(file))}`);
  expect(at.character(hero.name).injuries).toHaveLength(1001);
  expect(at.store.db.prepare("SELECT count(*) FROM prompts").pluck().get()).toBe(2000);
});
