/** Opposed challenges. No dice fall until both sides have agreed to roll, and then the challenger's fall first. */
import type { Character } from "../rules/character.js";
import { enemyOf } from "../rules/nemesis.js";
import { type Attempt, buildPool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { findTrait } from "../rules/traits.js";
import { dice } from "../rules/words.js";
import type { Line } from "../store/entry.js";
import { actor, findOne } from "./cast.js";
import { answerer, markAnswered, openPrompt, type PromptRef, settled } from "./prompts.js";
import { type SeenPrompt, seePrompt } from "./questions.js";
import {
  attemptOf,
  labelled,
  type PoolOptions,
  requireDice,
  type Throw,
  throwFor,
  throwPlain,
  whisperTypedDice,
} from "./rolling.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

interface ChallengeOptions extends PoolOptions {
  opponent?: string | undefined;
  "opposing-dice"?: number | undefined;
  note?: string | undefined;
}

export function challenge(table: Table, options: ChallengeOptions): void {
  const { note, "opposing-dice": opposing } = options;
  if ((options.opponent === undefined) === (opposing === undefined)) {
    refuse("Give either an opponent to challenge or a number of opposing-dice to beat.");
  }
  const challenger = actor(table, options.as);
  const attempt = requireDice(challenger, attemptOf(table, challenger, options));
  if (options.opponent === undefined) {
    const own = throwFor(table, challenger, attempt);
    const other = throwPlain(table, buildPool(undefined, { pool: opposing }, table.rules), "Opposing dice");
    tellContest(table, challenger, own, say`${dice(other.pool.dice)}`, other, note);
    return;
  }
  const opponent = findOne(table, options.opponent);
  if (opponent === challenger) refuse(`${opponent.name} cannot be their own opponent. Choose someone else.`);
  if (opponent.npc) {
    contest(table, challenger, attempt, opponent, attempt.trait, note);
    return;
  }
  table.tell(say`${challenger} challenges ${opponent}${attempt.trait && ` with ${attempt.trait}`}.`, {
    topic: "roll",
    note,
  });
  whisperTypedDice(table, challenger, attempt);
  table.ask({ ...table.promptFor([opponent]), kind: "challenge", challengerId: challenger.id, attempt, note });
}

/** The challenge as it looks with that trait picked. Nothing is stored until it is accepted. */
export function pickTrait(table: Table, ref: PromptRef, typed: string): SeenPrompt {
  const prompt = openPrompt(table, ref, "challenge");
  answerer(table, prompt);
  return seePrompt(table, { ...prompt, attempt: { trait: findTrait(typed, table.rules.sheet) } }) ?? settled();
}

export function acceptChallenge(table: Table, ref: PromptRef, trait: string | undefined): void {
  const prompt = openPrompt(table, ref, "challenge");
  const opponent = answerer(table, prompt);
  const challenger = table.records.characters.get(prompt.challengerId) ?? settled();
  if (trait === undefined) refuse("Pick a trait from the menu first.");
  markAnswered(table, prompt, [opponent]);
  contest(table, challenger, prompt.attempt, opponent, findTrait(trait, table.rules.sheet), prompt.note);
}

export function declineChallenge(table: Table, ref: PromptRef): void {
  const prompt = openPrompt(table, ref, "challenge");
  const opponent = answerer(table, prompt);
  markAnswered(table, prompt, [opponent]);
  table.tell(say`${opponent} declines the challenge.`);
}

function contest(
  table: Table,
  challenger: Character,
  attempt: Attempt,
  opponent: Character,
  trait: string | undefined,
  note: string | undefined,
): void {
  const own = throwFor(table, challenger, attempt, { enemy: enemyOf(opponent) });
  const other = throwFor(table, opponent, { trait }, { enemy: enemyOf(challenger) });
  tellContest(table, challenger, own, opponent, { ...other, thrown: labelled(opponent, other) }, note);
}

function tellContest(
  table: Table,
  challenger: Character,
  own: Throw,
  opponent: Character | Line,
  other: Throw,
  note: string | undefined,
): void {
  const lead = own.roll.successes - other.roll.successes;
  const beaten = Array.isArray(opponent)
    ? say`${challenger} ${strong("loses")} to ${opponent}`
    : say`${opponent} ${strong("wins")} against ${challenger}`;
  const decided = lead > 0 ? say`${challenger} ${strong("wins")} against ${opponent}` : beaten;
  const line =
    lead === 0
      ? say`${challenger} and ${opponent} tie: a ${strong("standoff")}.`
      : say`${decided}, by ${Math.abs(lead)}.`;
  table.tell(line, { topic: "roll", note, thrown: [labelled(challenger, own), other.thrown] });
}
