/** Errands that each run a short encounter, from its start to its end. */
import type { Answer, Message } from "../../standin/index.js";
import { requirePlayer } from "../trials/refusals.js";
import { type Errand, Part, type Script, Thwarted } from "./script.js";

/** Moves the script into its thread. Gives its board, as that stands at each call. */
async function begin(script: Script, combat: string): Promise<() => Message | undefined> {
  const name = script.fresh("Drill");
  const fight = () => script.sitting.referee.fights.find(({ encounter }) => encounter.name === name);
  await script.gm.types("encounter start", { name, combat });
  const channel = fight()?.channel;
  if (!channel) throw new Thwarted("The encounter has no thread");
  script.here = channel;
  await script.gm.types("encounter add", { npc: "Dummy", pool: 0, health: 1000 });
  return () => fight()?.board;
}

export const planARound: Errand = async (script) => {
  const { gm, player, hero } = script;
  const board = await begin(script, "rounds");
  await player.presses(board(), "board join");
  await player.presses(board(), "board plan", "plan");
  await gm.types("encounter goal", { name: "Gate", need: 999 });
  await player.types("encounter declare", { action: "move" });
  await player.types("encounter withdraw");
  await player.types("encounter declare", { action: "task", goal: "Gate", pool: 3 });
  await gm.types("encounter amend", { as: hero, modifier: 1 });
  await gm.presses(board(), "board more", "board resolve", "board force");
  await player.writes(await player.presses(board(), "board more", "board repeat", "ask-words"), "With a will");
  await player.presses(board(), "board roll");
  await gm.types("encounter end");
};

export const repeatRounds: Errand = async (script) => {
  const { gm, player, hero } = script;
  const board = await begin(script, "rounds");
  await player.types("encounter declare", { action: "attack", target: "Dummy", pool: 20 });
  await gm.types("encounter roll");
  await player.presses(await gm.types("encounter resolve"), "entry");
  await gm.presses(board(), "board more", "board rest", "board absent");
  await gm.types("encounter resolve");
  await player.presses(board(), "board again");
  await gm.types("encounter resolve");
  await gm.types("encounter add", { npc: "Post", pool: 0, health: 1000 });
  await gm.types("encounter remove", { target: "Dummy" });
  await player.presses(board(), "board again", "attack-pick");
  await gm.types("encounter remove", { target: hero });
  await gm.presses(board(), "board more", "board end", "board confirm-end");
};

export const takeTurns: Errand = async (script) => {
  const { gm, player, rival, hero, other } = script;
  await rival.tries("bond set", { name: hero });
  await player.tries("bond set", { name: other });
  const board = await begin(script, "initiative");
  await player.types("encounter join");
  await rival.types("encounter join");
  await gm.types("encounter goal", { name: "Gate", need: 999 });
  await gm.types("encounter order", { target: hero, initiative: 900 });
  await gm.types("encounter next");
  await player.presses(board(), "board more", "board task");
  await rival.presses(board(), "board more", "board aid");
  await player.types("bond aid");
  await player.presses(board(), "attack-pick");
  await gm.presses(board(), "board next");
  await gm.types("encounter end");
};

export const fightToTheFinish: Errand = async (script) => {
  const { gm, player } = script;
  const board = await begin(script, "initiative");
  await player.types("encounter join");
  for (let turns = 0; !board()?.text.includes("**Round 3**"); turns++) {
    if (turns > 10) throw new Thwarted("The rounds do not pass");
    await gm.types("encounter next");
  }
  await gm.types("damage", { target: "Dummy", amount: "1000" });
  await gm.types("encounter end");
};

export const springAnAmbush: Errand = async (script) => {
  const { gm, player } = script;
  const board = await begin(script, "initiative");
  await gm.types("encounter add", { npc: "Lurker", count: 2, pool: 3, hidden: true });
  await gm.presses(board(), "board more", "board details", "reveal");
  await gm.types("encounter reveal");
  await player.types("encounter show");
  await gm.types("encounter end");
};

