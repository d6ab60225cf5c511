/** Planning an action by buttons and menus. The plan so far rides in the panel's ids, and nothing is stored until it is whole. */
import { createHash } from "node:crypto";
import type { Character } from "../../rules/character.js";
import {
  type ActionKind,
  actionKinds,
  ENVIRONMENT,
  type Encounter,
  isReached,
  placeOf,
} from "../../rules/encounter.js";
import { refuse } from "../../rules/refusal.js";
import type { Track } from "../../rules/tables.js";
import { dice, signed } from "../../rules/words.js";
import { makeAttack } from "../attacks.js";
import { actor as actingCharacter, ENVIRONMENT_NAME } from "../cast.js";
import { settled } from "../prompts.js";
import { controls, plays } from "../rights.js";
import { scoresOf, standingOf } from "../sheet.js";
import { newId, type Table } from "../table.js";
import { actionsOf } from "./actions.js";
import { withdraw } from "./amendments.js";
import { combatantsOf, standingIn } from "./combatants.js";
import { type Actor, actionOf, declare, type Intent } from "./declarations.js";
import { type EncounterRef, refOfEncounter } from "./finding.js";
import { involve } from "./joining.js";

export interface Plan extends EncounterRef {
  /** Names this panel, so that it acts once. */
  panel: string;
  /** A combatant's id, the Environment's, or `*` and a bestiary entry's id for all of its copies. */
  actor?: string | undefined;
  kind?: ActionKind | "withdraw" | undefined;
  track?: Track | undefined;
  /** A combatant's id, or the place of a goal in the list. */
  target?: string | undefined;
  gear?: string | undefined;
  /** A trait, a number of dice, or `none`. */
  dice?: string | undefined;
}

export interface Choice {
  value: string;
  label: string;
  detail?: string | undefined;
}

export type Step = { plan: Plan; who: string } & (
  | { ask: "actor" | "target"; choices: Choice[] }
  | { ask: "kind"; kinds: NonNullable<Plan["kind"]>[] }
  | { ask: "dice"; choices: Choice[]; gear: Choice[] }
);

const NO_ROLL = "none";
const ENVIRONMENT_POOLS = 12;

const fingerprint = (name: string): string => createHash("sha1").update(name).digest("hex").slice(0, 6);

export function newPlan(encounter: Encounter, actor?: string): Plan {
  return {
    ...refOfEncounter(encounter),
    panel: newId(),
    actor,
    kind: encounter.combat === "initiative" ? "attack" : undefined,
  };
}

/** Gives the next question or, when the plan is whole, carries it out and gives nothing. */
export function follow(table: Table, encounter: Encounter, plan: Plan): Step | undefined {
  if (plan.revision !== encounter.revision || encounter.usedPanels.includes(plan.panel)) settled();
  if (plan.actor === undefined) {
    const choices = actorChoices(table, encounter);
    const [only, another] = choices;
    return only && !another
      ? follow(table, encounter, { ...plan, actor: only.value })
      : { plan, who: "", ask: "actor", choices };
  }
  const actors = actorsOf(table, encounter, plan.actor);
  const [first] = actors;
  const who = actors.length > 1 ? `Every ${first?.npc?.copyOf?.name}` : (first?.name ?? ENVIRONMENT_NAME);
  if (plan.kind === undefined) return { plan, who, ask: "kind", kinds: kindChoices(encounter, first) };

  const { kind } = plan;
  if (plan.target === undefined && (kind === "attack" || kind === "thwart" || kind === "task")) {
    const track = plan.track ?? first?.npc?.track;
    return { plan: { ...plan, track }, who, ask: "target", choices: targetChoices(table, encounter, actors, kind) };
  }
  const gear = first?.items.find(({ name }) => fingerprint(name) === plan.gear);
  const needsDice = kind !== "move" && kind !== "withdraw" && !first?.npc && gear?.trait === undefined;
  if (needsDice && plan.dice === undefined) return { plan, who, ask: "dice", ...diceChoices(table, first, kind) };

  encounter.usedPanels.push(plan.panel);
  for (const actor of actors) {
    if (kind === "withdraw") withdraw(table, encounter, actor);
    else
      carryOut(table, encounter, actor, {
        action: kind,
        track: plan.track,
        gear: gear?.name,
        ...aimed(encounter, plan),
      });
  }
  return undefined;
}

function aimed(encounter: Encounter, { kind, target, dice: chosen = NO_ROLL }: Plan): Partial<Intent> {
  const means = /^\d{1,2}$/.test(chosen)
    ? { pool: Number(chosen) }
    : { trait: chosen === NO_ROLL ? undefined : chosen };
  return kind === "task" ? { ...means, goal: encounter.goals[Number(target)]?.name } : { ...means, targetId: target };
}

