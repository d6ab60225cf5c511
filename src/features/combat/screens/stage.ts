/** The controls of an encounter: the Attack menu, the few buttons that the moment calls for, and the others behind More. */

import { rollCall } from "../../../engine/lines.js";
import type { Message, Row } from "../../../kit/message.js";
import type { Post } from "../../../kit/reply.js";
import type { Who } from "../../../model/facts.js";
import { listed } from "../../../rules/words.js";
import { type Button, button, buttons, MENU_ENTRIES, menu } from "../../../ui/components.js";
import { panel, privately } from "../../../ui/messages.js";
import { bold, lineText } from "../../../ui/text.js";
import { attackPickControl, type BoardButton, boardControl, boardLabels } from "../controls.js";
import type { Stage } from "../encounters/board.js";
import { SOMEONE_ELSE, SPREAD, USE } from "../encounters/quick-attacks.js";

/** Leaves room for the three entries that name nobody. */
const MOST_TARGETS = MENU_ENTRIES - 3;

export function boardButton(stage: Stage, which: BoardButton, style?: "main" | "grave"): Button {
  const inTurns = { plan: "Attack", ...(stage.phase === "turns" && { next: "End turn" }) };
  const labels = { ...boardLabels, ...((stage.phase === "gathering" || stage.phase === "turns") && inTurns) };
  return button(labels[which], boardControl.id({ ...stage, deed: which }), style);
}

/** One row, short enough for a phone. The first button is the usual one. */
function buttonsShown({ phase, round, won, recovering, clinging }: Stage): BoardButton[] {
  if (clinging) return ["cling", "next", "more"];
  if (won && phase === "declare") return ["end", "plan", "more"];
  if (won && phase === "turns") return ["next", "end", "more"];
  const usual = round > 1 ? "again" : "join";
  const rows: Record<Stage["phase"], BoardButton[]> = {
    declare: round > 1 ? ["again", "plan", "roll", "more"] : ["plan", "roll", "join", "more"],
    roll: ["roll", "rest", "more"],
    resolve: ["resolve", "more"],
    gathering: ["join", "next", "more"],
    turns: recovering ? ["next", "recover", "more"] : ["next", usual, "more"],
  };
  return rows[phase];
}

/** Foes first. A crowd is cut so that both sides are there, and the panel has the others. */
function attackMenu(stage: Stage): Row[] {
  const { targets } = stage;
  const [foes, heroes] = [targets.filter(({ foe }) => foe), targets.filter(({ foe }) => !foe)];
  const someFoes = foes.slice(0, Math.max(MOST_TARGETS - heroes.length, Math.ceil(MOST_TARGETS / 2)));
  const shown = [...someFoes, ...heroes].slice(0, MOST_TARGETS);
  const entries = shown.map(({ id, name, foe, npc }) => ({
    value: id,
    label: name,
    detail: foe ? "Foe" : npc ? "Ally" : "Hero",
  }));
  if (shown.length < targets.length)
    entries.push({ value: SOMEONE_ELSE, label: "Someone else", detail: "Lists everyone" });
  if (foes.length > 0 && heroes.length > 0)
    entries.push({
      value: SPREAD,
      label: "Spread over the heroes",
      detail: "For a GM: the foes take one each, in turn",
    });
  // It is there whoever has something to use, so that it tells nothing of the foes.
  const use = { value: USE, label: "Use an ability or item" };
  return entries.length > 0 ? [menu("Attack", attackPickControl.id(stage), [...entries, use])] : [];
}

/** Everyone sees the same controls. */
export function stageRows(stage: Stage): Row[] {
  const row = buttonsShown(stage).map((which, at) => boardButton(stage, which, at === 0 ? "main" : undefined));
  return [...attackMenu(stage), ...buttons(...row)];
}

/** Those of a member's buttons that the board leaves out. */
export function morePanel(name: string, stage: Stage, open: BoardButton[]): Message {
  const others = open.filter((which) => !buttonsShown(stage).includes(which));
  const all = others.map((which) => boardButton(stage, which, which === "end" ? "grave" : undefined));
  return panel([`${bold(name)}, round ${stage.round}`], buttons(...all));
}

export function absentOffer(stage: Stage, names: string[]): Message {
  return panel([`Nothing is declared for ${listed(names.map(bold))}.`], buttons(boardButton(stage, "absent", "main")));
}

export function unrolledWarning(unrolled: Who[], stage: Stage): Post[] {
  const warning = `Not rolled yet: ${lineText(rollCall(unrolled))}. If you resolve now, their actions do nothing.`;
  const rows = buttons(boardButton(stage, "rest", "main"), boardButton(stage, "force", "grave"));
  return privately([warning], { rows });
}
