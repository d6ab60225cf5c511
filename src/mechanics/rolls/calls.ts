/** What every kind of call shares: a GM asks, and each player answers with a button or by typing the roll. */
import { answerers, awaited, findPrompt, isKind, markAnswered, type PromptRef } from "../../engine/prompts.js";
import { requireGm } from "../../engine/rights.js";
import type { Table } from "../../engine/table.js";
import type { Character } from "../../rules/character.js";
import { whoIs } from "../../rules/facts.js";
import type { Attempt } from "../../rules/pool.js";
import type { Prompt, Prompts } from "../../store/prompt.js";
import { categoryOf } from "../../store/prompt.js";

/** Rolls for those that the press is for. Gives whether the call still waits on anyone. */
export function answerCall<Kind extends keyof Prompts>(
  here: Table,
  ref: PromptRef & { whose: "mine" | "rest" },
  kinds: Kind[],
  rollFor: (table: Table, character: Character, call: Prompts[Kind]) => void,
): boolean {
  const { table, prompt } = findPrompt(here, ref, ...kinds);
  const rolling = answerers(table, prompt, ref.whose === "rest");
  for (const character of rolling) rollFor(table, character, prompt);
  return closeFor(table, prompt, rolling);
}

/** Gives whether the call still waits on anyone. */
export function closeFor(table: Table, prompt: Prompt, rolled: Character[]): boolean {
  markAnswered(table, prompt, rolled);
  const on = awaited(table, prompt).map(whoIs);
  if (on.length > 0) table.emit({ type: "call-waits", on });
  return on.length > 0;
}

export function withdrawCall(here: Table, ref: PromptRef, kinds: Prompt["kind"][]): void {
  const { table, prompt } = findPrompt(here, ref, ...kinds);
  requireGm(table, "withdraw a call");
  table.records.prompts.remove(prompt.id);
  table.emit({ type: "prompts-withdrawn", kind: categoryOf(prompt), count: 1 });
}

/**
 * People type the roll that they were called for, so that answers a call of the same day and encounter.
 * Gives the call, and the attempt with the GM's modifier in it. One that is typed just as called counts once.
 */
export function takeCall<Kind extends keyof Prompts>(
  table: Table,
  character: Character,
  typed: Attempt,
  kind: Kind,
  isFor: (call: Prompts[Kind]) => boolean,
): { call?: Prompts[Kind]; attempt: Attempt } {
  const call = table.records
    .promptsOfKind(kind, character.id)
    .filter(({ day, encounterId }) => day === table.day && encounterId === table.encounter?.id)
    .filter((prompt) => isKind(prompt, kind))
    .findLast(isFor);
  const called: Attempt | undefined = call && "attempt" in call ? call.attempt : undefined;
  if (!call || !called || typed.raw || (typed.pool ?? called.pool) !== called.pool) return { attempt: typed };
  markAnswered(table, call, [character]);
  const { pool, hazard, modifier = 0 } = called;
  const own = typed.modifier === modifier ? 0 : (typed.modifier ?? 0);
  return { call, attempt: { ...typed, pool, hazard: hazard || typed.hazard, modifier: modifier + own } };
}
