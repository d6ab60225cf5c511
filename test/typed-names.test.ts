import { expect, it } from "vitest";
import { table } from "./support/table.js";

const npcs = (...names: string[]) => table(...names.map((name) => `/npc create name:${name} pool:3`));
const hurt = async (at, typed: string) =>
  (await at.happened(`/damage amount:1 target:${typed}`)).map(({ who }) => who.name);

it.each([
  ["Eowyn", "Éowyn"],
  ["eow", "Éowyn"],
  ["Zoë", "Zoe"],
  ["soren", "Søren"],
  ["strasse", "Straße"],
  ["οδυσσευσ", "Οδυσσεύς"],
  ["“Ace”", 'Jo "Ace" Ray'],
  ["wisp", "Will-o'-Wisp"],
  ["will o wisp", "Will-o'-Wisp"],
  ["darcy", "D’Arcy"],
  ["dr who", "Dr. Who"],
  ["ghoul1", "Ghoul 1"],
  ["ｇｈｏｕｌ１", "Ghoul 1"],
  ["ｶﾞﾝ", "ガン"],
  ["eomer, the tall", "Éomer, the Tall"],
  ["???", "???"],
])("finds and suggests %s as %s", async (typed, name) => {
  const at = await npcs("Ghoul 10", name);
  expect(await hurt(at, typed)).toEqual([name]);
  expect((await at.suggest("sheet", "character", { character: typed }))[0]).toBe(name);
});

it.each([
  ["か", "が"],
  ["ハン", "パン"],
  ["Заика", "Зайка"],
  ["कुल", "कल"],
  ["ป่า", "ป้า"],
  ["Rat 12", "Rat 1-2"],
  ["Imp+", "Imp"],
  ["🐺", "🐉"],
])("does not take %s for %s", async (typed, name) => {
  const at = await npcs(name);
  await at.refused(`/damage amount:1 target:${typed}`, "nobody here");
  expect(await at.suggest("sheet", "character", { character: typed })).toEqual([]);
});

it("keeps names that fold alike apart, each first for its own spelling, through an export", async () => {
  const at = await table(":as A\n/character create name:René\n:as B\n/character create name:Rene\n:as GM");
  await at.setUp("/item add name:Épée as:Rene\n/item add name:Epee as:Rene");
  await at.setUp("/effect add name:Béni target:Rene modifier:1\n/effect add name:Beni target:Rene modifier:2");
  await at.setUp("/npc create name:Ghoul-A pool:2\n/npc create name:Ghoul A pool:3");
  const { name, text } = at.saved(await at.setUp("/campaign export"));
  const other = await table();
  await other.setUp(`/campaign import file:${other.write(name, text)}`);
  for (const one of [at, other]) {
    for (const typed of ["Rene", "René", "Ghoul-A", "Ghoul A"]) {
      expect(await hurt(one, typed)).toEqual([typed]);
      expect((await one.suggest("sheet", "character", { character: typed }))[0]).toBe(typed);
    }
    await one.refused("/damage amount:1 target:Renè", "Type it exactly");
    await one.setUp("/item drop name:Epee as:Rene\n/effect remove name:Beni target:Rene");
    expect(one.character("Rene")).toMatchObject({ items: [{ name: "Épée" }], tribulations: [{ name: "Béni" }] });
  }
});

it("keeps goals and campaigns that fold alike apart", async () => {
  const at = await table("/campaign create name:Café\n/campaign create name:Cafe\n/encounter start name:Crypt");
  await at.setUp("/encounter goal name:Clé need:3\n/encounter goal name:Cle need:5");
  await at.setUp("/encounter goal name:Clé progress:1");
  expect(at.encounter().goals).toMatchObject([
    { name: "Clé", max: 3, value: 1 },
    { name: "Cle", max: 5, value: 0 },
  ]);
});

it("takes a folded name for all of an NPC's copies", async () => {
  const at = await npcs("Détraqueur");
  await at.setUp("/encounter start name:Crypt\n/encounter add npc:detraqueur count:2");
  expect(await hurt(at, "detraqueur")).toEqual(["Détraqueur 1", "Détraqueur 2"]);
  expect(await hurt(at, "detraqueur2")).toEqual(["Détraqueur 2"]);
});

it("does not let folding show a player a hidden NPC", async () => {
  const at = await table("/npc create name:Spéctre pool:3 hidden:true\n:as Ann\n/character create name:Ann");
  await at.refused("/attack target:spectre", "nobody here");
  expect(await at.suggest("attack", "target", { target: "spectre" })).toEqual([]);
});

it("marks a Nemesis without its accents", async () => {
  const at = await table("/character create name:Ann\n/nemesis set name:detraqueurs");
  expect(await at.happened("/roll pool:1 enemy:Détraqueur")).toMatchObject([{ thrown: { pool: { dice: 3 } } }]);
});
