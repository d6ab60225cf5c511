/** The last phase of a group round: thwarts cancel successes before anything lands. */

import { GMS, seeWho } from "../../../engine/audience.js";
import { requireGm } from "../../../engine/rights.js";
import { affordable, landStakes, payOutright } from "../../../engine/things.js";
import type { Action, RoundsEncounter } from "../../../model/encounter.js";
import type { Who } from "../../../model/facts.js";
import { limits } from "../../../model/limits.js";
import { exactly, type Named } from "../../../model/names.js";
import { passes } from "../../../rules/dice.js";
import { refuse } from "../../../rules/refusal.js";
import { thingsOf } from "../../../rules/things.js";
import { tribulationCalled } from "../../../rules/tribulations.js";
import { presentIn } from "../encounters/combatants.js";
import { type Fight, type Rounds, requireRounds } from "../encounters/finding.js";
import { endRound } from "../encounters/lifecycle.js";
import { landHealing } from "../harm.js";
import { usedIn } from "../hindrances.js";
import { landHit, landMiss, reachedOf } from "../hits.js";
import { settleRecovery } from "../shaking-off.js";
import { startTurn, suffer } from "../suffering.js";
import { awaitsDice, factsOf, targetOf, whoHas } from "./actions.js";

/** Those with actions, or a roll against dying, that resolving now would waste. */
export function unrolledIn(fight: Fight): Who[] {
  requireGm(fight, "resolve a round");
  const waiting = requireRounds(fight).encounter.actions.filter(awaitsDice);
  const dying = fight.records
    .promptsIn(fight.encounter.id)
    .flatMap(({ kind, waitingOn }) => (kind === "cling" ? waitingOn : []));
  return [...new Set([...waiting.map(({ actorId }) => actorId), ...dying])].map((id) =>
    seeWho(whoHas(fight.records, id), fight.viewer),
  );
}

interface Tally {
  action: Action;
  rolled: number;
  /** What stands after thwarts. For a thwart, its spare successes, which are lost. */
  left: number;
  /** The ids of those whose thwarts cancelled some of it. */
  thwarters: Set<string>;
}

/** Thwarts cancel an opponent's attacks first, then its other actions, each in the order declared, and never a thwart. */
function tallyRound(actions: Action[]): Tally[] {
  const tallies = actions.map((action): Tally => {
    const rolled = action.successes ?? 0;
    return { action, rolled, left: rolled, thwarters: new Set() };
  });
  const attacksFirst = tallies
    .filter(({ action }) => action.kind !== "thwart")
    .sort((a, b) => +(b.action.kind === "attack") - +(a.action.kind === "attack"));

  for (const thwart of tallies.filter(({ action }) => action.kind === "thwart")) {
    for (const opposed of attacksFirst.filter(({ action }) => action.actorId === thwart.action.targetId)) {
      const successes = Math.min(thwart.left, opposed.left);
      if (successes === 0) continue;
      thwart.left -= successes;
      opposed.left -= successes;
      opposed.thwarters.add(thwart.action.actorId);
    }
  }
  return tallies;
}

/** Everything happens at once, so someone who falls in this round still acts in it. Healing lands before the blows. */
export function resolveRound(any: Fight): void {
  requireGm(any, "resolve a round");
  const fight = requireRounds(any);
  const { encounter } = fight;
  if (encounter.actions.length === 0 && !encounter.places.some(({ clung }) => clung))
    refuse("Nobody has declared anything this round, so there is nothing to resolve.");
  const tallies = tallyRound(encounter.actions);
  const before = new Map(presentIn(fight).map((one) => [one, one.tribulations]));
  fight.emit({ type: "round-resolved", round: encounter.round });
  for (const character of presentIn(fight)) startTurn(fight, character);
  for (const kind of ["thwart", "move", "other", "task", "heal", "attack"]) {
    for (const tally of tallies.filter(({ action }) => action.kind === kind)) resolveAction(fight, tally);
  }
  // What a blow has only just brought begins to run out with the next round.
  const fresh = [...before].map(([one, had]) => ({
    one,
    gained: one.tribulations.filter(({ name }) => !exactly(name, had)),
  }));
  for (const { one, gained } of fresh) one.tribulations = one.tribulations.filter((effect) => !gained.includes(effect));
  endRound(fight);
  for (const { one, gained } of fresh) one.tribulations = [...one.tribulations, ...gained].slice(0, limits.effects);
  clearActions(encounter);
}

