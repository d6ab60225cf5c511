/** The board, its buttons, and the summary that an encounter leaves behind. */
import type { Board, BoardRow, Stage } from "../game/encounters/board.js";
import type { Ending } from "../game/encounters/lifecycle.js";
import type { SeenLine } from "../game/secrets.js";
import type { Message, Post, Row } from "../kit/reply.js";
import { type Goal, isReached } from "../rules/encounter.js";
import { counted, listed, successes } from "../rules/words.js";
import { type Button, button, buttons, menus } from "./components.js";
import * as controls from "./controls.js";
import { pack, privately, publicly, type Text } from "./messages.js";
import { bold, dotted, lineText, plain } from "./text.js";

const COLOUR = 0xc9a24b;
const DESCRIPTION_LIMIT = 4096;
/** Discord allows 6,000 characters over a message's embeds. The rest is for the title and the footer. */
const BOARD_LIMIT = 5700;

const phases = { declare: "Declaring", roll: "Rolling", resolve: "Ready to resolve" };

/** How much the board says. Each is tried in turn until a crowded one fits. */
interface Detail {
  name: number;
  standing: number;
  deeds: boolean;
}
const EVERYTHING: Detail = { name: 60, standing: Number.POSITIVE_INFINITY, deeds: true };
const BRIEFEST: Detail = { name: 12, standing: 1, deeds: false };
const DETAILS: Detail[] = [
  EVERYTHING,
  { name: 60, standing: 3, deeds: false },
  { ...BRIEFEST, name: 60 },
  { ...BRIEFEST, name: 24 },
];

function deedButton(label: string, stage: Stage, deed: controls.BoardDeed, style?: "main" | "grave"): Button {
  return button(label, controls.board.id({ ...stage, deed }), style);
}

/** Everyone sees the same buttons. The board has them all, and a handover only those that the moment calls for. */
export function stageRows(stage: Stage, handover: boolean = false): Row[] {
  const deed = (label: string, name: controls.BoardDeed, style?: "main" | "grave"): Button =>
    deedButton(label, stage, name, style);
  const aid = stage.bonds && deed("Aid my Bond", "aid");
  const seldom = handover
    ? []
    : [deed("Join", "join"), deed("Details", "details"), deed("End encounter", "end", "grave")];
  if (stage.combat === "initiative") {
    return [
      ...buttons(deed("Attack", "plan", "main"), deed(stage.begun ? "End turn" : "Begin", "next"), aid),
      ...buttons(...seldom),
    ];
  }
  const declare = [deed("Declare", "plan", "main"), stage.repeats && deed("Same as last round", "repeat")];
  const [roll, rest] = [deed("Roll", "roll", "main"), deed("Roll for the rest", "rest")];
  if (!handover) return [...buttons(...declare, roll, aid), ...buttons(rest, deed("Resolve", "resolve"), ...seldom)];
  if (stage.phase === "declare") return buttons(...declare, roll, aid);
  return stage.phase === "roll"
    ? buttons(roll, deed("Declare", "plan"), aid, rest)
    : buttons(deed("Resolve", "resolve", "main"), aid);
}

/** Keeps the end of a name, where a copy has its number. */
function shortened(name: string, most: number): string {
  const letters = [...name];
  return letters.length <= most ? name : `${letters.slice(0, most - 4).join("")}…${letters.slice(-3).join("")}`;
}

function rowText({ name, hidden, initiative, inTurn, standing, actions }: BoardRow, detail: Detail): string {
  const state = standing.slice(0, detail.standing).join(", ") + (standing.length > detail.standing ? "…" : "");
  const head = dotted([
    `${inTurn ? "▶ " : ""}${bold(shortened(name, detail.name))}`,
    hidden && "hidden",
    initiative !== undefined && `initiative ${initiative}`,
    plain(state),
    !detail.deeds && actions.length > 0 && counted(actions.length, "action"),
  ]);
  const deeds = actions.map(
    ({ deed, successes: count }) => `↳ ${lineText(deed, plain)}${count === undefined ? "" : `: ${successes(count)}`}`,
  );
  return [head, ...(detail.deeds ? deeds : [])].join("\n");
}

