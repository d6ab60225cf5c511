/** Changing, taking back and repeating declarations. */
import { type Action, ENVIRONMENT, type Encounter, isReached, placeOf } from "../../rules/encounter.js";
import { Refusal, refuse } from "../../rules/refusal.js";
import { counted, successes } from "../../rules/words.js";
import { ENVIRONMENT_NAME } from "../enrolment.js";
import { endOffers } from "../overexertion-offer.js";
import { plays } from "../rights.js";
import { EVERYONE, maySee, seeName } from "../secrets.js";
import { say } from "../story.js";
import { newId, type Table } from "../table.js";
import { actionsOf, deedOf, nameOf } from "./actions.js";
import { standingIn } from "./combatants.js";
import {
  type Actor,
  actionOf,
  declare,
  findActors,
  findTargetId,
  type Intent,
  isTooLate,
  requirePossible,
  tellDeclared,
} from "./declarations.js";
import { findEncounter, requireCombat } from "./finding.js";

interface Which {
  /** Which of the character's actions this round. The latest unless told. */
  number?: number | undefined;
  as?: string | undefined;
}

function findAction(table: Table, encounter: Encounter, actor: Actor, number: number | undefined): Action {
  const own = actionsOf(encounter, actor?.id ?? ENVIRONMENT);
  const name = actor?.name ?? ENVIRONMENT_NAME;
  const action =
    own.at(number === undefined ? -1 : number - 1) ??
    refuse(`${name} has declared ${counted(own.length, "action")} this round.`);
  const seen = action.aid ? !table.isGm && action.successes !== undefined : isTooLate(table, encounter, action.actorId);
  return seen ? refuse(`The dice have fallen, so only a GM can change what ${name} declared.`) : action;
}

/** What is not typed stays. Dice that have fallen stay too, unless the pool changes. */
export function amendAction(
  table: Table,
  { number, ...options }: Which & Partial<Omit<Intent, "targetId">> & { target?: string | undefined },
): void {
  const encounter = requireCombat(findEncounter(table), "rounds");
  if (Object.keys(options).every((key) => key === "as")) refuse("Say what to change, such as target or modifier.");
  for (const actor of findActors(table, options.as)) {
    const old = findAction(table, encounter, actor, number);
    const kept = { ...old.attempt, ...old.strike, gear: undefined, goal: old.goal, note: old.note };
    const targetId = findTargetId(table, options.target) ?? old.targetId;
    const action = actionOf(table, encounter, actor, {
      ...kept,
      ...options,
      action: options.action ?? old.kind,
      targetId,
    });
    if (action.attempt && options.gear === undefined) action.attempt.gear = old.attempt?.gear;
    const newPool = [options.trait, options.pool, options.modifier, options.gear, options.mastered].some(
      (value) => value !== undefined,
    );
    Object.assign(action, { aid: old.aid, ...(newPool ? {} : { id: old.id, successes: old.successes }) });
    if (newPool) endOffers(table, encounter.id, old.id);
    requirePossible(table, encounter, actor, action);
    encounter.actions[encounter.actions.indexOf(old)] = action;
    tellDeclared(table, actor, action, "will now");
    if (options.harm !== undefined && action.strike)
      table.announce(say`${nameOf(table.records, action.actorId)} will do ${action.strike.harm} harm.`);
    if (newPool && old.successes !== undefined) {
      table.announce(
        say`${nameOf(table.records, action.actorId)} has a new pool to roll, in place of the roll of ${successes(old.successes)}.`,
      );
      table.handovers.add(encounter);
    }
  }
}

export function withdrawNamed(table: Table, { number, as }: Which): void {
  const encounter = requireCombat(findEncounter(table), "rounds");
  for (const actor of findActors(table, as)) withdraw(table, encounter, actor, number);
}

export function withdraw(table: Table, encounter: Encounter, actor: Actor, number?: number): void {
  const action = findAction(table, encounter, actor, number);
  encounter.actions = encounter.actions.filter((other) => other !== action);
  endOffers(table, encounter.id, action.id);
  const place = placeOf(encounter, action.actorId);
  if (action.aid && place) place.aid = "open";
  table.announce(say`${nameOf(table.records, action.actorId)} will not ${deedOf(table.records, action)} after all.`);
}

/** "Same as last round": for the member's own characters, and for a GM the whole opposition. */
export function repeatLastRound(table: Table, encounter: Encounter): void {
  const standing = standingIn(table, encounter);
  const mine = standing.filter((character) => (character.npc ? table.isGm : plays(table, character)));
  const ids = [...mine.map(({ id }) => id), ...(table.isGm ? [ENVIRONMENT] : [])];
  const silent = ids.filter((id) => actionsOf(encounter, id).length === 0);
  const repeatable = encounter.lastActions.filter(({ actorId }) => silent.includes(actorId));
  if (repeatable.length === 0) refuse("You have nothing from last round that is not already declared. Use Declare.");

  const skipped: string[] = [];
  for (const last of repeatable) {
    try {
      const actor = standing.find(({ id }) => id === last.actorId);
      declare(table, encounter, actor, {
        ...structuredClone(last),
        id: newId(),
        targetId: nextTarget(table, encounter, last),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      skipped.push(error.message);
    }
  }
  const reasons = [...new Set(skipped)].join(" ");
  if (skipped.length === repeatable.length) refuse(reasons);
  if (skipped.length > 0) table.tell(say`Not repeated: ${reasons}`, { readers: table.isGm ? [] : [table.member.id] });
}

/** When a mook has fallen, the same deed goes to the next of its kind. */
function nextTarget(table: Table, encounter: Encounter, { targetId, goal }: Action): string | undefined {
  if (encounter.goals.some((one) => one.name === goal && isReached(one)))
    refuse(`The goal ${goal} is already reached.`);
  if (targetId === undefined || targetId === ENVIRONMENT) return targetId;
  const standing = standingIn(table, encounter).filter((character) => maySee(character, table.viewer));
  const former = table.records.characters.get(targetId);
  const kind = former?.npc?.copyOf?.id;
  const next =
    standing.find(({ id }) => id === targetId) ?? standing.find(({ npc }) => kind && npc?.copyOf?.id === kind);
  return next?.id ?? refuse(`${former ? seeName(former, EVERYONE) : "Last round's target"} is out of the fight.`);
}
