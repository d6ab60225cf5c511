/** The controls of an encounter: the menus of targets, and the few buttons that the moment calls for. */

import { rollCall } from "../../../engine/lines.js";
import type { MenuEntry } from "../../../engine/passages.js";
import type { Message, Row } from "../../../kit/message.js";
import type { Post } from "../../../kit/reply.js";
import type { Who } from "../../../model/facts.js";
import { listed } from "../../../rules/words.js";
import { type Button, button, buttons, MENU_ENTRIES, menu, menus } from "../../../ui/components.js";
import { panel, privately } from "../../../ui/messages.js";
import { bold, lineText, plain } from "../../../ui/text.js";
import { attackPickControl, type BoardButton, boardControl, boardLabels } from "../controls.js";
import type { Stage } from "../encounters/board.js";
import type { LostAim } from "../encounters/memory.js";
import { SOMEONE_ELSE, SPREAD, USE } from "../encounters/quick-attacks.js";

/** Leaves room for the entries that name nobody. */
const MOST_TARGETS = MENU_ENTRIES - 2;

export function boardButton(stage: Stage, which: BoardButton, style?: "main" | "grave"): Button {
  const inTurns = { plan: "Attack", ...(stage.phase === "turns" && { next: "End turn" }) };
  const labels = { ...boardLabels, ...((stage.phase === "gathering" || stage.phase === "turns") && inTurns) };
  return button(labels[which], boardControl.id({ ...stage, deed: which }), style);
}

/** One row, short enough for a phone. */
export function buttonsShown({ phase, round, won, recovering, clinging }: Stage): BoardButton[] {
  if (clinging) return ["cling", "next", "more"];
  if (won && phase === "declare") return ["end", "plan", "more"];
  if (won && phase === "turns") return ["next", "end", "more"];
  const usual = round > 1 ? "again" : "join";
  const rows: Record<Stage["phase"], BoardButton[]> = {
    declare: [usual, "plan", "roll", "more"],
    roll: ["roll", "rest", "more"],
    resolve: ["resolve", "more"],
    gathering: ["join", "next", "more"],
    turns: recovering ? ["next", "recover", "more"] : ["next", usual, "more"],
  };
  return rows[phase];
}

/** The blue button, where that is not the first. */
function nextStep({ phase, round, won, joining, rolling }: Stage): BoardButton | undefined {
  if (phase === "gathering") return joining ? "join" : "next";
  if (phase !== "declare" || won) return undefined;
  if (rolling) return "roll";
  return round === 1 && !joining ? "plan" : undefined;
}

/** Everyone sees the same menus, so the heroes have one of their own, and no player is offered themselves to attack. */
function attackMenus(stage: Stage): Row[] {
  if (stage.targets.length === 0) return [];
  const side = (foe: boolean): MenuEntry[] =>
    stage.targets.filter((one) => one.foe === foe).map(({ id, name }) => ({ value: id, label: name }));
  const [foes, heroes] = [side(true), side(false)];
  const others = { value: SOMEONE_ELSE, label: "Someone else", detail: "Lists everyone" };
  // It is there whoever has something to use, so that it tells nothing of the foes.
  const use = { value: USE, label: "Use an ability or item" };
  const spread = { value: SPREAD, label: "Spread over the heroes", detail: "The foes take one each, in turn" };
  const ofGm = [
    ...heroes.slice(0, MOST_TARGETS),
    ...(heroes.length > MOST_TARGETS ? [others] : []),
    ...(foes.length > 0 ? [spread] : []),
  ];
  return [
    menu("Attack", attackPickControl.id(stage), [...foes.slice(0, MOST_TARGETS), others, use]),
    ...(heroes.length > 0 ? [menu("For a GM: attack a hero", attackPickControl.id({ ...stage, slot: 1 }), ofGm)] : []),
  ];
}

export function stageRows(stage: Stage): Row[] {
  const shown = buttonsShown(stage);
  const main = nextStep(stage) ?? shown[0];
  const row = shown.map((which) => boardButton(stage, which, which === main ? "main" : undefined));
  return [...attackMenus(stage), ...buttons(...row)];
}

export function aimPanel(stage: Stage, { why, opponents }: LostAim, repeats: "again" | "repeat"): Message {
  const entries = opponents.map(({ id, name }) => ({ value: id, label: name }));
  const rows = menus("New target", (slot) => attackPickControl.id({ ...stage, slot, repeats }), entries);
  return panel([`${plain(why)} Who takes their place?`], rows);
}

export function absentOffer(stage: Stage, names: string[]): Message {
  return panel([`Nothing is declared for ${listed(names.map(bold))}.`], buttons(boardButton(stage, "absent", "main")));
}

export function unrolledWarning(unrolled: Who[], stage: Stage): Post[] {
  const warning = `Not rolled yet: ${lineText(rollCall(unrolled))}. If you resolve now, their actions do nothing.`;
  const rows = buttons(boardButton(stage, "rest", "main"), boardButton(stage, "force", "grave"));
  return privately([warning], { rows });
}
