/** What each question of a plan offers. A player is offered only what they may see and do. */

import { createHash } from "node:crypto";
import type { Character } from "../../rules/character.js";
import {
  type ActionKind,
  actionKinds,
  ENVIRONMENT,
  type Encounter,
  hasAidOpen,
  isReached,
} from "../../rules/encounter.js";
import { enemyOf } from "../../rules/nemesis.js";
import { refuse } from "../../rules/refusal.js";
import { sheets } from "../../rules/traits.js";
import { dice, signed } from "../../rules/words.js";
import { actor as actingCharacter } from "../cast.js";
import { ENVIRONMENT_NAME } from "../enrolment.js";
import { plays } from "../rights.js";
import { poolFor } from "../rolling.js";
import { maySee } from "../secrets.js";
import { standingOf } from "../standing.js";
import type { Table } from "../table.js";
import { actionsOf } from "./actions.js";
import { combatantsOf, standingIn } from "./combatants.js";
import type { Actor } from "./declarations.js";
import { involve } from "./joining.js";

export interface Choice {
  value: string;
  label: string;
  detail?: string | undefined;
}

export type Kind = ActionKind | "withdraw";

export const NO_ROLL = "none";
const ENVIRONMENT_POOLS = 12;

/** Stands for an item in an id, where its name would not fit. */
export const fingerprint = (name: string): string => createHash("sha1").update(name).digest("hex").slice(0, 6);

export const visibleIn = (table: Table, encounter: Encounter): Character[] =>
  combatantsOf(table.records, encounter).filter((character) => maySee(character, table.viewer));

export function actorChoices(table: Table, encounter: Encounter): Choice[] {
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
      ({ id }) => encounter.turn.includes(id) || (!table.isGm && hasAidOpen(encounter, id, table.rules)),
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

export function kindChoices(encounter: Encounter, actor: Actor): Kind[] {
  const kinds = actionKinds.filter((kind) => kind !== "task" || encounter.goals.some((goal) => !isReached(goal)));
  return actionsOf(encounter, actor?.id ?? ENVIRONMENT).length > 0 ? [...kinds, "withdraw"] : kinds;
}

export function targetChoices(table: Table, encounter: Encounter, actors: Actor[], kind: ActionKind): Choice[] {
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

export function diceChoices(
  table: Table,
  actor: Actor,
  kind: ActionKind,
  target: Character | undefined,
): { choices: Choice[]; gear: Choice[] } {
  const pools = Array.from({ length: ENVIRONMENT_POOLS }, (_, at) => ({ value: String(at + 1), label: dice(at + 1) }));
  const traits =
    actor &&
    sheets[table.rules.sheet].traits.map((trait) => ({
      value: trait,
      label: trait,
      detail: dice(poolFor(table, actor, { trait }, target && enemyOf(target)).dice),
    }));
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
  return standingIn(table, encounter).filter((character) => maySee(character, table.viewer)).length > 1;
}
