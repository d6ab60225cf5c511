/** Changing what a sheet says: scores and choices by its player, and corrections by a GM. */
import { standingDefenceName } from "../rules/attack.js";
import type { Character } from "../rules/character.js";
import { loadOf } from "../rules/load.js";
import { refuse } from "../rules/refusal.js";
import { checkScore, highestScore, parseScores, type Scores, scoreOf, writeScores } from "../rules/scores.js";
import { findTrait, sheets } from "../rules/traits.js";
import type { Line } from "../store/entry.js";
import { actor, findMany, requireCharacter } from "./cast.js";
import { loadLine } from "./items.js";
import { requireControl, requireGm, requireSheetEdits } from "./rights.js";
import { change, say, series } from "./story.js";
import type { Table } from "./table.js";

function requireSheetOf(table: Table, character: Character): Character {
  requireControl(table, character);
  return character.npc ? refuse(`${character.name} is an NPC. Use /npc edit for it.`) : character;
}

/** The text that the edit modal opens with. */
export function scoresToEdit(
  table: Table,
  which: { as?: string | undefined; id?: string },
): { id: string; name: string; text: string; highest: number } {
  requireSheetEdits(table);
  const character = requireSheetOf(table, which.id ? requireCharacter(table, which.id) : actor(table, which.as));
  const { sheet } = table.rules;
  const scores = Object.fromEntries(sheets[sheet].traits.map((trait) => [trait, scoreOf(character, trait, sheet)]));
  return {
    id: character.id,
    name: character.name,
    text: writeScores(scores, "\n"),
    highest: highestScore(sheet, false),
  };
}

/** A trait that the text leaves out keeps its score. */
export function editScores(table: Table, id: string, text: string): void {
  requireSheetEdits(table);
  const character = requireSheetOf(table, requireCharacter(table, id));
  const { sheet } = table.rules;
  const changes = applyScores(table, character, parseScores(text, sheet, highestScore(sheet, false)));
  tellEdits(table, character, changes.length > 0 ? changes : [say`the scores stay as they were`]);
}

export function applyScores(table: Table, character: Character, scores: Scores): Line[] {
  const { sheet } = table.rules;
  const limit = loadOf(character, table.rules)?.limit;
  const changes = Object.entries(scores).flatMap(([name, to]) => {
    const from = scoreOf(character, name, sheet);
    if (from === to) return [];
    character.scores[sheet][name] = to;
    character.starter = false;
    return [change({ name, from, to })];
  });
  const loadMoved = character.items.length > 0 && loadOf(character, table.rules)?.limit !== limit;
  return loadMoved ? [...changes, loadLine(table, character)] : changes;
}

function tellEdits(table: Table, character: Character, edits: Line[]): void {
  table.tell(say`${character}: ${series(edits, ", ")}.`);
}

interface SetOptions {
  trait?: string | undefined;
  score?: number | undefined;
  mastered?: boolean | undefined;
  "path-die"?: Character["pathDie"] | undefined;
  defence?: Character["standingDefence"] | undefined;
  as?: string | undefined;
}

export function setOnSheet(table: Table, options: SetOptions): void {
  const { score, mastered, "path-die": pathDie, defence } = options;
  const { sheet } = table.rules;
  const character = requireSheetOf(table, actor(table, options.as));
  if ((score ?? mastered ?? pathDie) !== undefined) requireSheetEdits(table);
  if ((options.trait === undefined) !== ((score ?? mastered) === undefined))
    refuse("Give a trait together with its score, or with mastered.");

  const edits: Line[] = [];
  const trait = options.trait && findTrait(options.trait, sheet);
  if (trait && score !== undefined) {
    const changes = applyScores(table, character, { [trait]: checkScore(trait, score, highestScore(sheet, false)) });
    edits.push(...(changes.length > 0 ? changes : [say`${trait} stays at ${score}`]));
  }
  if (trait && mastered !== undefined) {
    character.mastered[sheet] = [
      ...character.mastered[sheet].filter((name) => name !== trait),
      ...(mastered ? [trait] : []),
    ];
    edits.push(
      say`${trait} is ${!mastered && "not "}Mastered${mastered && table.rules.mastery === "off" && ", though mastery is off here"}`,
    );
  }
  if (pathDie) edits.push(say`the path die is a ${pathDie}`);
  if (defence) edits.push(say`the standing defence is ${standingDefenceName(defence)}`);
  if (edits.length === 0)
    refuse("Say what to set: a trait with its score or mastered, the path-die, or the standing defence.");
  character.pathDie = pathDie ?? character.pathDie;
  character.standingDefence = defence ?? character.standingDefence;
  character.starter = false;
  tellEdits(table, character, edits);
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
    const edits = fields.flatMap(([name, field, to]) => {
      if (to === undefined) return [];
      const from = character[field];
      character[field] = to;
      return [change({ name, from, to })];
    });
    tellEdits(table, character, options["carry-bonus"] === undefined ? edits : [...edits, loadLine(table, character)]);
  }
}