function resolveAction(fight: Rounds, { action, rolled, left, thwarters }: Tally): void {
  const { records } = fight;
  const { note, noteBy, strike, attempt, use } = action;
  const { who, deed } = factsOf(records, action);
  const [character, victim] = [records.characters.get(action.actorId), targetOf(records, action)];
  // A use that names nobody is on its user.
  const aimed = [action.targetId ?? (use && action.actorId), ...(action.otherIds ?? [])];
  const targets = aimed.flatMap((id) => presentIn(fight).filter((one) => one.id === id));
  // What a hidden NPC does without dice passes unnoticed.
  const quiet = fight.audienceAbout(character, victim);
  if (awaitsDice(action)) {
    fight.emit({ type: "action-unrolled", who, deed }, quiet);
    return;
  }
  const unpaid = !attempt && use && character ? exactly(use.name, thingsOf(character)) : undefined;
  if (!attempt && use && affordable(fight, character, unpaid ? [unpaid] : []).length === 0) {
    fight.emit({ type: "use-lost", who, name: use.name }, character?.npc ? GMS : quiet);
    return;
  }
  if (!character?.npc?.hidden) deed.using = usedIn(action);
  const goal = left > 0 ? fight.encounter.goals.find(({ name }) => name === action.goal) : undefined;
  if (goal) goal.value += left;
  const ownDamage = strike?.rider?.damage && true;
  const thwartedBy = [...thwarters].map((id) => whoHas(records, id));
  fight.emit(
    { type: "action-resolved", who, deed, rolled: attempt && rolled, left, thwartedBy, ownDamage, goal, note, noteBy },
    attempt ? fight.audience : quiet,
  );
  if (character && unpaid) payOutright(fight, character, unpaid);
  const passed = !attempt || passes(left, use?.need);
  const { reached, among } = reachedOf(fight, character, attempt && passed ? targets : []);
  const cause = { successes: attempt ? left : 1, trait: attempt?.trait, among };
  if (use) landStakes(fight, character, attempt && passed ? reached : targets, passed ? use.pass : use.fail, cause);
  if (strike && left === 0) landMiss(fight, character, targets, strike);
  if (strike)
    for (const one of reached)
      landHit(fight, character, one, { strike, successes: rolled, among }, { result: "hit", through: left });
  if (character && action.recover) settleRecovery(fight, character, action.recover, left);
  const treatsSelf = action.kind === "heal" && victim === character;
  const stops = ({ name }: Named): boolean =>
    name === action.recover || (treatsSelf && !!tribulationCalled(name, fight.rules).treatable);
  if (character) suffer(fight, character, "each-action", stops);
  if (victim && action.kind === "heal" && left > 0) landHealing(fight, victim, left, action.track);
}

/** A note belongs to its moment, except where it is all that says what the action is. */
function forRepeating({ successes: _, concealed, note, noteBy, ...action }: Action): Action {
  return action.kind === "move" || action.kind === "other" ? { ...action, note, noteBy } : action;
}

/** Clears the round, and remembers what each did last. */
function clearActions(encounter: RoundsEncounter): void {
  const repeatable = encounter.actions.filter((action) => !action.aid);
  const idle = encounter.lastActions.filter((old) => !repeatable.some(({ actorId }) => actorId === old.actorId));
  encounter.lastActions = [...idle, ...repeatable.map(forRepeating)];
  encounter.actions = [];
  encounter.closed = false;
  encounter.phase = "declare";
}
