/** Levels come by milestone or by XP. Each raises one score, and under Life Points adds a roll of the path die. */
import { ensureActor, previewActor, requireControlled } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { ALL } from "../../engine/enrolment.js";
import { castInPlay, emitLeftOut, findMany, requireCharacter } from "../../engine/lookup.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { plays, requireGm } from "../../engine/rights.js";
import { type Character, whoIs } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { Dice } from "../../rules/chance.js";
import { withoutReviving } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { highestScore, scoreOf, setScore } from "../../rules/scores.js";
import { findTrait } from "../../rules/traits.js";
import { reweighing } from "../load/play.js";

function requireRoomForLevels(levels: number, { name, level }: Character): void {
  if (level + levels > limits.level) refuse(`${name} cannot pass level ${limits.level}.`);
}

/** Gives the faces of the path dice that were rolled. */
export function gainLevels(character: Character, levels: number, rules: Ruleset, dice: Dice): number[] {
  character.level += levels;
  character.raises += levels;
  if (rules.health !== "life-points") return [];
  const faces = Array.from({ length: levels }, () => dice(Number(character.pathDie.slice(1))));
  withoutReviving(character, rules, () => {
    character.lifeBonus += faces.reduce((sum, face) => sum + face, 0);
  });
  return faces;
}

const costOfLeaving = (level: number, rules: Ruleset): number => level * rules["xp-step"];

/** The levels that an award would pay for, and the progress that it would leave toward the next. */
export function levelsFor(character: Character, xp: number, rules: Ruleset): { levels: number; progress: number } {
  let progress = character.progress + xp;
  let levels = 0;
  while (levels < limits.level && progress >= costOfLeaving(character.level + levels, rules)) {
    progress -= costOfLeaving(character.level + levels, rules);
    levels++;
  }
  return { levels, progress };
}

export function nextLevelAt({ xp, progress, level }: Character, rules: Ruleset): number {
  return xp - progress + costOfLeaving(level, rules);
}

function findAwarded(ctx: Context, by: Ruleset["advancement"], target: string): Character[] {
  requireGm(ctx, "give awards");
  if (ctx.rules.advancement !== by) {
    const other = by === "points" ? "by milestone. Use /gm milestone" : "by XP. Use /gm xp";
    refuse(`Levels in this campaign come ${other}, or change that with /campaign set setting:advancement value:${by}.`);
  }
  const named = findMany(ctx, target);
  return named.some(({ npc }) => npc) ? refuse("NPCs have no levels. Name players' characters.") : named;
}

export function awardMilestone(ctx: Context, { target = ALL }: { target?: string }): void {
  const awarded = findAwarded(ctx, "milestone", target);
  for (const character of awarded) requireRoomForLevels(1, character);
  for (const character of awarded) levelUp(ctx, character, 1);
  emitLeftOut(ctx, target);
}

export function awardXp(ctx: Context, { amount, target = ALL }: { amount: number; target?: string }): void {
  const awarded = findAwarded(ctx, "points", target);
  const awards = awarded.map((character) => ({ character, ...levelsFor(character, amount, ctx.rules) }));
  for (const { character, levels } of awards) requireRoomForLevels(levels, character);
  for (const { character, levels, progress } of awards) {
    const xp = { name: "XP", from: character.xp, to: character.xp + amount };
    Object.assign(character, { xp: xp.to, progress });
    const next = nextLevelAt({ ...character, level: character.level + levels }, ctx.rules);
    ctx.emit({ type: "xp-awarded", who: whoIs(character), xp, next });
    if (levels > 0) levelUp(ctx, character, levels);
  }
  emitLeftOut(ctx, target);
}

function levelUp(ctx: Context, character: Character, levels: number): void {
  const faces = gainLevels(character, levels, ctx.rules, ctx.diceFor(character));
  const { level, raises, pathDie } = character;
  ctx.emit({ type: "level-reached", who: whoIs(character), level, raises, pathDie, faces });
}

export const raisesTaken = ({ level, raises }: Character): number => level - raises;

function requireRaise(character: Character): Character {
  return character.raises > 0 ? character : refuse(`${character.name} has no score to raise. A GM awards levels.`);
}

/** With nobody named, the first of the member's characters that has a score to raise. */
export function findRaiser(ctx: Context, as: string | undefined): Character {
  const own = as === undefined ? castInPlay(ctx).filter((one) => plays(ctx, one)) : [];
  const due = own.map(({ id }) => requireCharacter(ctx, id)).find(({ raises }) => raises > 0);
  return requireRaise(due ?? previewActor(ctx, as));
}

export function raiseNamed(ctx: Context, trait: string, as: string | undefined): void {
  raise(ctx, ensureActor(ctx, as), trait);
}

export function raisePicked(ctx: Context, ref: { character: string; taken: number }, trait: string): Character {
  const character = requireControlled(ctx, ref.character);
  if (raisesTaken(character) !== ref.taken) refuseAsSettled();
  raise(ctx, character, trait);
  return character;
}

/** The GM gave the level, so a player may spend it even when sheets are locked. */
function raise(ctx: Context, character: Character, typed: string): void {
  const { rules } = ctx;
  const trait = findTrait(typed, rules.sheet);
  const from = scoreOf(requireRaise(character), trait, rules.sheet);
  if (from >= highestScore(rules.sheet, false))
    refuse(`${trait} is at ${from}, the highest it can be. Raise another score.`);
  character.raises--;
  const score = { name: trait, from, to: from + 1 };
  ctx.emit({ type: "score-raised", who: whoIs(character), level: character.level, score });
  reweighing(ctx, character, () =>
    withoutReviving(character, rules, () => setScore(character, trait, score.to, rules.sheet)),
  );
}
