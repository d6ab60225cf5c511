/** Errands in which someone lies dying. Each has a campaign of its own, so that no hero of the evening is lost. */

import type { Errand, Script } from "./script.js";

function withSomeoneAboutToFall(script: Script, work: () => Promise<unknown>): Promise<void> {
  return script.aside(async () => {
    await script.gm.types("campaign create", { name: script.fresh("Deathbed") });
    await script.gm.types("campaign set", { setting: "health", value: "life-points" });
    await script.gm.types("campaign set", { setting: "paths", value: "on" });
    await script.player.types("character create", { name: script.hero });
    await work();
  });
}

export const clingToTheEnd: Errand = (script) =>
  withSomeoneAboutToFall(script, async () => {
    let answer = await script.gm.types("damage", { target: script.hero, amount: "8" });
    await script.rival.triesPressing(answer, "cling");
    while (!/ wakes\.|Dead/.test(answer.text)) answer = await script.player.presses(answer, "cling");
    await script.gm.types("undo");
    await script.gm.types("heal", { target: script.hero, amount: "3" });
  });

export const clingInAFight: Errand = (script) =>
  withSomeoneAboutToFall(script, async () => {
    const { gm, player, hero, sitting } = script;
    const combat = sitting.dice.one(["rounds", "initiative"]);
    await gm.types("encounter start", { name: "Last stand", combat, thread: false });
    await player.types("encounter join");
    if (combat === "initiative") await gm.types("encounter next");
    await player.presses(await gm.types("damage", { target: hero, amount: "7" }), "cling");
    await gm.presses(await gm.types("encounter end"), "cling");
    await gm.types("damage", { target: hero, amount: "4" });
  });

export const spendATurnThenFall: Errand = (script) =>
  withSomeoneAboutToFall(script, async () => {
    const { gm, player, hero: target } = script;
    await gm.types("encounter start", { name: "Last stand", combat: "initiative", thread: false });
    await player.types("encounter join");
    await gm.types("encounter next");
    const board = () => player.types("encounter show");
    await player.presses(await board(), "board more", "board far");
    await gm.types("encounter next");
    await gm.types("effect add", { target, name: "Impaired" });
    await player.presses(await board(), "board more", "board near");
    await player.presses(await board(), "board recover");
    await gm.types("encounter next");
    await gm.types("damage", { target, amount: "7" });
    await player.presses(await board(), "board cling");
  });