/** In the fights that chance plays, the hand is seldom hidden for long. */
export const keepAHand: Errand = async (script) => {
  const { gm, player, rival, hero, sitting } = script;
  const board = await begin(script, "rounds");
  await player.types("encounter join");
  const note = sitting.secrets.mark("hidden hand", gm.member);
  await gm.types("encounter declare", { action: "attack", as: "Dummy", target: hero, note });
  await gm.types("encounter amend", { as: "Dummy", modifier: 1 });
  await gm.types("undo");
  await gm.presses(board(), "board roll");
  for (const reader of [gm, player, rival]) for (const look of ["encounter show", "log"]) await reader.types(look);
  await gm.types("encounter end");
};

export const hireAGuard: Errand = async (script) => {
  const { gm, player, rival, hero } = script;
  const guard = script.fresh("Guard");
  for (const combat of ["rounds", "initiative"]) {
    const { here } = script;
    const board = await begin(script, combat);
    await gm.types("encounter add", { npc: guard, danger: "minor", player: player.member });
    if (combat === "initiative") {
      await gm.types("encounter order", { target: guard, initiative: 900 });
      await gm.types("encounter next");
    }
    await player.presses(board(), "attack-pick");
    await player.types("sheet", { character: guard });
    await gm.types("character lend", { as: guard, member: rival.member });
    await gm.types("encounter join", { as: hero });
    await gm.types("encounter remove", { target: "Dummy", fate: "surrendered" });
    await gm.types("encounter end");
    script.here = here;
  }
};

export const huntAVillain: Errand = async (script) => {
  const { gm, player, hero, sitting, here } = script;
  await requirePlayer(player);
  const [name, gear] = [script.fresh("Villain"), sitting.secrets.mark("villain's gear", gm.member)];
  await gm.types("npc create", { name, danger: "serious", unique: true });
  await gm.types("item add", { name: gear, harm: "edged", as: name });
  await begin(script, "initiative");
  await gm.types("encounter add", { npc: name });
  await gm.types("attack", { as: name, target: hero, pool: 0, gear });
  await gm.types("encounter remove", { target: name, fate: "fled" });
  await gm.types("encounter add", { npc: name });
  await gm.types("damage", { target: name, amount: "1000" });
  for (const outsider of [player, new Part(script, sitting.snoop)]) {
    for (const look of ["encounter show", "log"]) await outsider.types(look);
    await outsider.tries("item list", { as: name });
  }
  await gm.types("encounter end");
  script.here = here;
  const summary = [...here.history.values()].findLast(({ controls }) => controls.length > 0);
  await player.triesPressing(summary, "loot");
  sitting.secrets.tell(gear);
  await gm.presses(summary, "loot");
  await gm.types("npc delete", { name });
};

export const adjustADeclaration: Errand = async (script) => {
  const { gm, player, hero } = script;
  const board = await begin(script, "rounds");
  await gm.fills(await gm.presses(board(), "board more", "fight-join"), { as: hero });
  const declare = (): Promise<Answer> => player.types("attack", { target: "Dummy", pool: 2 });
  const action = await player.presses(await declare(), "declared");
  await player.fills(await player.presses(action, "What and whom"), { note: "With a will" });
  await player.fills(await player.presses(action, "The blow"), { ranged: true });
  await player.fills(await player.presses(action, "Dice"), { modifier: "1" });
  await player.presses(board(), "board more", "declared", "fight", "declared", "undeclare");
  await player.presses(await declare(), "board roll-declared");
  await gm.types("encounter end");
};

export const runAFightFromMore: Errand = async (script) => {
  const { gm, player, hero, other } = script;
  await player.tries("bond set", { name: other });
  const board = await begin(script, "initiative");
  const use = async (who: Part, label: string, filled: Parameters<Part["fills"]>[1]): Promise<Answer> =>
    who.fills(await who.presses(board(), "board more", label), filled);
  const npc = script.fresh("Lurker");
  await use(gm, "Make up a foe", { npc, hidden: true });
  await use(gm, "fight-reveal", { npc });
  await use(gm, "fight-order", { target: hero, initiative: "900" });
  await use(gm, "New goal", { name: "Gate", need: "999" });
  await use(gm, "Goal: Gate", { progress: "2" });
  await use(player, "fight-aid", { as: hero, note: "Hold on" });
  await use(gm, "fight-remove", { target: npc, fate: "fled" });
  await gm.types("encounter end");
};
