/** The board's buttons, and what the commands share with them. */

import type { Context } from "../../src/engine/context.js";
import { refOf, refuseAsSettled } from "../../src/engine/prompts.js";
import { requireGm } from "../../src/engine/rights.js";
import { usersIn } from "../../src/features/abilities/choosing.js";
import { usePanel } from "../../src/features/abilities/screens.js";
import {
  attackPickControl,
  type BoardButton,
  boardControl,
  fightControl,
  lootControl,
  revealControl,
} from "../../src/features/combat/controls.js";
import { seeBoard, stageOf } from "../../src/features/combat/encounters/board.js";
import {
  type Fight,
  fightOf,
  inRounds,
  type Rounds,
  requireInitiative,
  requireRounds,
} from "../../src/features/combat/encounters/finding.js";
import { join } from "../../src/features/combat/encounters/joining.js";
import { endEncounter } from "../../src/features/combat/encounters/lifecycle.js";
import { aimAnew } from "../../src/features/combat/encounters/memory.js";
import { reveal } from "../../src/features/combat/encounters/npcs.js";
import { attackAgain, attackByPick, lostAimIn, USE } from "../../src/features/combat/encounters/quick-attacks.js";
import { moveInTurn, nextTurn } from "../../src/features/combat/initiative/turns.js";
import { recoveriesIn } from "../../src/features/combat/recovering.js";
import {
  absentIn,
  repeatAndRoll,
  repeatForAbsent,
  repeatLastRound,
} from "../../src/features/combat/rounds/repeating.js";
import { resolveRound, unrolledIn } from "../../src/features/combat/rounds/resolution.js";
import { anyRemaining, rollOwn, rollRemaining } from "../../src/features/combat/rounds/rolling.js";
import { detailPosts } from "../../src/features/combat/screens/board.js";
import { endingPosts } from "../../src/features/combat/screens/handover.js";
import { summaryPanel } from "../../src/features/combat/screens/plan.js";
import { absentOffer, aimPanel, stageRows, unrolledWarning } from "../../src/features/combat/screens/stage.js";
import { clingInFight, clingsDueIn, clingToLife } from "../../src/features/dying/play.js";
import { takeLoot } from "../../src/features/items/loot.js";
import type { Handled } from "../../src/kit/reply.js";
import { confirmation } from "../../src/ui/prompts.js";
import { bold, plain } from "../../src/ui/text.js";
import { on, type Reply } from "../shared/kit.js";
import { closed, privateMessages, privateText } from "../shared/replies.js";
import { standingFor } from "../shared/screens.js";
import { aid, openPlan, openStep } from "./planning.js";
import { offerRecovery, recoveryControls } from "./recovering.js";

/** Drawing the board again is also how a lost one comes back. */
export function show(fight: Fight): Reply {
  return { posts: detailPosts(seeBoard(fight, fight.viewer)), boards: [fight.encounter.id] };
}

export function resolve(fight: Fight): Handled<Context> {
  const unrolled = unrolledIn(fight);
  return unrolled.length > 0 ? { posts: unrolledWarning(unrolled, stageOf(fight)) } : resolveRound(fight);
}

/** It rolls for the dying last, and goes on to offer a last round again for the heroes who have declared nothing. */
export function rollForTheRest(fight: Rounds): Reply {
  const absent = fight.isGm ? absentIn(fight).map(({ name }) => name) : [];
  const dying = fight.isGm ? clingsDueIn(fight) : [];
  if (absent.length + dying.length === 0 || anyRemaining(fight)) rollRemaining(fight);
  for (const prompt of dying) clingToLife(fight, refOf(prompt));
  return absent.length > 0 ? privateMessages(absentOffer(stageOf(fight), absent)) : {};
}

export function end(fight: Fight): Reply {
  return { posts: endingPosts(endEncounter(fight)) };
}

function repeat(fight: Fight, button: "again" | "repeat"): Reply {
  if (button === "repeat") return openStep({ summary: repeatLastRound(requireRounds(fight)) });
  const rounds = inRounds(fight);
  if (rounds) return openStep({ summary: repeatAndRoll(rounds) });
  const skipped = attackAgain(requireInitiative(fight));
  return skipped.length > 0 ? privateText([`Not repeated: ${plain(skipped.join(" "))}`]) : {};
}

