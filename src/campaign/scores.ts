/** Changing what a sheet says: scores and choices by its player, and corrections by a GM. */

import { type Acting, ensureActor, ensureNamed, previewActor, storedId } from "../engine/actors.js";
import { findMany, requireSeen } from "../engine/lookup.js";
import { requireControl, requireGm, requireSheetEdits } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import { reweighing, weigh } from "../mechanics/load/play.js";
import { type ByTrait, byTrait, eachTrait } from "../rules/by-trait.js";
import type { Character } from "../rules/character.js";
import { whoIs } from "../rules/facts.js";
import { withoutReviving } from "../rules/health.js";
import { sameName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { checkScore, highestScore, parseScores, scoreOf, setScore, writeScores } from "../rules/scores.js";
import { findTrait } from "../rules/traits.js";
import type { Events } from "../store/event.js";
import { setUsualWeapon } from "./items.js";
import { changesLooks, type Looks, setLooks } from "./looks.js";

export function requireSheetOf(table: Table, character: Character): Character {
  requireControl(table, character);
  return character.npc ? refuse(`${character.name} is an NPC. Use /npc edit for it.`) : character;
}

export interface ScoresForm {
  id: string | undefined;
  name: string;
  text: string;
  highest: number;
}

/** What the form for editing scores opens with. */
export function scoresToEdit(table: Table, which: Acting & { id?: string }): ScoresForm {
  requireSheetEdits(table);
  const character = requireSheetOf(table, which.id ? requireSeen(table, which.id) : previewActor(table, which.as));
  const { sheet } = table.rules;
  // A skill shares its line with its expertises.
  const text = sheet.traits
    .filter((trait) => !sheet.skills.has(trait))
    .map((skill) => sheet.traits.filter((trait) => (sheet.skills.get(trait) ?? trait) === skill))
    .map((line) => writeScores(byTrait(line.map((trait) => [trait, scoreOf(character, trait, sheet)]))))
    .join("\n");
  return { id: storedId(table, character), name: character.name, text, highest: highestScore(sheet, false) };
}

/** A trait that the text leaves out keeps its score. */
export function editScores(table: Table, id: string | undefined, text: string): void {
  requireSheetEdits(table);
  const character = requireSheetOf(table, ensureNamed(table, id));
  const { sheet } = table.rules;
  const typed = eachTrait(parseScores(text, sheet, highestScore(sheet, false)));
  edit(table, character, byTrait(typed.filter(([trait, score]) => score !== scoreOf(character, trait, sheet))));
}

type Choices = Pick<Events["sheet-edited"], "mastery" | "pathDie" | "defence" | "weapon">;

function edit(table: Table, character: Character, scores: ByTrait, choices: Choices = {}): void {
  const { sheet } = table.rules;
  const changes = eachTrait(scores).map(([name, to]) => ({ name, from: scoreOf(character, name, sheet), to }));
  table.emit({ type: "sheet-edited", who: whoIs(character), changes, ...choices });
  const setAll = (): void => {
    for (const { name, from, to } of changes) if (from !== to) setScore(character, name, to, sheet);
  };
  // A GM's edit is a correction, but a player cannot leave the brink by raising Endurance.
  reweighing(table, character, () => (table.isGm ? setAll() : withoutReviving(character, table.rules, setAll)));
}

interface SetOptions extends Acting, Looks {
  trait?: string | undefined;
  score?: number | undefined;
  mastered?: boolean | undefined;
  "path-die"?: Character["pathDie"] | undefined;
  defence?: Character["standingDefence"] | undefined;
  weapon?: string | undefined;
}

export function setOnSheet(table: Table, options: SetOptions): void {
  const { score, mastered, "path-die": pathDie, defence } = options;
  const { sheet } = table.rules;
  const character = requireSheetOf(table, ensureActor(table, options.as));
  if ((score ?? mastered ?? pathDie) !== undefined) requireSheetEdits(table);
  if ((options.trait === undefined) !== ((score ?? mastered) === undefined))
    refuse("Give a trait together with its score, or with mastered.");
  const setsSheet = (options.trait ?? pathDie ?? defence ?? options.weapon) !== undefined;
  if (!setsSheet && !changesLooks(options))
    refuse(
      "Say what to set: a trait with its score or mastered, the path-die, the standing defence, the usual weapon, a portrait or about.",
    );
  character.starter = false;
  setLooks(table, character, options);
  if (!setsSheet) return;

  const trait = options.trait && findTrait(options.trait, sheet);
  const scores =
    trait && score !== undefined ? byTrait([[trait, checkScore(trait, score, highestScore(sheet, false))]]) : {};
  const mastery = trait && mastered !== undefined ? { trait, mastered } : undefined;
  if (mastery) {
    const others = (character.mastered[sheet.id] ?? []).filter((name) => !sameName(name, mastery.trait));
    character.mastered[sheet.id] = mastered ? [...others, mastery.trait] : others;
  }
  character.pathDie = pathDie ?? character.pathDie;
  character.standingDefence = defence ?? character.standingDefence;
  const weapon = options.weapon === undefined ? undefined : setUsualWeapon(character, options.weapon);
  edit(table, character, scores, { mastery, pathDie, defence, weapon });
}

interface AdjustOptions {
  target: string;
  "carry-bonus"?: number | undefined;
  "life-bonus"?: number | undefined;
  level?: number | undefined;
  xp?: number | undefined;
}

export function adjust(table: Table, options: AdjustOptions): void {
  requireGm(table, "adjust a sheet");
  const fields = [
    ["Carrying bonus", "carryBonus", options["carry-bonus"]],
    ["Life Points bonus", "lifeBonus", options["life-bonus"]],
    ["Level", "level", options.level],
    ["XP", "xp", options.xp],
  ] as const;
  if (fields.every(([, , to]) => to === undefined)) refuse("Say what to adjust: carry-bonus, life-bonus, level or xp.");
  for (const character of findMany(table, options.target)) {
    requireSheetOf(table, character);
    if (options.xp !== undefined) character.progress = Math.max(0, character.progress + options.xp - character.xp);
    const level = options.level === undefined ? undefined : { from: character.level, to: options.level };
    const changes = fields.flatMap(([name, field, to]) => {
      if (to === undefined) return [];
      const from = character[field];
      character[field] = to;
      return { name, from, to };
    });
    table.emit({ type: "sheet-edited", who: whoIs(character), changes, level });
    if (options["carry-bonus"] !== undefined) weigh(table, character);
  }
}