function goalText(goal: Goal, { name }: Detail = EVERYTHING): string {
  const progress = goal.need === undefined ? `at ${goal.progress}` : `${goal.progress}/${goal.need}`;
  return `🎯 ${bold(shortened(goal.name, name))} ${progress}${isReached(goal) ? ", reached" : ""}`;
}

function boardText({ stage, round, goals, rows, waitingOn }: Board, detail: Detail): string[] {
  const state = stage.combat === "rounds" ? phases[stage.phase] : stage.begun ? "Initiative" : "Gathering";
  const waiting = listed(
    waitingOn.map((name) => plain(shortened(name, detail.name))),
    "and",
    detail === EVERYTHING ? 50 : 6,
  );
  return [
    `**Round ${round}** · ${state} · Waiting on ${waiting}`,
    ...goals.map((goal) => goalText(goal, detail)),
    "",
    ...(rows.length > 0 ? rows.map((row) => rowText(row, detail)) : ["Nobody has joined yet."]),
  ];
}

export function boardMessage(board: Board): Message {
  const detail = DETAILS.find((one) => boardText(board, one).join("\n").length <= BOARD_LIMIT) ?? BRIEFEST;
  const embeds = pack(boardText(board, detail), DESCRIPTION_LIMIT).map((description, at, all) => ({
    color: COLOUR,
    title: at === 0 ? plain(board.name) : undefined,
    description,
    footer:
      detail !== EVERYTHING && at === all.length - 1
        ? { text: "Shortened to fit. Details shows everything." }
        : undefined,
  }));
  return { content: "", embeds, components: stageRows(board.stage), allowed_mentions: { parse: [] } };
}

export function closedBoard(): Message {
  return { content: "This encounter is over.", embeds: [], components: [], allowed_mentions: { parse: [] } };
}

/** The whole board in private. A GM's has the NPCs' numbers, and a menu to reveal the hidden. */
export function detailPosts(board: Board): Post[] {
  const hidden = board.rows.filter((row) => row.hidden).map(({ id, name }) => ({ value: id, label: name }));
  const reveal = menus("Reveal an NPC", (slot) => controls.reveal.id({ ...board.stage, slot }), hidden);
  return privately([bold(board.name), ...boardText(board, EVERYTHING)], {
    rows: [...stageRows(board.stage), ...reveal],
  });
}

function summaryText({ board: { name, goals, rows }, rounds }: Ending): Text {
  const title = `🏁 ${bold(name)} is over, after ${counted(rounds, "round")}.`;
  const fallen = rows.filter(({ npc, down }) => npc && down).map((row) => bold(row.name));
  const players = rows.filter(({ npc }) => !npc).map((row) => dotted([bold(row.name), plain(row.standing.join(", "))]));
  return [
    title,
    ...goals.map((goal) => goalText(goal)),
    fallen.length > 0 && `Defeated: ${listed(fallen, "and", 50)}.`,
    ...players,
  ];
}

/** The summary goes to the parent channel. A private encounter's stays in its thread, and the parent hears only that it is over. */
export function endingPosts(ending: Ending): Post[] {
  const { private: isPrivate, channelId, parentId } = ending;
  if (!isPrivate) return publicly(summaryText(ending), {}, parentId ?? channelId);
  return [
    ...publicly(summaryText(ending), {}, channelId),
    ...publicly(["🏁 A private encounter is over."], {}, parentId),
  ];
}

export function unrolledWarning(unrolled: SeenLine, stage: Stage): Post[] {
  const rows = buttons(
    deedButton("Roll for the rest", stage, "rest", "main"),
    deedButton("Resolve anyway", stage, "force", "grave"),
  );
  return privately([`Not rolled yet: ${lineText(unrolled)}. If you resolve now, their actions do nothing.`], { rows });
}
