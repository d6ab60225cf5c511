/** A character as its sheet and its card show it: only the mechanics that are on, with today's dice worked out. */

import { ensureActor } from "../engine/actors.js";
import { ONLOOKER, seeCharacter, withKnownTribulations } from "../engine/audience.js";
import { type Line, nameOf } from "../engine/lines.js";
import { findEvenRetired } from "../engine/lookup.js";
import { afflictionsOf, mechanicsOn } from "../engine/mechanic.js";
import { type Portrait, promptName } from "../engine/passages.js";
import { portraitOf } from "../engine/portraits.js";
import { waitingOn } from "../engine/questions.js";
import { controls, mayEditSheets } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import type { Affliction } from "../model/effects.js";
import type { Character } from "../rules/character.js";
import { buildPool } from "../rules/pool.js";
import { refuse } from "../rules/refusal.js";
import { scoreOf, traitDice } from "../rules/scores.js";
import type { Ruleset } from "../rules/settings.js";
import { categoryOf } from "../store/prompt.js";
import { type Turn, turnsOf } from "./waiting.js";

export interface Score {
  name: string;
  score: number;
  /** With today's penalties. */
  dice: number;
  mastered: boolean;
  /** The skill that an expertise belongs to. */
  under?: string | undefined;
}

export interface Sheet {
  character: Character;
  portrait: Portrait | undefined;
  rules: Ruleset;
  scores: Score[];
  /** What each mechanic has to say. */
  lines: Line[];
  /** By the name of the mechanic that gives them. */
  afflictions: Map<string, Affliction[]>;
  /** The name of each prompt that waits on it. */
  waiting: string[];
  turns: Turn[];
  controlled: boolean;
  editable: boolean;
}

/** A player's first look gives them a sheet. */
export function openSheet(table: Table, typed: string | undefined, isPublic: boolean): Sheet {
  return seeSheet(table, typed === undefined ? ensureActor(table, undefined) : findEvenRetired(table, typed), isPublic);
}

export function seeSheet(table: Table, character: Character, isPublic: boolean = false): Sheet {
  if (character.npc && !table.isGm)
    refuse(`Only a GM can see the sheet of ${nameOf(seeCharacter(character, table.viewer))}.`);
  const { rules } = table;
  const viewer = isPublic ? ONLOOKER : table.viewer;
  const influences = { bonuses: [], afflictions: afflictionsOf(table, character) };
  const known = withKnownTribulations(character, viewer);
  const mechanics = mechanicsOn(table);
  return {
    character: known,
    portrait: portraitOf(table, character),
    rules,
    scores: rules.sheet.traits.map((name) => {
      const { dice, mastered = false } = buildPool(character, { trait: name }, rules, influences);
      const score = character.npc ? traitDice(character, name, rules) : scoreOf(character, name, rules.sheet);
      return { name, score, dice, mastered, under: rules.sheet.skills.get(name) };
    }),
    lines: mechanics.flatMap((mechanic) => mechanic.sheetLines?.(known, table) ?? []),
    afflictions: new Map(mechanics.map(({ name, afflictions }) => [name, afflictions?.(known, rules) ?? []])),
    waiting: waitingOn(table, character.id, viewer).map((prompt) => promptName(table.game, categoryOf(prompt))),
    turns: turnsOf(table, character, viewer),
    controlled: controls(table, character) && !character.retired,
    editable: controls(table, character) && mayEditSheets(table) && !character.npc,
  };
}
