/** A character as its sheet shows it: only the modules that are on, with today's dice worked out. */
import { effectsOf } from "../rules/afflictions.js";
import type { Character } from "../rules/character.js";
import { effectOf, withEffect } from "../rules/describe.js";
import { fearState } from "../rules/fear-states.js";
import { conditionsOf, type Gauge, gaugesOf, isDown } from "../rules/health.js";
import { injuriesOf } from "../rules/injuries.js";
import { nextLevelAt } from "../rules/levels.js";
import { type Load, loadOf } from "../rules/load.js";
import { buildPool } from "../rules/pool.js";
import type { Prompt } from "../rules/prompt.js";
import { refuse } from "../rules/refusal.js";
import { scoreOf, traitDice } from "../rules/scores.js";
import type { Ruleset } from "../rules/settings.js";
import { sheets, skillOf } from "../rules/traits.js";
import { actor, findEvenRetired } from "./cast.js";
import { openlyWaitingOn } from "./prompts.js";
import { controls, mayEditSheets } from "./rights.js";
import type { Table } from "./table.js";

export interface Score {
  name: string;
  score: number;
  /** With today's bonuses and penalties. */
  dice: number;
  mastered: boolean;
  /** The skill that an expertise belongs to. */
  under?: string | undefined;
}

export interface Sheet
  extends Pick<
    Character,
    "id" | "name" | "playerId" | "lentTo" | "away" | "retired" | "npc" | "level" | "raises" | "standingDefence"
  > {
  xp: { total: number; next: number } | undefined;
  scores: Score[];
  fear: { rating: number; state: string; effect: string; marks: number[] } | undefined;
  health: Gauge[];
  down: boolean;
  conditions: { name: string; text: string }[];
  injuries: { name: string; location: string; days: number; effect: string }[] | undefined;
  effects: { name: string; text: string }[];
  load: Load | undefined;
  bond: string | undefined;
  nemesis: string | undefined;
  waiting: Prompt["kind"][];
  controlled: boolean;
  editable: boolean;
}

export function scoresOf(character: Character, rules: Ruleset): Score[] {
  return sheets[rules.sheet].traits.map((name) => {
    const { dice, mastered } = buildPool(character, { trait: name }, rules);
    const score = character.npc ? traitDice(character, name, rules) : scoreOf(character, name, rules.sheet);
    return { name, score, dice, mastered, under: skillOf(name) };
  });
}

export function seeSheet(table: Table, typed: string | undefined): Sheet {
  const character = typed === undefined ? actor(table, undefined) : findEvenRetired(table, typed);
  if (character.npc && !table.isGm) refuse(`Only a GM can see the sheet of ${character.name}.`);
  const { rules } = table;
  const { id, name, playerId, lentTo, away, retired, npc, level, raises, standingDefence, bond } = character;
  const state = fearState(character.fear, rules);
  const marks = rules.tables.fearStates.map(({ from }) => from).filter(Boolean);
  const effects = effectsOf(character, rules);
  const waiting = openlyWaitingOn(table, id);
  return {
    id,
    name,
    playerId,
    lentTo,
    away,
    retired,
    npc,
    level,
    raises,
    standingDefence,
    xp: rules.advancement === "points" ? { total: character.xp, next: nextLevelAt(character, rules) } : undefined,
    scores: scoresOf(character, rules),
    fear:
      rules.fear === "on"
        ? { rating: character.fear, state: state.name, effect: effectOf(state, rules.sheet), marks }
        : undefined,
    health: gaugesOf(character, rules),
    down: isDown(character, rules),
    conditions: conditionsOf(character, rules).map((one) => ({
      name: one.name,
      text: [withEffect(one, rules.sheet), one.text].filter(Boolean).join(": "),
    })),
    injuries:
      rules.injuries === "on"
        ? injuriesOf(character, rules).map((one) => ({ ...one, effect: effectOf(one, rules.sheet) }))
        : undefined,
    effects: effects.map((one) => ({ name: one.name, text: withEffect(one, rules.sheet) })),
    load: loadOf(character, rules),
    bond: rules.bonds === "on" ? bondName(table, bond) : undefined,
    nemesis: rules.nemeses === "on" ? character.nemesis : undefined,
    waiting: waiting.map(({ kind }) => kind),
    controlled: controls(table, character) && !retired,
    editable: controls(table, character) && mayEditSheets(table) && !npc,
  };
}

/** A bond to a character follows it through a change of name. */
export function bondName(table: Table, bond: Character["bond"]): string | undefined {
  return (bond?.id === undefined ? undefined : table.records.characters.get(bond.id)?.name) ?? bond?.name;
}
