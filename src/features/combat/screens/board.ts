/** The board: heroes and foes apart, each with a mark for who is ready. */

import { nameOf } from "../../../engine/lines.js";
import type { Message } from "../../../kit/message.js";
import type { Post } from "../../../kit/reply.js";
import { ENVIRONMENT, fates } from "../../../model/encounter.js";
import type { Clock } from "../../../model/tracks.js";
import { healthLeft } from "../../../rules/health.js";
import { isClock, isFull, type TrackReading } from "../../../rules/tracks.js";
import { counted, listed, numeral, withCopiesJoined } from "../../../rules/words.js";
import { type Card, cardMessage, cardMessages } from "../../../ui/card.js";
import { buttons, menus } from "../../../ui/components.js";
import { panel, type Text } from "../../../ui/messages.js";
import { ago, bar, bold, channel, dotted, lineText, plain, small } from "../../../ui/text.js";
import { readingWords } from "../../tracks/words.js";
import { revealControl } from "../controls.js";
import type { Board, BoardRow, Declared, Stage } from "../encounters/board.js";
import { deedLine } from "../rounds/words.js";
import type { Status } from "../status.js";
import { boardButton, stageRows } from "./stage.js";

/** How much the board says. Each is tried in turn until a crowded one fits. */
interface Detail {
  name: number;
  states: number;
  deeds: boolean;
  /** The most combatants of each side. */
  rows: number;
}
const UNLIMITED = Number.POSITIVE_INFINITY;
const EVERYTHING: Detail = { name: UNLIMITED, states: UNLIMITED, deeds: true, rows: UNLIMITED };
const DETAILS: Detail[] = [
  { ...EVERYTHING, states: 3 },
  { name: 24, states: 1, deeds: false, rows: UNLIMITED },
  { name: 16, states: 0, deeds: false, rows: UNLIMITED },
  { name: 16, states: 0, deeds: false, rows: 15 },
];

const phases = {
  declare: "declaring",
  roll: "rolling",
  resolve: "ready to resolve",
  gathering: "gathering",
  turns: "",
};

type Marked = BoardRow & { mark: string };

/** Keeps the end of a name, where a copy has its number. */
function shortened(name: string, most: number): string {
  const letters = [...name];
  return letters.length <= most ? name : `${letters.slice(0, most - 6).join("")}…${letters.slice(-5).join("")}`;
}

function markOf({ stage: { phase }, waitingOn, rows }: Board, row: BoardRow): string {
  if (row.status.down && !row.status.dying) return "☠️";
  if (row.inTurn) return "▶️";
  if (waitingOn.names.includes(row.name)) return "⏳";
  if (row.status.down) return "☠️";
  if (!row.status.npc && row.actions.some(({ toRoll }) => toRoll)) return "🎲";
  const hasActed = phase === "turns" && rows.indexOf(row) < rows.findIndex(({ inTurn }) => inTurn);
  return hasActed || row.concealed || row.actions.length > 0 ? "✅" : "▫️";
}

/** The bar is always the health that is left, of the worse track, whichever way the campaign counts. */
function healthBar({ gauges }: Status): string | false {
  const shares = gauges.map((gauge) => healthLeft(gauge) / gauge.max);
  return shares.length > 0 && `❤️${bar(Math.min(...shares))}`;
}

function healthWords({ gauges, fallen, hurt }: Status): string[] {
  const readings = gauges.flatMap(({ name, value, max, marks }) => {
    if (marks.length === 0) return `${numeral(value)} of ${max} ${name}`;
    return value > 0 ? `${value} ${name.toLowerCase()} damage` : [];
  });
  if (fallen) return [fallen, ...readings];
  return gauges.length === 0 && hurt ? ["hurt"] : readings;
}

function deedWords({ deed, successes }: Declared, { name }: Detail): string {
  const what =
    deed.kind === "attack" && deed.target
      ? `→ ${plain(shortened(nameOf(deed.target), name))}${deed.strike?.impose ? ` (${plain(deed.strike.impose)})` : ""}`
      : lineText(deedLine(deed), plain);
  return successes === undefined ? what : `${what}: **${successes}**`;
}

function deedsOf(actions: Declared[], detail: Detail): string | false {
  if (actions.length === 0) return false;
  return detail.deeds
    ? actions.map((action) => deedWords(action, detail)).join(", ")
    : counted(actions.length, "action");
}

