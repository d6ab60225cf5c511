/** The board's buttons, and what the commands share with them. */
import { repeatLastRound } from "../../src/game/encounters/amendments.js";
import { seeBoard, stageOf } from "../../src/game/encounters/board.js";
import { enterEncounter } from "../../src/game/encounters/finding.js";
import { join, reveal } from "../../src/game/encounters/joining.js";
import { endEncounter } from "../../src/game/encounters/lifecycle.js";
import { resolveRound, rollActions, unrolledIn } from "../../src/game/encounters/resolution.js";
import { nextTurn } from "../../src/game/encounters/turns.js";
import { requireGm } from "../../src/game/rights.js";
import type { Table } from "../../src/game/table.js";
import type { Handled } from "../../src/kit/reply.js";
import type { Encounter } from "../../src/rules/encounter.js";
import { detailPosts, endingPosts, stageRows, unrolledWarning } from "../../src/views/board.js";
import { confirmation } from "../../src/views/confirmation.js";
import * as controls from "../../src/views/controls.js";
import { bold } from "../../src/views/text.js";
import { on, type Reply } from "../shared/kit.js";
import { closed, whispered } from "../shared/replies.js";
import { aid, openPlan } from "./planning.js";

/** Drawing the board again is also how a lost one comes back. */
export function show(table: Table, encounter: Encounter): Reply {
  table.boards.add(encounter.id);
  return { posts: detailPosts(seeBoard(table, encounter, table.viewer)) };
}

export function resolve(table: Table, encounter: Encounter): Handled<Table> {
  const unrolled = unrolledIn(table, encounter);
  return unrolled.length > 0
    ? { posts: unrolledWarning(unrolled, stageOf(table, encounter)) }
    : resolveRound(table, encounter);
}

export function end(table: Table, encounter: Encounter): Reply {
  return { posts: endingPosts(endEncounter(table, encounter)) };
}

const deeds: Record<controls.BoardDeed, (table: Table, encounter: Encounter) => Handled<Table>> = {
  join: (table, encounter) => join(table, encounter),
  plan: (table, encounter) => openPlan(table, encounter),
  repeat: repeatLastRound,
  roll: (table, encounter) => rollActions(table, encounter, false),
  rest: (table, encounter) => rollActions(table, encounter, true),
  resolve,
  force(table, encounter) {
    resolveRound(table, encounter);
    return closed();
  },
  next: nextTurn,
  aid: (table, encounter) => aid(table, encounter, {}),
  details: show,
  end(table, encounter) {
    requireGm(table, "end an encounter");
    const id = controls.board.id({ ...stageOf(table, encounter), deed: "confirm-end" });
    return { posts: confirmation(`End ${bold(encounter.name)}?`, "End it", id) };
  },
  "confirm-end": (table, encounter) => ({ ...closed(), ...end(table, encounter) }),
};

/** These belong to one turn or round. The rest mean the same whenever they are pressed. */
const TIMELY: controls.BoardDeed[] = ["repeat", "roll", "rest", "resolve", "force", "next"];

export const boardControls = [
  on(controls.board, (table, { encounter: id, revision, deed }) => {
    const encounter = enterEncounter(table, id);
    if (revision === encounter.revision || !TIMELY.includes(deed)) return deeds[deed](table, encounter);
    table.boards.add(id);
    const words = `That button was from an earlier ${encounter.combat === "rounds" ? "round" : "turn"}, so it changed nothing. These are for round ${encounter.round}.`;
    return whispered([words], stageRows(stageOf(table, encounter), true));
  }),
  on(controls.reveal, (table, { encounter }, { picked: [id = ""] }) =>
    reveal(table, enterEncounter(table, encounter), { id }),
  ),
];
