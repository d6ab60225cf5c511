/** Declaring what one did last round. */

import { newId } from "../../../engine/context.js";
import { actsFor, plays, requireGm } from "../../../engine/rights.js";
import type { Character } from "../../../model/character.js";
import { ENVIRONMENT } from "../../../model/encounter.js";
import { refuse } from "../../../rules/refusal.js";
import { ableIn, ablePlayersIn, presentIn } from "../encounters/combatants.js";
import type { Rounds } from "../encounters/finding.js";
import { aimedAgain, repeatEach } from "../encounters/memory.js";
import { requireAble } from "../hindrances.js";
import { type Actor, awaitsDice, characterOf, hasDeclared } from "./actions.js";
import { declare } from "./declarations.js";
import { equipped } from "./drafting.js";
import { rollEach } from "./rolling.js";
import { type DeclarationSummary, declareFromBoard } from "./summaries.js";

const canRepeat = ({ encounter }: Rounds, { id }: Actor): boolean =>
  !hasDeclared(encounter, id) && encounter.lastActions.some(({ actorId }) => actorId === id);

/** The member's own characters, and for a GM the whole opposition. */
function ownIn(fight: Rounds): Actor[] {
  const own = ableIn(fight).filter((character) => actsFor(fight, character));
  return fight.isGm ? [...own, ENVIRONMENT] : own;
}

/** Those of them who have a last round, and have yet to declare. */
export const repeatersIn = (fight: Rounds): Actor[] => ownIn(fight).filter((actor) => canRepeat(fight, actor));

/** The players' characters who have declared nothing, and have a last round to repeat. */
export const absentIn = (fight: Rounds): Character[] => ablePlayersIn(fight).filter((hero) => canRepeat(fight, hero));

/** "Same as last round", which never rolls. What can no longer be done is skipped, unless that is all of it. */
export function repeatLastRound(fight: Rounds, actors: Actor[] = ownIn(fight)): DeclarationSummary {
  const silent = actors.filter((actor) => canRepeat(fight, actor));
  if (silent.length === 0) {
    if (actors.length === 0) for (const own of presentIn(fight)) if (plays(fight, own)) requireAble(fight, own);
    refuse("You have nothing from last round that is not already declared. Use Declare.");
  }

  let skipped: string[] = [];
  const summary = declareFromBoard(fight, () => {
    skipped = repeatEach(fight.encounter, silent, (actor, last) => {
      const again = { ...structuredClone(last), id: newId(), ...aimedAgain(fight, last) };
      declare(fight, actor, equipped(characterOf(actor), fight.rules, again));
    });
  });
  return summary.actionId ? { ...summary, skipped } : refuse(skipped.join(" "));
}

/** "Again". Gives a summary only where the dice do not say it all. */
export function repeatAndRoll(fight: Rounds, actors: Actor[] = ownIn(fight)): DeclarationSummary | undefined {
  const summary = repeatLastRound(fight, actors);
  const rolling = fight.encounter.actions.filter(
    (action) => awaitsDice(action) && actors.some(({ id }) => id === action.actorId),
  );
  rollEach(fight, rolling);
  if (rolling.length === 0) return summary;
  return summary.skipped.length > 0 ? { ...summary, passages: [], spare: [], toRoll: false } : undefined;
}

export function repeatForAbsent(fight: Rounds): DeclarationSummary | undefined {
  requireGm(fight, "repeat another player's round");
  const absent = absentIn(fight);
  if (absent.length === 0) refuse("Everyone who has a last round to repeat has declared.");
  return repeatAndRoll(fight, absent);
}
