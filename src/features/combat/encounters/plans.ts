/** Planning an action from the board. The plan so far rides in the panel's buttons, and nothing changes until it is whole. */

import { ensureActor, previewActor } from "../../../engine/actors.js";
import { afflictionsOf, newId } from "../../../engine/context.js";
import { fingerprint } from "../../../engine/controls.js";
import { refuseAsSettled } from "../../../engine/prompts.js";
import { mayActFor } from "../../../engine/rights.js";
import { poolFor } from "../../../engine/rolling.js";
import type { Character, Item } from "../../../model/character.js";
import { type ActionKind, ENVIRONMENT, type Encounter } from "../../../model/encounter.js";
import type { Part } from "../../../model/facts.js";
import type { Named } from "../../../model/names.js";
import type { SavedRoll } from "../../../model/saved-rolls.js";
import { barring } from "../../../rules/effects.js";
import { enemyOf } from "../../../rules/enemy.js";
import { isWeapon } from "../../../rules/pool.js";
import { refuse } from "../../../rules/refusal.js";
import { diceFrom, isUsable } from "../../../rules/things.js";
import { onSheet } from "../../../rules/traits.js";
import { withSaved } from "../../saved-rolls/rule.js";
import { makeAttacks } from "../attacks.js";
import type { PlanArguments } from "../controls.js";
import { requireAble } from "../hindrances.js";
import { workOnGoal } from "../initiative/tasks.js";
import { type Actor, characterOf, movementOf } from "../rounds/actions.js";
import { withdraw } from "../rounds/amendments.js";
import { declareEach, requireActionLeft, requireInTime } from "../rounds/declarations.js";
import type { Intent } from "../rounds/drafting.js";
import { type DeclarationSummary, declareFromBoard } from "../rounds/summaries.js";
import { type Status, statusOf } from "../status.js";
import { ableIn, presentIn } from "./combatants.js";
import { type Fight, inRounds, refOfEncounter, requireInitiative } from "./finding.js";
import { openGoals } from "./goals.js";
import {
  type ActorChoice,
  type Actors,
  actorChoices,
  bandOf,
  type Kind,
  kindChoices,
  requireVisible,
  targetChoices,
  visibleIn,
} from "./plan-choices.js";

/** Enough to catch any double click. A panel that has been used also loses its buttons. */
const REMEMBERED_PANELS = 200;

export const NO_ROLL = "none";

export interface Plan extends Omit<PlanArguments, "asks" | "slot"> {
  /** A trait, a number of dice, or `none`. It is the last answer, so no button carries it. */
  dice?: string | undefined;
}

/** A combatant or a goal. */
export interface PlanAim {
  id: string;
  name: string;
  status?: Status | undefined;
}

export type PlanQuestion =
  | { plan: Plan; ask: "actor"; actors: ActorChoice[] }
  | ({ plan: Plan; who: ActorChoice } & (
      | { ask: "kind"; kinds: Kind[]; saved: SavedRoll[] }
      /** Healing asks for no dice, so its `gear` is offered here. */
      | { ask: "target"; aims: PlanAim[]; gear: Item[]; imposable: Named[] }
      /** The Environment has no traits, and is given a number of dice. `only` is an aim that needed no asking. */
      | { ask: "dice"; traits: Part[] | undefined; gear: Item[]; only: PlanAim | undefined }
    ));

/** The next question or, once a plan is carried out in group rounds, its summary. */
export interface PlanStep {
  question?: PlanQuestion;
  summary?: DeclarationSummary | undefined;
}

export function newPlan(encounter: Encounter): Plan {
  return {
    ...refOfEncounter(encounter),
    panel: newId(),
    kind: encounter.combat === "initiative" ? "attack" : undefined,
  };
}

/** Asks the next question or, when the plan is whole, carries it out. */
export function advancePlan(fight: Fight, plan: Plan): PlanStep {
  const { encounter } = fight;
  if (plan.revision !== encounter.revision || encounter.usedPanels.includes(plan.panel)) refuseAsSettled();
  const choices = plan.actor === undefined ? actorChoices(fight) : [];
  if (choices.length > 1) return { question: { plan, ask: "actor", actors: choices } };
  const actor = plan.actor ?? choices[0]?.id;
  // A player with nobody in the encounter plans for their active character, who joins by acting.
  const actors: Actors = actor ? actorsOf(fight, actor) : [previewActor(fight, undefined)];
  const saved = savedIn(plan, actors[0]);
  const kind = plan.kind ?? (saved?.attack ? "attack" : undefined);
  const whole = { ...plan, actor, kind, track: plan.track ?? saved?.track };
  const question = nextQuestion(fight, whole, actors);
  if (question) return { question };

  encounter.usedPanels = [...encounter.usedPanels, plan.panel].slice(-REMEMBERED_PANELS);
  return { summary: carryOut(fight, whole, actor ? actors : [ensureActor(fight, undefined)]) };
}

