/** Opposed challenges. No dice fall until both sides have agreed to roll, and then the challenger's fall first. */

import { ensureActor } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { findOne, lookUp } from "../../engine/lookup.js";
import { answerer, ask, findPrompt, markAnswered, type PromptRef, refuseAsSettled } from "../../engine/prompts.js";
import { type SeenPrompt, seePrompt } from "../../engine/questions.js";
import { attemptOf, type PoolOptions, requireDice, throwAgain, throwFor, throwPlain } from "../../engine/rolling.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { enemyOf } from "../../rules/enemy.js";
import { refuse } from "../../rules/refusal.js";
import { tieBetween } from "../../rules/ties.js";
import { findTrait } from "../../rules/traits.js";
import { offerToOverexert } from "../overexertion/play.js";
import { requireStock, spend } from "../tracks/spending.js";
import { emitTypedDice } from "./strikes.js";

interface ChallengeOptions extends PoolOptions {
  opponent?: string | undefined;
  "opposing-dice"?: number | undefined;
  "opposing-trait"?: string | undefined;
  note?: string | undefined;
  noteBy?: string | undefined;
}

/** An innkeeper is seldom in the bestiary. */
function findOpponent(ctx: Context, typed: string): Character {
  if (lookUp(ctx, typed).length > 0) return findOne(ctx, typed);
  return refuse(
    `There is nobody here called “${typed}”. Choose a name from the suggestions, or give their dice as opposing-dice.`,
  );
}

export function challenge(ctx: Context, options: ChallengeOptions): void {
  const { note, noteBy, "opposing-dice": opposing, "opposing-trait": theirs } = options;
  const given = [options.opponent, opposing].filter((one) => one !== undefined).length;
  if (given > 1 || (given === 0 && ctx.rules.defence !== "muse")) {
    refuse("Give either an opponent to challenge or a number of opposing-dice to beat.");
  }
  const challenger = ensureActor(ctx, options.as);
  const attempt = requireDice(ctx, challenger, attemptOf(ctx, challenger, options));
  requireStock(ctx, [{ character: challenger, attempt }]);
  const opponent = options.opponent === undefined ? undefined : findOpponent(ctx, options.opponent);
  if (opponent === challenger) refuse(`${opponent.name} cannot be their own opponent. Choose someone else.`);
  if (theirs !== undefined && !opponent?.npc)
    refuse("Only an NPC is given an opposing-trait. A player picks their own, and plain dice have none.");
  if (!opponent || opponent.npc) {
    const trait = theirs === undefined ? attempt.trait : findTrait(theirs, ctx.rules.sheet);
    contest(ctx, challenger, attempt, opponent, opponent ? { trait } : { pool: opposing }, { note, noteBy });
    return;
  }
  const sides = { challenger: whoIs(challenger), opponent: whoIs(opponent) };
  ctx.emit({ type: "challenged", ...sides, trait: attempt.trait, note, noteBy });
  emitTypedDice(ctx, challenger, attempt);
  const author = note && (noteBy ?? ctx.member.id);
  ask(ctx, [opponent], { kind: "challenge", challengerId: challenger.id, attempt, note, noteBy: author });
}

/** The challenge as it looks with that trait picked. Nothing is stored until it is accepted. */
export function pickTrait(here: Context, ref: PromptRef, typed: string): SeenPrompt {
  const { ctx, prompt } = findPrompt(here, ref, "challenge");
  answerer(ctx, prompt);
  return seePrompt(ctx, { ...prompt, attempt: { trait: findTrait(typed, ctx.rules.sheet) } }) ?? refuseAsSettled();
}

export function acceptChallenge(here: Context, ref: PromptRef, trait: string | undefined): void {
  const { ctx, prompt } = findPrompt(here, ref, "challenge");
  const opponent = answerer(ctx, prompt);
  const challenger = ctx.records.characters.get(prompt.challengerId) ?? refuseAsSettled();
  if (trait === undefined) refuse("Pick a trait from the menu first.");
  requireStock(ctx, [{ character: challenger, attempt: prompt.attempt }]);
  markAnswered(ctx, prompt, [opponent]);
  contest(ctx, challenger, prompt.attempt, opponent, { trait: findTrait(trait, ctx.rules.sheet) }, prompt);
}

export function declineChallenge(here: Context, ref: PromptRef): void {
  const { ctx, prompt } = findPrompt(here, ref, "challenge");
  const opponent = answerer(ctx, prompt);
  markAnswered(ctx, prompt, [opponent]);
  ctx.emit({ type: "challenge-declined", who: whoIs(opponent) });
}

/** With no opponent, `answer` is plain dice: as many as the challenger's, unless it says how many. */
function contest(
  ctx: Context,
  challenger: Character,
  attempt: Attempt,
  opponent: Character | undefined,
  answer: Attempt,
  { note, noteBy }: { note?: string | undefined; noteBy?: string | undefined },
): void {
  const { rules } = ctx;
  let thrown = throwFor(ctx, challenger, attempt, { enemy: opponent && enemyOf(opponent) });
  let opposing = opponent
    ? throwFor(ctx, opponent, answer, { enemy: enemyOf(challenger) })
    : throwPlain(ctx, { pool: answer.pool ?? thrown.pool.dice });
  const tie = tieBetween(challenger, opponent, thrown.pool.dice + opposing.pool.dice, rules);
  const sides = { challenger: whoIs(challenger), opponent: opponent && whoIs(opponent) };
  for (let words = { note, noteBy }; ; words = { note: undefined, noteBy: undefined }) {
    const lead = thrown.successes - opposing.successes;
    ctx.emit({ type: "contested", ...sides, thrown, opposing, lead, tie: lead === 0 ? tie : undefined, ...words });
    if (lead !== 0 || tie !== "again") break;
    thrown = throwAgain(ctx, challenger, { pool: thrown.pool, rule: thrown.roll.rule });
    opposing = throwAgain(ctx, opponent, { pool: opposing.pool, rule: opposing.roll.rule });
  }
  spend(ctx, { character: challenger, attempt });

  // Neither side overexerts in a contest between two players.
  if (!opponent || opponent.npc)
    offerToOverexert(ctx, challenger, thrown, { need: opposing.successes + +(tie !== "won") });
  else if (challenger.npc) offerToOverexert(ctx, opponent, opposing, { need: thrown.successes + +(tie !== "lost") });
}
