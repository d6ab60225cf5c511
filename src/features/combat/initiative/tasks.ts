/** In initiative, a roll toward a goal is a deed of one's turn, and each success is progress. */

import { ensureActor } from "../../../engine/actors.js";
import type { Context } from "../../../engine/context.js";
import { plainAttemptOf, throwFor } from "../../../engine/rolling.js";
import { advanceGoal } from "../../../engine/tracks.js";
import { type Character, whoIs } from "../../../model/character.js";
import { choose } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import { isFull } from "../../../rules/tracks.js";
import { findEnemy } from "../../nemeses/play.js";
import { offerToOverexert } from "../../overexertion/play.js";
import { readLabels } from "../../rolls/labels.js";
import type { RollOptions } from "../../rolls/play.js";
import { requireStock, spend } from "../../tracks/spending.js";
import { findFight, type Initiative, requireInitiative } from "../encounters/finding.js";
import { requireAble } from "../hindrances.js";
import { asAction } from "./actions.js";
import { takeTurn } from "./turns.js";

export function rollForGoal(ctx: Context, goal: string, options: RollOptions): void {
  if (options.secret || options.need !== undefined)
    refuse("Every success counts toward a goal, for all to see. Leave out need and secret.");
  const fight = requireInitiative(findFight(ctx));
  workOnGoal(fight, ensureActor(fight, options.as), goal, options);
}

export function workOnGoal(fight: Initiative, character: Character, name: string, options: RollOptions): void {
  const { note, noteBy } = options;
  const goal = choose(name, fight.encounter.goals, "goal");
  if (isFull(goal)) refuse(`The goal ${goal.name} is already reached.`);
  requireAble(fight, character);
  const attempt = plainAttemptOf(fight, character, options);
  const labelled = readLabels(options.labels, fight.rules);
  requireStock(fight, [{ character, attempt }]);
  const { enemy, against } = findEnemy(fight, options.enemy, [character]);
  takeTurn(fight, character);

  asAction(fight, character, () => {
    const thrown = throwFor(fight, character, attempt, { enemy });
    const terms = { who: whoIs(character), against, helpers: attempt.helpers, labelled, note, noteBy };
    fight.emit({ type: "rolled", ...terms, trait: thrown.pool.trait, passed: thrown.successes > 0, thrown });
    spend(fight, { character, attempt });
    advanceGoal(fight, goal.name, thrown.successes);
    if (!attempt.raw) offerToOverexert(fight, character, thrown, { need: 1, more: !isFull(goal), goal: goal.name });
  });
}
