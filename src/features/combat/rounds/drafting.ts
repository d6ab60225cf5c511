/** From what someone says they will try, to an action. Nothing here changes the encounter. */

import { newId } from "../../../engine/context.js";
import { attemptOf, hasDice, requireDice, traitOfGear } from "../../../engine/rolling.js";
import type { Character } from "../../../model/character.js";
import { type Action, type ActionKind, gearTerms } from "../../../model/encounter.js";
import { match } from "../../../rules/names.js";
import { gearOf } from "../../../rules/pool.js";
import { refuse } from "../../../rules/refusal.js";
import type { Ruleset } from "../../../rules/ruleset.js";
import { healingTrait } from "../../../rules/traits.js";
import type { Rounds } from "../encounters/finding.js";
import { openGoals } from "../encounters/goals.js";
import { hasLost } from "../hindrances.js";
import { type AttackOptions, armed, strikeOf } from "../strikes.js";
import { type Actor, characterOf, isAimed } from "./actions.js";

export interface Intent extends AttackOptions {
  action: ActionKind;
  targetId?: string | undefined;
  goal?: string | undefined;
  note?: string | undefined;
  noteBy?: string | undefined;
}

/** An amendment gives the `former` action, whose gear stays unless other gear is named. */
export function draft(fight: Rounds, actor: Actor, given: Intent, former?: Action): Action {
  const heals = given.action === "heal";
  const intent = heals
    ? { ...given, trait: given.trait ?? healingTrait(fight.rules.sheet), targetId: given.targetId ?? actor.id }
    : given;
  const character = characterOf(actor);
  const { action: kind, note } = intent;
  if (kind !== "task" && intent.goal !== undefined)
    refuse(
      "Only a task works toward a goal. Use action:task, or leave out goal.",
      "Only a task works toward a goal. Make it a task, or give no goal.",
    );
  const typed = attemptOf(fight, character, intent);
  const action = equipped(character, fight.rules, {
    id: newId(),
    actorId: actor.id,
    kind,
    targetId:
      intent.targetId ??
      (isAimed(kind) ? refuse(`Say whom to ${kind}, with the target option.`, `Pick whom to ${kind}.`) : undefined),
    goal: kind === "task" ? findGoal(fight, intent.goal) : undefined,
    strike: kind === "attack" ? strikeOf(fight, character, intent) : undefined,
    track: heals ? intent.track : undefined,
    attempt: { ...typed, trait: typed.trait ?? former?.attempt?.trait, gear: typed.gear ?? former?.attempt?.gear },
    typed: gearTerms.filter((term) => intent[term] !== undefined),
    note,
    noteBy: note && (note === former?.note ? former.noteBy : (intent.noteBy ?? fight.member.id)),
  });
  const { attempt = {} } = action;
  if (isAimed(kind) || kind === "task") return { ...action, attempt: requireDice(fight, character, attempt) };
  const wantsRoll = attempt.trait !== undefined || attempt.pool !== undefined;
  return wantsRoll && hasDice(character, attempt) ? action : { ...action, attempt: undefined, typed: undefined };
}

/** With one goal open it need not be named, and a new name is a new goal. */
function findGoal({ encounter }: Rounds, typed: string | undefined): string {
  if (typed !== undefined) return match(typed, encounter.goals)?.name ?? typed;
  const [only, another] = openGoals(encounter);
  return only && !another
    ? only.name
    : refuse("Say what the task is for, with the goal option.", "Say which goal the task is for.");
}

/** An action's typed terms. One that does not record them keeps all, until its gear changes. */
export function typedTermsOf(
  { typed, attempt, strike }: Action,
  gearChanged: boolean,
): Pick<AttackOptions, "trait" | "harm" | "ranged"> {
  const terms = typed ?? (gearChanged && attempt?.gear ? [] : gearTerms);
  return {
    trait: terms.includes("trait") ? attempt?.trait : undefined,
    harm: terms.includes("harm") ? strike?.harm : undefined,
    ranged: terms.includes("ranged") ? strike?.ranged : undefined,
  };
}

/** The action with what its character holds now. Where that gives no trait, a player's former one stays. */
export function equipped(character: Character | undefined, rules: Ruleset, action: Action): Action {
  const { attempt, strike } = action;
  if (!attempt || hasLost(character, action)) return action;
  const gear = gearOf(character, attempt);
  const { trait, ...terms } = typedTermsOf(action, gear.length < (attempt.gear?.length ?? 0));
  const held = {
    ...attempt,
    trait: trait ?? traitOfGear(gear, rules.sheet),
    gear: gear.length > 0 ? gear.map(({ name }) => name) : undefined,
  };
  const aim = strike ? armed(character, { attempt: held, strike: { ...strike, ...terms } }, rules) : { attempt: held };
  const former = character?.npc ? undefined : attempt.trait;
  return { ...action, ...aim, attempt: { ...aim.attempt, trait: aim.attempt.trait ?? former } };
}