function askOrRepeat(fight: Fight, button: "again" | "repeat"): Reply {
  const lost = lostAimIn(fight);
  return lost ? privateMessages(aimPanel(stageOf(fight), lost, button)) : repeat(fight, button);
}

const handlers: Record<BoardButton, (fight: Fight) => Handled<Context>> = {
  join: (fight) => join(fight),
  plan: (fight) => openPlan(fight),
  task: (fight) => openPlan(fight, { kind: "task" }),
  repeat: (fight) => askOrRepeat(fight, "repeat"),
  again: (fight) => askOrRepeat(fight, "again"),
  roll: (fight) => rollOwn(requireRounds(fight)),
  "roll-declared"(fight) {
    rollOwn(requireRounds(fight));
    return closed();
  },
  rest: (fight) => rollForTheRest(requireRounds(fight)),
  absent(fight) {
    const summary = repeatForAbsent(requireRounds(fight));
    return summary ? { update: summaryPanel(summary) } : closed();
  },
  more: (fight) => ({ screen: fightControl.id({ encounter: fight.encounter.id }) }),
  resolve,
  force(fight) {
    resolveRound(fight);
    return closed();
  },
  next(fight) {
    fight.quietly(() => nextTurn(requireInitiative(fight)), ["turn-ended"]);
  },
  recover: (fight) => offerRecovery(fight, recoveriesIn(fight)),
  cling: clingInFight,
  near: (fight) => moveInTurn(requireInitiative(fight), "near"),
  far: (fight) => moveInTurn(requireInitiative(fight), "far"),
  aid: (fight) => aid(fight, {}),
  details: show,
  end(fight) {
    requireGm(fight, "end an encounter");
    const id = boardControl.id({ ...stageOf(fight), deed: "confirm-end" });
    return { posts: confirmation(`End ${bold(fight.encounter.name)}?`, "End it", id) };
  },
  "confirm-end": (fight) => ({ ...closed(), ...end(fight) }),
};

/** These belong to one turn or round. The others mean the same whenever they are pressed. */
const TIMELY: BoardButton[] = [
  "again",
  "repeat",
  "roll",
  "roll-declared",
  "rest",
  "absent",
  "resolve",
  "force",
  "next",
  "recover",
  "cling",
  "near",
  "far",
];

function tooLate(fight: Fight): Reply {
  const { id, combat, round } = fight.encounter;
  const words = `That button was from an earlier ${combat === "rounds" ? "round" : "turn"}, so it changed nothing. These are for round ${round}.`;
  return { ...privateText([words], stageRows(stageOf(fight))), boards: [id] };
}

export const boardControls = [
  ...recoveryControls,
  standingFor(
    ["encounter declare", "encounter roll", "encounter resolve", "encounter next"],
    on(boardControl, (ctx, { encounter, revision, deed }) => {
      const fight = fightOf(ctx, encounter);
      if (revision !== fight.encounter.revision && TIMELY.includes(deed)) return tooLate(fight);
      return { detached: true, ...handlers[deed](fight) };
    }),
  ),
  on(attackPickControl, (ctx, { encounter, revision, repeats }, { picked: [pick = ""] }) => {
    const fight = fightOf(ctx, encounter);
    if (revision !== fight.encounter.revision) return tooLate(fight);
    if (repeats) {
      aimAnew(lostAimIn(fight) ?? refuseAsSettled(), pick);
      return { ...closed(), ...repeat(fight, repeats) };
    }
    if (pick === USE) return { detached: true, ...privateMessages(usePanel(usersIn(fight), fight.rules)) };
    return { detached: true, ...openStep(attackByPick(fight, pick)) };
  }),
  on(lootControl, (ctx, { encounter }) => takeLoot(ctx, encounter)),
  on(revealControl, (ctx, { encounter }, { picked: [id = ""] }) => reveal(fightOf(ctx, encounter), { id })),
];
