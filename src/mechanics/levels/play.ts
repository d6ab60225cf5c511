/** Awards, and the scores that players raise with them. */
import { ensureActor, previewActor, requireControlled } from "../../engine/actors.js";
import { ALL } from "../../engine/enrolment.js";
import { castInPlay, emitLeftOut, findMany, requireCharacter } from "../../engine/lookup.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { plays, requireGm } from "../../engine/rights.js";
import type { Table } from "../../engine/table.js";
import type { Character } from "../../rules/character.js";
import { whoIs } from "../../rules/facts.js";
import { withoutReviving } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { highestScore, scoreOf, setScore } from "../../rules/scores.js";
import type { Ruleset } from "../../rules/settings.js";
import { findTrait } from "../../rules/traits.js";
import { reweighing } from "../load/play.js";
import { gainLevels, levelsFor, nextLevelAt, requireRoomForLevels } from "./rule.js";

function findAwarded(table: Table, by: Ruleset["advancement"], target: string): Character[] {
  requireGm(table, "give awards");
  if (table.rules.advancement !== by) {
    const other = by === "points" ? "by milestone. Use /gm milestone" : "by XP. Use /gm xp";
    refuse(`Levels in this campaign come ${other}, or change that with /campaign set setting:advancement value:${by}.`);
  }
  const named = findMany(table, target);
  return named.some(({ npc }) => npc) ? refuse("NPCs have no levels. Name players' characters.") : named;
}

export function awardMilestone(table: Table, { target = ALL }: { target?: string | undefined }): void {
  const awarded = findAwarded(table, "milestone", target);
  for (const character of awarded) requireRoomForLevels(1, character);
  for (const character of awarded) levelUp(table, character, 1);
  emitLeftOut(table, target);
}

export function awardXp(table: Table, { amount, target = ALL }: { amount: number; target?: string | undefined }): void {
  const awards = findAwarded(table, "points", target).map((character) => ({
    character,
    ...levelsFor(character, amount, table.rules),
  }));
  for (const { character, levels } of awards) requireRoomForLevels(levels, character);
  for (const { character, levels, progress } of awards) {
    const xp = { name: "XP", from: character.xp, to: character.xp + amount };
    Object.assign(character, { xp: xp.to, progress });
    const next = nextLevelAt({ ...character, level: character.level + levels }, table.rules);
    table.emit({ type: "xp-awarded", who: whoIs(character), xp, next });
    if (levels > 0) levelUp(table, character, levels);
  }
  emitLeftOut(table, target);
}

function levelUp(table: Table, character: Character, levels: number): void {
  const faces = gainLevels(character, levels, table.rules, table.diceFor(character));
  const { level, raises, pathDie } = character;
  table.emit({ type: "level-reached", who: whoIs(character), level, raises, pathDie, faces });
}

export const raisesTaken = ({ level, raises }: Character): number => level - raises;

function requireRaise(character: Character): Character {
  return character.raises > 0 ? character : refuse(`${character.name} has no score to raise. A GM awards levels.`);
}

/** With nobody named, the first of the member's characters that has a score to raise. */
export function findRaiser(table: Table, as: string | undefined): Character {
  const own = as === undefined ? castInPlay(table).filter((one) => plays(table, one)) : [];
  const due = own.map(({ id }) => requireCharacter(table, id)).find(({ raises }) => raises > 0);
  return requireRaise(due ?? previewActor(table, as));
}

export function raiseNamed(table: Table, trait: string, as: string | undefined): void {
  raise(table, ensureActor(table, as), trait);
}

export function raisePicked(table: Table, ref: { character: string; taken: number }, trait: string): Character {
  const character = requireControlled(table, ref.character);
  if (raisesTaken(character) !== ref.taken) refuseAsSettled();
  raise(table, character, trait);
  return character;
}

/** The GM gave the level, so a player may spend it even when sheets are locked. */
function raise(table: Table, character: Character, typed: string): void {
  const { rules } = table;
  const trait = findTrait(typed, rules.sheet);
  const from = scoreOf(requireRaise(character), trait, rules.sheet);
  if (from >= highestScore(rules.sheet, false))
    refuse(`${trait} is at ${from}, the highest it can be. Raise another score.`);
  character.raises--;
  const score = { name: trait, from, to: from + 1 };
  table.emit({ type: "score-raised", who: whoIs(character), level: character.level, score });
  reweighing(table, character, () =>
    withoutReviving(character, rules, () => setScore(character, trait, score.to, rules.sheet)),
  );
}