function statesOf({ status, aidUsed, hidden, pool, initiative, secretTracks }: BoardRow, detail: Detail): string[] {
  const all = [
    ...healthWords(status),
    ...status.states,
    ...secretTracks.map(readingWords),
    ...(status.away ? ["away"] : []),
    ...(aidUsed ? ["aid used"] : []),
  ];
  const more = all.length > detail.states && detail.states > 0 ? [`${all.length - detail.states} more`] : [];
  const numbers =
    detail === EVERYTHING
      ? [pool !== undefined && `pool ${pool}`, initiative !== undefined && `initiative ${initiative}`]
      : [];
  return [hidden && "hidden", ...numbers, ...all.slice(0, detail.states), ...more]
    .filter((one) => one !== false)
    .map(plain);
}

const actionsWords = ({ actionsLeft: left }: BoardRow): string[] =>
  left === undefined ? [] : [left > 0 ? `${counted(left, "Action")} left` : "no Action left"];

function fullLines(row: Marked, detail: Detail): Text {
  const head = [row.mark, bold(shortened(row.name, detail.name)), healthBar(row.status)];
  const below = dotted([
    ...actionsWords(row),
    deedsOf(row.actions, detail),
    row.mark === "🎲" && "to roll",
    ...statesOf(row, detail),
  ]);
  return [head.filter(Boolean).join(" "), below !== "" && small(below)];
}

function npcLines(row: Marked, detail: Detail): Text {
  if (row.status.gauges.length > 0) return fullLines(row, detail);
  const head = `${row.mark} ${bold(shortened(row.name, detail.name))}`;
  return [
    [[head, ...actionsWords(row), ...statesOf(row, detail)].join(", "), deedsOf(row.actions, detail)]
      .filter(Boolean)
      .join(" "),
  ];
}

/** A clock has a cell for each tick, as far as a phone's line has room. */
const MOST_CELLS = 12;

function clockText(mark: string, { name, max, value }: Clock, most: number, open: string = ""): string {
  return `${mark} ${bold(shortened(name, most))} ${max === undefined ? `${open}${numeral(value)}` : `${bar(value / max, Math.min(max, MOST_CELLS))} ${numeral(value)} of ${max}`}`;
}

export const goalText = (goal: Clock, most: number = UNLIMITED): string =>
  `${clockText("🎯", goal, most, "at ")}${isFull(goal) ? ", reached" : ""}`;

export function partyTrackText({ track, value, state }: TrackReading, most: number = UNLIMITED): string {
  const mark = track.secret ? "🔒" : isClock(track) ? "🕰️" : "👥";
  return `${clockText(mark, { ...track, value }, most)}${state ? `, ${plain(shortened(state.name, most))}` : ""}`;
}

/** Those nearest to full come first, where there is no room for all. */
function clockLines({ clocks }: Board, { name, states }: Detail): Text {
  const share = ({ value, track }: TrackReading): number => value / (track.max ?? UNLIMITED);
  const shown = clocks.length > states ? clocks.toSorted((a, b) => share(b) - share(a)).slice(0, states) : clocks;
  const more = clocks.length - shown.length;
  return [
    ...shown.map((clock) => partyTrackText(clock, name)),
    more > 0 && shown.length > 0 && small(`and ${counted(more, "more clock")} in Details`),
  ];
}

/** Copies of a foe that would read the same share a line, except in the details. */
function rowsOf(board: Board, detail: Detail): Marked[] {
  const marked = board.rows.map((row) => ({ ...row, mark: markOf(board, row) }));
  const reading = (row: Marked): string => npcLines({ ...row, name: "" }, detail).join();
  return detail === EVERYTHING
    ? marked
    : withCopiesJoined(marked, (a, b) => a.status.npc && a.status.foe === b.status.foe && reading(a) === reading(b));
}

const fateMarks = { fled: "💨 Fled", surrendered: "🏳️ Surrendered" };

export function fateLines({ gone }: Board, word: (name: string) => string, most: number): Text {
  return fates.map((fate) => {
    const names = gone.filter((one) => one.fate === fate).map(({ name }) => word(name));
    return names.length > 0 && `${fateMarks[fate]}: ${listed(names, "and", most)}`;
  });
}

