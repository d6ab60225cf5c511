/** Changing what a sheet says: scores and choices by its player, and corrections by a GM. */

import { type Acting, ensureActor, ensureNamed } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { findMany } from "../../engine/lookup.js";
import { requireControl, requireGm, requireSheetEdits } from "../../engine/rights.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Events } from "../../model/events.js";
import { sameName } from "../../model/names.js";
import { type ByTrait, byTrait, eachTrait } from "../../rules/by-trait.js";
import { withoutReviving } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { checkScore, highestScore, parseOwnScores, requireScored, scoreOf, setScore } from "../../rules/scores.js";
import { findTrait } from "../../rules/traits.js";
import { setUsualWeapon } from "../items/play.js";
import { reweighing, weigh } from "../load/play.js";
import { changesLooks, type Looks, setLooks } from "./looks.js";

export function requireSheetOf(ctx: Context, character: Character): Character {
  requireControl(ctx, character);
  return character.npc ? refuse(`${character.name} is an NPC. Use /npc edit for it.`) : character;
}

/** A trait that the text leaves out keeps its score. */
export function editScores(ctx: Context, id: string | undefined, text: string): void {
  requireSheetEdits(ctx);
  const character = requireSheetOf(ctx, ensureNamed(ctx, id));
  const { sheet } = ctx.rules;
  const typed = eachTrait(parseOwnScores(text, sheet));
  changeScores(ctx, character, byTrait(typed.filter(([trait, score]) => score !== scoreOf(character, trait, sheet))));
}

type Choices = Pick<Events["sheet-edited"], "mastery" | "defence" | "weapon">;

export function changeScores(ctx: Context, character: Character, scores: ByTrait, choices: Choices = {}): void {
  const { sheet } = ctx.rules;
  const changes = eachTrait(scores).map(([name, to]) => ({ name, from: scoreOf(character, name, sheet), to }));
  ctx.emit({ type: "sheet-edited", who: whoIs(character), changes, ...choices });
  const setAll = (): void => {
    for (const { name, from, to } of changes) if (from !== to) setScore(character, name, to, sheet);
  };
  // A GM's edit is a correction, but a player cannot leave the brink by raising Endurance.
  reweighing(ctx, character, () => (ctx.isGm ? setAll() : withoutReviving(character, ctx.rules, setAll)));
}

interface SetOptions extends Acting, Looks {
  trait?: string;
  score?: number;
  mastered?: boolean;
  defence?: Character["standingDefence"];
  weapon?: string;
}

export function setOnSheet(ctx: Context, options: SetOptions): void {
  const { score, mastered, defence } = options;
  const { sheet } = ctx.rules;
  const character = requireSheetOf(ctx, ensureActor(ctx, options.as));
  if ((score ?? mastered) !== undefined) requireSheetEdits(ctx);
  if ((options.trait === undefined) !== ((score ?? mastered) === undefined))
    refuse("Give a trait together with its score, or with mastered.");
  const setsSheet = (options.trait ?? defence ?? options.weapon) !== undefined;
  if (!setsSheet && !changesLooks(options))
    refuse(
      "Say what to set: a trait with its score or mastered, the standing defence, the usual weapon, a portrait or about.",
    );
  character.starter = false;
  setLooks(ctx, character, options);
  if (!setsSheet) return;

  const trait = options.trait && findTrait(options.trait, sheet);
  if (trait && score !== undefined) requireScored(trait, sheet);
  const scores =
    trait && score !== undefined ? byTrait([[trait, checkScore(trait, score, highestScore(sheet, false))]]) : {};
  const mastery = trait && mastered !== undefined ? { trait, mastered } : undefined;
  if (mastery) {
    const others = (character.mastered[sheet.id] ?? []).filter((name) => !sameName(name, mastery.trait));
    character.mastered[sheet.id] = mastered ? [...others, mastery.trait] : others;
  }
  character.standingDefence = defence ?? character.standingDefence;
  const weapon = options.weapon === undefined ? undefined : setUsualWeapon(character, options.weapon);
  changeScores(ctx, character, scores, { mastery, defence, weapon });
}

interface AdjustOptions {
  target: string;
  "carry-bonus"?: number;
  "life-bonus"?: number;
  level?: number;
  xp?: number;
}

export function adjust(ctx: Context, options: AdjustOptions): void {
  requireGm(ctx, "adjust a sheet");
  const fields = [
    ["Carrying bonus", "carryBonus", options["carry-bonus"]],
    ["Life Points bonus", "lifeBonus", options["life-bonus"]],
    ["Level", "level", options.level],
    ["XP", "xp", options.xp],
  ] as const;
  if (fields.every(([, , to]) => to === undefined))
    refuse("Say what to adjust: carry-bonus, life-bonus, level or xp.", "Fill in at least one of the numbers.");
  for (const character of findMany(ctx, options.target)) {
    requireSheetOf(ctx, character);
    if (options.xp !== undefined) character.progress = Math.max(0, character.progress + options.xp - character.xp);
    const level = options.level === undefined ? undefined : { from: character.level, to: options.level };
    const changes = fields.flatMap(([name, field, to]) => {
      if (to === undefined) return [];
      const from = character[field];
      character[field] = to;
      return { name, from, to };
    });
    ctx.emit({ type: "sheet-edited", who: whoIs(character), changes, level });
    if (options["carry-bonus"] !== undefined) weigh(ctx, character);
  }
}
