/** Errands with MUSE's defences, and with shaking a tribulation off. */
import type { Errand } from "./script.js";

export const recover: Errand = async ({ gm, player, hero: target }) => {
  for (const name of ["Enfeebled", "Impaired"]) await gm.types("effect add", { name, target });
  await player.presses(await player.types("sheet"), "recover", "recover-pick");
  await gm.types("gm rest", { days: 60, heal: 100 });
};

export const fightByMuse: Errand = async ({ gm, player, hero, other }) => {
  await gm.tries("campaign set", { setting: "defence", value: "muse" });
  await player.presses(await gm.types("attack", { as: "Ogre", target: hero, pool: 40 }), "defend");
  await gm.types("gm rest", { days: 60, heal: 100 });
  await player.presses(await gm.types("attack", { as: "Ogre", target: hero, pool: 40, impose: "Charmed" }), "defend");
  await gm.types("gm rest", { days: 60, heal: 100 });
  await player.types("attack", { target: `Ogre, ${other}`, modifier: 9 });
  await gm.tries("gm withdraw", { kind: "defence" });
  await gm.types("gm rest", { days: 60, heal: 100 });
};

export const overexertByMuse: Errand = (script) =>
  script.aside(async () => {
    const { gm, player } = script;
    await gm.types("campaign create", { name: script.fresh("Cliff") });
    await gm.types("campaign preset", { name: "muse" });
    await player.types("character create", { name: script.hero });
    await player.types("odds", { trait: "Sage" });
    await player.types("challenge", { trait: "Sage" });
    await gm.types("npc create", { name: "Ogre", pool: 0, health: 500, key: "Sage" });
    await player.presses(await player.types("attack", { target: "Ogre", modifier: 20 }), "overexert");
    const fight = { name: script.fresh("Strain"), combat: "rounds", thread: false };
    await gm.types("encounter start", fight);
    for (const goal of ["Gate", "Wall"])
      await player.types("encounter declare", { action: "task", trait: "Sage", goal });
    await player.presses(await player.types("encounter roll"), "overexert", "wager");
    await gm.types("encounter end");
  });

export const pickAPartner: Errand = (script) =>
  script.aside(async () => {
    const { gm, player, rival } = script;
    await gm.types("campaign create", { name: script.fresh("Duet") });
    await rival.types("character create", { name: script.other });
    await player.types("character create", { name: script.hero });
    await player.types("ability add", { name: "Pair", does: "takes no action; share a turn" });
    await gm.types("encounter start", { name: script.fresh("Duet"), combat: "initiative", thread: false });
    await rival.types("encounter join");
    await player.presses(await player.types("encounter join"), "use", "use-on");
  });