function firstStep({ stage, rows, gone }: Board): string | false {
  if (gone.length === 0 && !rows.some(({ status }) => status.foe))
    return small("A GM brings foes with /encounter add, or from More.");
  return stage.phase === "declare" && small("Pick from Attack, or Declare anything else. Then Roll.");
}

function boardCard(board: Board, detail: Detail): Card {
  const { stage, goals, environment, waitingOn } = board;
  const rows = rowsOf(board, detail);
  const short = (name: string): string => plain(shortened(name, detail.name));
  const awaited = [...waitingOn.names.map(short), ...(waitingOn.gm ? ["the GM"] : [])];
  // Each hero's mark says who is awaited, so a long list is only counted.
  const waiting =
    awaited.length > 2 && detail !== EVERYTHING
      ? `${awaited.length} to go`
      : `waiting on ${listed(awaited, "and", 50)}`;
  // Fallen foes share a line. A GM's details give each its own.
  const fallen = rows.filter(({ status }) => status.foe && status.down && detail !== EVERYTHING);
  const [fallenNames, mostNamed] = [fallen.map(({ name }) => short(name)), detail.rows === UNLIMITED ? 50 : 5];
  const side = (foe: boolean): Text => {
    const all = rows.filter((row) => row.status.foe === foe && !fallen.includes(row));
    const lines = all.slice(0, detail.rows).flatMap((row) => (row.status.npc ? npcLines : fullLines)(row, detail));
    return [...lines, all.length > detail.rows && small(`and ${all.length - detail.rows} more`)];
  };
  const inOrder = stage.phase === "turns" || stage.phase === "gathering";
  const order = rows
    .filter(({ status, hidden }) => (!status.down || status.dying) && !hidden)
    .map(({ name, inTurn }) => (inTurn ? `**${short(name)}**` : short(name)));
  return {
    tone: "plain",
    heading: plain(board.name),
    groups: [
      [
        dotted([`**Round ${stage.round}**`, phases[stage.phase], waiting]),
        detail === EVERYTHING && waitingOn.since !== undefined && small(`The wait began ${ago(waitingOn.since)}.`),
        ...goals.map((goal) => goalText(goal, detail.name)),
        ...clockLines(board, detail),
        inOrder && order.length > 1 && detail.rows === UNLIMITED && small(order.join(" › ")),
        rows.length === 0 && "Nobody has joined yet.",
        stage.round === 1 && firstStep(board),
        !detail.deeds && small("Shortened to fit. Details shows everything."),
      ],
      side(false),
      [
        ...side(true),
        fallen.length > 0 && `☠️ Down: ${listed(fallenNames, "and", mostNamed)}`,
        ...fateLines(board, short, mostNamed),
        environment.length > 0 && `🌪️ ${bold(ENVIRONMENT.name)} ${deedsOf(environment, detail)}`,
      ],
    ],
  };
}

export function boardMessage(board: Board): Message {
  const rows = stageRows(board.stage);
  for (const detail of DETAILS) {
    const message = cardMessage([boardCard(board, detail)], rows);
    if (message) return message;
  }
  throw new Error("The briefest board does not fit in a message");
}

/** Discord cannot turn a card back into plain text. */
const noteCard = (lines: Text, rows?: ReturnType<typeof buttons>): Message =>
  cardMessage([{ tone: "even", groups: [lines] }], rows) ?? panel(lines, rows);

/** What stays in a thread whose summary was posted outside it. */
export const closedBoard = (parentId: string): Message =>
  noteCard([`This encounter is over. Back to ${channel(parentId)}.`]);

/** What stays pinned once the board has moved on. */
export function signpost({ name, stage }: { name: string; stage: Stage }): Message {
  return noteCard([`📌 ${bold(name)}. The board follows play, below.`], buttons(boardButton(stage, "details")));
}

/** The whole board in private. A GM's has the NPCs' numbers, and a menu to reveal the hidden. */
export function detailPosts(board: Board): Post[] {
  const hidden = board.rows.filter((row) => row.hidden).map(({ id, name }) => ({ value: id, label: name }));
  const reveal = menus("Reveal an NPC", (slot) => revealControl.id({ ...board.stage, slot }), hidden);
  const rows = [...stageRows(board.stage), ...reveal];
  return cardMessages([boardCard(board, EVERYTHING)], { rows }).map((message) => ({ message, private: true }));
}