function nextQuestion(fight: Fight, plan: Plan, actors: Actors): PlanQuestion | undefined {
  const [first] = actors;
  const character = characterOf(first);
  const who = (actors.length > 1 && character && bandOf(character)) || first;
  const { kind } = plan;

  // What would be refused at the end is refused at once.
  const rounds = inRounds(fight);
  if (rounds) requireInTime(rounds, first);
  if (kind === undefined)
    return { plan, who, ask: "kind", kinds: kindChoices(fight, first), saved: character?.savedRolls ?? [] };
  if (kind === "withdraw") return undefined;
  if (rounds) requireActionLeft(rounds, first);
  if (character) requireAble(fight, character);

  const aims = aimsOf(fight, actors, kind);
  const held = gearIn(plan, first);
  const trait = held?.trait;
  const asksDice = !(
    (plan.dice ?? plan.saved) !== undefined ||
    kind === "move" ||
    (kind === "heal" && character) ||
    character?.npc ||
    // Under `muse` a weapon's range says which trait it rolls.
    (kind === "attack" && fight.rules.defence === "muse" && held && isWeapon(held, fight.rules.sheet)) ||
    (trait && onSheet(trait, fight.rules.sheet))
  );
  // The last question is always put, as its answer is what acts.
  const only = asksDice && aims.length === 1 && fight.rules.defence !== "muse" ? aims[0] : undefined;
  const aimed = {
    ...plan,
    target: plan.target ?? only?.id,
    track: plan.track ?? (kind === "attack" ? character?.npc?.track : undefined),
  };
  const gear = (character?.items ?? [])
    .map((item) => (item.does ? item : { ...item, bonus: diceFrom(item, {}, fight.rules) }))
    .filter((item) => (item.bonus !== 0 || item.trait) && (!isUsable(item) || isWeapon(item, fight.rules.sheet)))
    .sort((a, b) => +!a.trait - +!b.trait);
  const imposable =
    kind === "attack" && fight.rules.defence === "muse" && !aimed.track ? fight.rules.tables.tribulations : [];
  if (aimed.target === undefined && aims.length > 0)
    return { plan: aimed, who, ask: "target", aims, gear: kind === "heal" && !plan.saved ? gear : [], imposable };
  if (!asksDice) return undefined;
  const target = visibleIn(fight).find(({ id }) => id === aimed.target);
  const traits =
    character &&
    traitsFor(fight, character, kind).map((name) => ({
      name,
      dice: poolFor(fight, character, { trait: name }, target && enemyOf(target)).dice,
    }));
  return { plan: aimed, who, ask: "dice", traits, gear, only };
}

/** Leaves out those that are barred. If all are they stay, so that picking one says why. */
function traitsFor(fight: Fight, character: Character, kind: ActionKind): readonly string[] {
  const { rules } = fight;
  const open = rules.sheet.traits.filter((trait) => {
    const movement = movementOf(kind, trait, rules.sheet);
    return !(movement && barring(afflictionsOf(fight, character), movement));
  });
  return open.length > 0 ? open : rules.sheet.traits;
}

const gearIn = ({ gear }: Plan, actor: Actor): Item | undefined =>
  characterOf(actor)?.items.find(({ name }) => fingerprint(name) === gear);

function savedIn({ saved }: Plan, actor: Actor): SavedRoll | undefined {
  if (saved === undefined) return undefined;
  return characterOf(actor)?.savedRolls.find(({ id }) => id === saved) ?? refuse("That saved roll has been deleted.");
}

/** What an action of this kind can be aimed at. */
function aimsOf(fight: Fight, actors: Actors, kind: ActionKind): PlanAim[] {
  if (kind === "move" || kind === "other") return [];
  if (kind === "task") {
    const goals = openGoals(fight.encounter).map(({ name }) => ({ id: fingerprint(name), name }));
    return goals.length > 0 ? goals : refuse("No goal is open. A GM sets one with /encounter goal.");
  }
  return targetChoices(fight, actors, kind).map((target) => {
    const sheet = characterOf(target);
    return { id: target.id, name: target.name, status: sheet && statusOf(fight, sheet) };
  });
}

/** The first release's panels name a goal by its place in the list. */
const goalOf = ({ encounter: { goals } }: Fight, { target }: Plan): string =>
  goals.find(({ name }, at) => target === fingerprint(name) || target === String(at))?.name ??
  refuse("That goal has been removed.");

function carryOut(fight: Fight, plan: Plan, actors: Actors): DeclarationSummary | undefined {
  const { kind = refuseAsSettled(), dice = NO_ROLL } = plan;
  const rounds = inRounds(fight);
  if (kind === "withdraw") return rounds ? declareFromBoard(rounds, () => withdraw(rounds, actors)) : refuseAsSettled();
  const targetId = kind === "task" ? undefined : plan.target;
  const target = targetId === undefined || targetId === ENVIRONMENT.id ? undefined : requireVisible(fight, targetId);
  const intent = withSaved<Intent>(characterOf(actors[0]), {
    action: kind,
    track: plan.track,
    impose: plan.impose && fight.rules.tables.tribulations[Number(plan.impose)]?.name,
    gear: gearIn(plan, actors[0])?.name,
    saved: savedIn(plan, actors[0])?.name,
    goal: kind === "task" ? goalOf(fight, plan) : undefined,
    ...(/^\d{1,2}$/.test(dice) ? { pool: Number(dice) } : { trait: dice === NO_ROLL ? undefined : dice }),
  });
  if (rounds) return declareFromBoard(rounds, () => declareEach(rounds, actors, [targetId], intent));
  const characters = actors.map((actor) => characterOf(actor) ?? refuseAsSettled());
  if (intent.goal === undefined) makeAttacks(fight, characters, [target ?? refuseAsSettled()], intent);
  else for (const character of characters) workOnGoal(requireInitiative(fight), character, intent.goal, intent);
  return undefined;
}

function actorsOf(fight: Fight, chosen: string): Actors {
  if (chosen === ENVIRONMENT.id && fight.isGm) return [ENVIRONMENT];
  const named = [
    ...presentIn(fight).filter(({ id }) => id === chosen),
    ...ableIn(fight).filter((one) => bandOf(one)?.id === chosen),
  ];
  const [first, ...others] = named.filter((character) => mayActFor(fight, character));
  return first ? [first, ...others] : refuse("You cannot act for them now. Open the panel again from the board.");
}
