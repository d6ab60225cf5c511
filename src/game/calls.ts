/** A GM's call for a roll, and its answers. */
import { signed, successes } from "../rules/words.js";
import { findMany, withinEarshot } from "./cast.js";
import { ALL } from "./enrolment.js";
import { rollFear } from "./fear.js";
import { answerers, awaited, markAnswered, openPrompt, type PromptRef } from "./prompts.js";
import { requireGm } from "./rights.js";
import { attemptOf } from "./rolling.js";
import { rollFor, type Terms } from "./rolls.js";
import { say, series, strong } from "./story.js";
import type { Table } from "./table.js";

export function call(
  table: Table,
  options: Terms & { trait: string; target?: string | undefined; modifier?: number | undefined },
): void {
  requireGm(table, "call for a roll");
  const { need, secret, modifier, target = ALL } = options;
  const attempt = attemptOf(table, undefined, options);
  const called = withinEarshot(table, findMany(table, target), target);
  const players = called.filter(({ npc }) => !npc);
  if (players.length > 0) {
    const terms = [
      need !== undefined && `needing ${successes(need)}`,
      !!modifier && `at ${signed(modifier)}`,
      secret && "in secret",
    ];
    table.tell(say`The GM calls for ${series([strong(attempt.trait ?? ""), ...terms], ", ")}.`, { topic: "roll" });
    table.ask({ ...table.promptFor(players), kind: "call", attempt, need, secret });
  }
  for (const npc of called.filter((one) => one.npc)) rollFor(table, npc, attempt, options);
}

/** Rolls for a call or a fear call. Gives whether it still waits on anyone. */
export function answerCall(table: Table, ref: PromptRef, forTheRest: boolean): boolean {
  const prompt = openPrompt(table, ref, "call", "fear");
  const rolling = answerers(table, prompt, forTheRest);
  for (const character of rolling) {
    if (prompt.kind === "call") rollFor(table, character, prompt.attempt, prompt);
    else rollFear(table, character, prompt, true);
  }
  const waits = markAnswered(table, prompt, rolling);
  if (waits) table.tell(say`Still to roll: ${series(awaited(table, prompt))}.`);
  return waits;
}
