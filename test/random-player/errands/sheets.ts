/** Errands about characters and what they carry. */
import { prefilled } from "../../../src/kit/form.js";
import { type Errand, longNames } from "./script.js";

export const comeAndGo: Errand = async (script) => {
  const { player, rival, hero } = script;
  const name = script.fresh("Evelyn");
  await player.types("character create", { name: script.fresh("Eve"), scores: "Might 5" });
  await player.types("character rename", { name });
  await player.types("character away");
  await player.types("character lend", { member: rival.member });
  await player.types("character list");
  await player.types("character retire", { name });
  await player.types("character delete", { name });
  await player.types("character switch", { name: hero });
};

export const readTheSheet: Errand = async ({ player, sitting }) => {
  await player.types("character set", { portrait: sitting.dice.picture(), about: "A thief of some note." });
  const sheet = await player.types("sheet");
  for (const control of ["roll-trait", "sheet-text"]) await player.presses(sheet, control);
  await player.writes(await player.presses(sheet, "edit", "edit-sheet"));
  const refused = await player.triesWriting(await player.types("character edit"), "Might 999");
  await player.writes(await player.presses(refused, "second-try"), "Might 6");
};

export const packABag: Errand = async ({ player, other }) => {
  await player.types("item add", { name: "Axe", quantity: 3 });
  await player.types("item edit", { name: "Axe", bonus: 2 });
  await player.types("item give", { name: "Axe", target: other, quantity: 1 });
  await player.types("item drop", { name: "Axe", quantity: 1 });
  await player.writes(await player.types("item bulk"), longNames(40).join("\n"));
  await player.presses(await player.types("item list"), "Next page");
  await player.types("undo");
};

export const shareLoot: Errand = async ({ gm, player }) => {
  await player.presses(await gm.types("item add", { name: "Rope", quantity: 3, as: "stash" }), "stash", "stash-take");
  await player.types("item take", { name: "Rope", quantity: 1 });
  await gm.writes(await gm.types("item bulk", { as: "stash" }), longNames(40).join("\n"));
  await player.presses(await player.types("item list", { as: "stash" }), "Next page");
  await gm.types("undo");
};

export const kitOut: Errand = async ({ player }) => {
  await player.writes(await player.types("item bulk"), "Rusty long sword\nLeather armour\n20 arrows\n12 gold pieces");
  await player.types("undo");
};

export const shareAWand: Errand = async (script) => {
  const { player, other } = script;
  const name = script.fresh("Wand");
  const refused = await player.tries("item add", { name, does: "hael 1d4", uses: 3, quantity: 2, weight: 0 });
  const form = (await player.presses(refused, "second-try")).form;
  if (form) await script.sitting.submit(player.member, form, { does: prefilled(form).does.replace("hael", "heal") });
  await script.gm.types("damage", { target: script.hero, amount: "1" });
  await player.types("use", { name });
  await player.types("item give", { name, target: other, quantity: 1 });
  await player.types("item edit", { name, uses: 2, text: "It hums." });
  await player.fills(await player.types("item edit", { name }), { text: "It sings." });
  await player.types("item drop", { name });
};

export const runUpADebt: Errand = async (script) => {
  const { gm, player } = script;
  const name = script.fresh("Credit");
  await gm.types("track create", { name, min: -20 });
  await gm.types("track state", { name, from: -5, state: "In debt", modifier: -1 });
  await gm.writes(await gm.types("track state", { name, from: -5 }), "-1 all; give Tired");
  await player.types("track give", { name, amount: 11, target: "everyone" });
  await player.types("sheet");
  await gm.types("track delete", { name });
};

export const saveAnAttack: Errand = async ({ player }) => {
  await player.types("saved add", { name: "Swing", pool: 4, attack: true });
  await player.types("saved list");
  await player.presses(await player.types("sheet"), "Swing", "aim-saved");
  await player.types("saved delete", { name: "Swing" });
};

export const gainLevels: Errand = async ({ gm, player, hero }) => {
  await gm.tries("campaign set", { setting: "advancement", value: "milestone" });
  await player.presses(await gm.types("gm milestone", { target: hero }), "level-up", "raise");
  await gm.types("campaign set", { setting: "advancement", value: "points" });
  await gm.types("gm xp", { amount: 100, target: hero });
  await player.types("character levelup", { trait: "Might" });
  await gm.types("gm adjust", { target: hero, "carry-bonus": 3 });
};

export const takeSides: Errand = async ({ player, other }) => {
  await player.types("bond set", { name: other });
  await player.types("bond clear");
  await player.types("nemesis set", { name: "undead" });
  await player.types("nemesis clear");
  await player.types("effect add", { name: "Blessed", modifier: 1 });
  await player.types("effect remove", { name: "Blessed" });
};

export const dieAndBeSucceeded: Errand = async (script) => {
  const { player, gm, hero, sitting } = script;
  const [name, heir] = [script.fresh("Doomed"), script.fresh("Heir")];
  await player.types("character create", { name });
  await gm.types("item add", { name: "Locket", as: name });
  const farewell = await player.types("character retire", { name, fate: "dead" });
  await player.presses(farewell, "leave-gear");
  const { form } = await player.presses(farewell, "successor");
  if (form) await sitting.submit(player.member, form, { name: heir });
  for (const gone of [name, heir]) await player.types("character delete", { name: gone });
  await player.types("character switch", { name: hero });
};
