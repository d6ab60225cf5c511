import { expect, it } from "vitest";
import { table } from "../support/table.js";

const party = () =>
  table(":as Wren", "/character create name:Wren", ":as GM", "/item add name:Torch quantity:3 weight:1 as:stash");

const held = (items) => items.map(({ name, quantity }) => `${name} ${quantity}`);
const stash = (at) =>
  held(
    JSON.parse(
      at.store.db.prepare("SELECT doc -> 'items' FROM sections WHERE id = 'stash' ORDER BY serial DESC").pluck().get(),
    ),
  );

it("hands out loot, which weighs only on whoever takes it", async () => {
  const at = await party();
  expect(await at.happened("/item add name:Anvil weight:3 quantity:9 as:Stash")).toMatchObject([
    { type: "stash-filled", items: [{ name: "Anvil", quantity: 9 }] },
  ]);
  expect(await at.setUp(":as Wren", "/item take name:tor quantity:2")).toContain("Load 2/");
  expect(at.character("Wren").items).toMatchObject([{ name: "Torch", quantity: 2, weight: 1 }]);
  expect(await at.setUp("/item give name:Torch target:stash")).toContain("Load 0/");
  expect(stash(at)).toEqual(["Torch 3", "Anvil 9"]);
  await at.setUp("/undo");
  expect([stash(at), held(at.character("Wren").items)]).toEqual([["Torch 1", "Anvil 9"], ["Torch 2"]]);
});

it("gives one with a tap", async () => {
  const at = await party();
  await at.setUp(":as Wren", ":press Open the stash", ":pick Torch", ":pick Torch");
  expect([stash(at), held(at.character("Wren").items)]).toEqual([["Torch 1"], ["Torch 2"]]);
});

it("can be taken from, and not added to, under locked sheets", async () => {
  const at = await party();
  await at.setUp("/campaign set setting:sheet-edits value:locked", ":as Wren", "/item take name:Torch");
  expect(held(at.character("Wren").items)).toEqual(["Torch 3"]);
  await at.refused("/item add name:Crown as:stash", "Sheets are locked");
  await at.refused("/item take name:Torch", "The stash is empty");
});

it("is filled, edited, emptied and given from like a pack", async () => {
  const at = await party();
  await at.setUp(
    "/item bulk as:stash",
    ":fill items:Rope x2\\nLamp",
    "/item edit name:Lamp rename:Lantern as:stash",
    "/item drop name:Torch as:stash",
    "/item give name:Rope quantity:1 target:Wren as:stash",
  );
  expect([stash(at), held(at.character("Wren").items)]).toEqual([["Rope 1", "Lantern 1"], ["Rope 1"]]);
});

it("refuses what cannot be moved", async () => {
  const at = await party();
  await at.refused("/item give name:Torch target:stash as:stash", "already has it");
  await at.setUp(":as Wren", "/item add name:Torch weight:3");
  await at.refused("/item take name:Torch quantity:4", "has only 3");
  await at.refused("/item take name:Torch", "has a different Torch");
  await at.refused("/item take name:Crown", "no item called");
});

it("yields its name to a character", async () => {
  const at = await party();
  await at.setUp(":as Bram", "/character create name:Stash", ":as Wren", "/item take name:Torch");
  await at.setUp("/item give name:Torch quantity:1 target:stash", "/item give name:Torch target:the stash");
  expect([stash(at), held(at.character("Stash").items)]).toEqual([["Torch 2"], ["Torch 1"]]);
  expect(await at.suggest("item give", "target")).toEqual(["the stash", "Wren", "Stash"]);
});

it("is suggested, with what it holds", async () => {
  const at = await party();
  await at.setUp(":as Wren");
  expect(await at.suggest("item list", "as")).toEqual(["stash", "Wren"]);
  expect(await at.suggest("item take", "name")).toEqual(["Torch"]);
  expect(await at.suggest("item drop", "name", { as: "stash" })).toEqual(["Torch"]);
});