function carryOut(table: Table, encounter: Encounter, actor: Actor, intent: Intent): void {
  const target = visibleIn(table, encounter).find(({ id }) => id === intent.targetId);
  if (!target && (intent.targetId ?? ENVIRONMENT) !== ENVIRONMENT) refuse("That target is no longer in the encounter.");
  if (encounter.combat === "rounds") declare(table, encounter, actor, actionOf(table, encounter, actor, intent));
  else if (actor && target) makeAttack(table, actor, target, intent);
  else settled();
}

const visibleIn = (table: Table, encounter: Encounter): Character[] =>
  combatantsOf(table.records, encounter).filter(({ npc }) => table.isGm || !npc?.hidden);

function actorsOf(table: Table, encounter: Encounter, chosen: string): Actor[] {
  if (chosen === ENVIRONMENT && table.isGm) return [undefined];
  const named = chosen.startsWith("*")
    ? standingIn(table, encounter).filter(({ npc }) => `*${npc?.copyOf?.id}` === chosen)
    : combatantsOf(table.records, encounter).filter(({ id }) => id === chosen);
  const own = named.filter((character) => controls(table, character));
  return own.length > 0 ? own : refuse("You cannot act for them now. Open the panel again from the board.");
}

function actorChoices(table: Table, encounter: Encounter): Choice[] {
  const choiceOf = (character: Character): Choice => ({ value: character.id, label: character.name });
  const standing = standingIn(table, encounter);
  const own = table.isGm
    ? standing
    : combatantsOf(table.records, encounter).filter((character) => plays(table, character));
  if (own.length === 0 && !table.isGm) {
    const character = actingCharacter(table, undefined);
    involve(table, encounter, character);
    return [choiceOf(character)];
  }
  if (encounter.combat === "initiative") {
    const due = own.filter(
      ({ id }) => encounter.turn.includes(id) || (!table.isGm && placeOf(encounter, id)?.aid === "open"),
    );
    if (due.length > 0 || (!encounter.begun && own.length > 0)) return (due.length > 0 ? due : own).map(choiceOf);
    return refuse("It is not your turn. You will get a ping when it is.");
  }
  if (!table.isGm) return own.map(choiceOf);
  const kinds = standing.flatMap(({ npc }) => npc?.copyOf ?? []);
  const several = new Map(
    kinds.filter(({ id }, at) => kinds.findIndex((other) => other.id === id) < at).map(({ id, name }) => [id, name]),
  );
  return [
    ...[...several].map(([id, name]) => ({ value: `*${id}`, label: `Every ${name}` })),
    ...own.toSorted((a, b) => +!a.npc - +!b.npc).map(choiceOf),
    { value: ENVIRONMENT, label: ENVIRONMENT_NAME },
  ];
}

function kindChoices(encounter: Encounter, actor: Actor): NonNullable<Plan["kind"]>[] {
  const kinds = actionKinds.filter((kind) => kind !== "task" || encounter.goals.some((goal) => !isReached(goal)));
  return actionsOf(encounter, actor?.id ?? ENVIRONMENT).length > 0 ? [...kinds, "withdraw"] : kinds;
}

function targetChoices(table: Table, encounter: Encounter, actors: Actor[], kind: ActionKind): Choice[] {
  if (kind === "task")
    return encounter.goals.flatMap((goal, at) => (isReached(goal) ? [] : [{ value: String(at), label: goal.name }]));
  const isFoe = ({ npc }: Character): boolean => !!npc === !!actors[0]?.playerId;
  const standing = standingIn(table, encounter);
  const choices = visibleIn(table, encounter)
    .filter((character) => !actors.includes(character) && (!character.npc || standing.includes(character)))
    .sort((a, b) => +isFoe(b) - +isFoe(a))
    .map(
      (character): Choice => ({
        value: character.id,
        label: character.name,
        detail: standingOf(character, table.rules).join(", "),
      }),
    );
  if (kind === "thwart" && actors[0]) choices.push({ value: ENVIRONMENT, label: ENVIRONMENT_NAME });
  return choices.length > 0 ? choices : refuse(`There is nobody in the encounter to ${kind}.`);
}

function diceChoices(table: Table, actor: Actor, kind: ActionKind): { choices: Choice[]; gear: Choice[] } {
  const pools = Array.from({ length: ENVIRONMENT_POOLS }, (_, at) => ({ value: String(at + 1), label: dice(at + 1) }));
  const traits =
    actor &&
    scoresOf(actor, table.rules).map((score) => ({ value: score.name, label: score.name, detail: dice(score.dice) }));
  const gear = (actor?.items ?? [])
    .filter(({ bonus, trait }) => bonus !== 0 || trait)
    .sort((a, b) => +!a.trait - +!b.trait)
    .map(({ name, bonus, trait }) => ({
      value: fingerprint(name),
      label: name,
      detail: [signed(bonus), trait].filter(Boolean).join(", with "),
    }));
  return { choices: [...(traits ?? pools), ...(kind === "other" ? [{ value: NO_ROLL, label: "No roll" }] : [])], gear };
}

export function hasTargets(table: Table, encounter: Encounter): boolean {
  return standingIn(table, encounter).filter(({ npc }) => table.isGm || !npc?.hidden).length > 1;
}
