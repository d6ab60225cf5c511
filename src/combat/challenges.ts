/** Opposed challenges. No dice fall until both sides have agreed to roll, and then the challenger's fall first. */

import { ensureActor } from "../engine/actors.js";
import { findOne, lookUp } from "../engine/lookup.js";
import { answerer, ask, findPrompt, markAnswered, type PromptRef, refuseAsSettled } from "../engine/prompts.js";
import { type SeenPrompt, seePrompt } from "../engine/questions.js";
import { attemptOf, type PoolOptions, requireDice, throwFor, throwPlain } from "../engine/rolling.js";
import type { Table } from "../engine/table.js";
import { requireStock, spend } from "../mechanics/tracks/spending.js";
import type { Character } from "../rules/character.js";
import { enemyOf } from "../rules/enemy.js";
import { whoIs } from "../rules/facts.js";
import type { Attempt } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { findTrait } from "../rules/traits.js";
import { emitTypedDice } from "./strikes.js";

interface ChallengeOptions extends PoolOptions {
  opponent?: string | undefined;
  "opposing-dice"?: number | undefined;
  "opposing-trait"?: string | undefined;
  note?: string | undefined;
  noteBy?: string | undefined;
}

/** An innkeeper is seldom in the bestiary. */
function findOpponent(table: Table, typed: string): Character {
  if (lookUp(table, typed).length > 0) return findOne(table, typed);
  return refuse(
    `There is nobody here called “${typed}”. Choose a name from the suggestions, or give their dice as opposing-dice.`,
  );
}

export function challenge(table: Table, options: ChallengeOptions): void {
  const { note, noteBy, "opposing-dice": opposing, "opposing-trait": theirs } = options;
  if ((options.opponent === undefined) === (opposing === undefined)) {
    refuse("Give either an opponent to challenge or a number of opposing-dice to beat.");
  }
  const challenger = ensureActor(table, options.as);
  const attempt = requireDice(table, challenger, attemptOf(table, challenger, options));
  requireStock(table, [{ character: challenger, attempt }]);
  const opponent = options.opponent === undefined ? undefined : findOpponent(table, options.opponent);
  if (opponent === challenger) refuse(`${opponent.name} cannot be their own opponent. Choose someone else.`);
  if (theirs !== undefined && !opponent?.npc)
    refuse("Only an NPC is given an opposing-trait. A player picks their own, and plain dice have none.");
  if (!opponent || opponent.npc) {
    const trait = theirs === undefined ? attempt.trait : findTrait(theirs, table.rules.sheet);
    contest(table, challenger, attempt, opponent, opponent ? { trait } : { pool: opposing }, { note, noteBy });
    return;
  }
  table.emit({
    type: "challenged",
    challenger: whoIs(challenger),
    opponent: whoIs(opponent),
    trait: attempt.trait,
    note,
    noteBy,
  });
  emitTypedDice(table, challenger, attempt);
  ask(table, [opponent], {
    kind: "challenge",
    challengerId: challenger.id,
    attempt,
    note,
    noteBy: note && (noteBy ?? table.member.id),
  });
}

/** The challenge as it looks with that trait picked. Nothing is stored until it is accepted. */
export function pickTrait(here: Table, ref: PromptRef, typed: string): SeenPrompt {
  const { table, prompt } = findPrompt(here, ref, "challenge");
  answerer(table, prompt);
  return seePrompt(table, { ...prompt, attempt: { trait: findTrait(typed, table.rules.sheet) } }) ?? refuseAsSettled();
}

export function acceptChallenge(here: Table, ref: PromptRef, trait: string | undefined): void {
  const { table, prompt } = findPrompt(here, ref, "challenge");
  const opponent = answerer(table, prompt);
  const challenger = table.records.characters.get(prompt.challengerId) ?? refuseAsSettled();
  if (trait === undefined) refuse("Pick a trait from the menu first.");
  requireStock(table, [{ character: challenger, attempt: prompt.attempt }]);
  markAnswered(table, prompt, [opponent]);
  contest(table, challenger, prompt.attempt, opponent, { trait: findTrait(trait, table.rules.sheet) }, prompt);
}

export function declineChallenge(here: Table, ref: PromptRef): void {
  const { table, prompt } = findPrompt(here, ref, "challenge");
  const opponent = answerer(table, prompt);
  markAnswered(table, prompt, [opponent]);
  table.emit({ type: "challenge-declined", who: whoIs(opponent) });
}

/** With no opponent, `answer` is plain dice. */
function contest(
  table: Table,
  challenger: Character,
  attempt: Attempt,
  opponent: Character | undefined,
  answer: Attempt,
  { note, noteBy }: { note?: string | undefined; noteBy?: string | undefined },
): void {
  const thrown = throwFor(table, challenger, attempt, { enemy: opponent && enemyOf(opponent) });
  const opposing = opponent
    ? throwFor(table, opponent, answer, { enemy: enemyOf(challenger) })
    : throwPlain(table, answer);
  const lead = thrown.successes - opposing.successes;
  table.emit({
    type: "contested",
    challenger: whoIs(challenger),
    opponent: opponent && whoIs(opponent),
    thrown,
    opposing,
    lead,
    note,
    noteBy,
  });
  spend(table, { character: challenger, attempt });
}
