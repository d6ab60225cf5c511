/** Awards, and the scores that players raise with them. */
import type { Character } from "../rules/character.js";
import { earnXp, gainLevels, nextLevelAt } from "../rules/levels.js";
import { refuse } from "../rules/refusal.js";
import { highestScore, scoreOf } from "../rules/scores.js";
import type { Settings } from "../rules/settings.js";
import { findTrait, sheets } from "../rules/traits.js";
import { counted, listed } from "../rules/words.js";
import { actor, findMany, requireCharacter, tellLeftOut } from "./cast.js";
import { ALL } from "./enrolment.js";
import { settled } from "./prompts.js";
import { plays, requireControl, requireGm } from "./rights.js";
import { applyScores } from "./scores.js";
import { change, say, series, strong } from "./story.js";
import type { Table } from "./table.js";

function award(table: Table, by: Settings["advancement"], target: string, give: (character: Character) => void): void {
  requireGm(table, "give awards");
  if (table.rules.advancement !== by) {
    const other = by === "points" ? "by milestone. Use /gm milestone" : "by XP. Use /gm xp";
    refuse(`Levels in this campaign come ${other}, or change that with /campaign set setting:advancement value:${by}.`);
  }
  const named = findMany(table, target);
  if (named.some(({ npc }) => npc)) refuse("NPCs have no levels. Name players' characters.");
  for (const character of named) give(character);
  tellLeftOut(table, named, target);
}

export function awardMilestone(table: Table, { target = ALL }: { target?: string | undefined }): void {
  award(table, "milestone", target, (character) => levelUp(table, character, 1));
}

export function awardXp(table: Table, { amount, target = ALL }: { amount: number; target?: string | undefined }): void {
  award(table, "points", target, (character) => {
    const from = character.xp;
    const levels = earnXp(character, amount, table.rules);
    const next = nextLevelAt({ ...character, level: character.level + levels }, table.rules);
    table.tell(say`${character}: ${change({ name: "XP", from, to: character.xp })}. The next level comes at ${next}.`);
    if (levels > 0) levelUp(table, character, levels);
  });
}

function levelUp(table: Table, character: Character, levels: number): void {
  const faces = gainLevels(character, levels, table.rules, table.diceFor(character));
  const life =
    faces.length > 0 &&
    ` The path die (${character.pathDie}) adds ${listed(faces.map(String))} to the Life Points maximum.`;
  const line = say`${character} reaches ${strong(`Level ${character.level}`)}, with ${counted(character.raises, "score")} to raise.${life}`;
  table.tell(line, { topic: "level" });
  if (!table.offers.some(({ kind }) => kind === "level-up")) table.offers.push({ kind: "level-up" });
}

export interface Raise {
  character: string;
  name: string;
  /** How many scores have been raised so far. A menu carries it, so that each acts once. */
  taken: number;
  left: number;
  scores: { name: string; score: number }[];
}

const takenBy = ({ level, raises }: Character): number => level - raises;

function requireRaise(character: Character): Character {
  return character.raises > 0 ? character : refuse(`${character.name} has no score to raise. A GM awards levels.`);
}

/** With nobody named, the first of the member's characters that has a score to raise. */
export function seeRaise(table: Table, as: string | undefined): Raise {
  const own = table.records.cast().filter((one) => as === undefined && !one.retired && plays(table, one));
  const due = own.map(({ id }) => requireCharacter(table, id)).find(({ raises }) => raises > 0);
  return raiseOf(table, requireRaise(due ?? actor(table, as)));
}

function raiseOf(table: Table, character: Character): Raise {
  const { sheet } = table.rules;
  const scores = sheets[sheet].traits.map((name) => ({ name, score: scoreOf(character, name, sheet) }));
  const open = scores.filter(({ score }) => score < highestScore(sheet, false));
  return {
    character: character.id,
    name: character.name,
    taken: takenBy(character),
    left: character.raises,
    scores: open,
  };
}

export function raiseNamed(table: Table, trait: string, as: string | undefined): void {
  raise(table, actor(table, as), trait);
}

/** Gives the next raise, if there is one. */
export function raisePicked(
  table: Table,
  { character: id, taken }: Pick<Raise, "character" | "taken">,
  trait: string,
): Raise | undefined {
  const character = requireCharacter(table, id);
  requireControl(table, character);
  if (takenBy(character) !== taken) settled();
  raise(table, character, trait);
  return character.raises > 0 ? raiseOf(table, character) : undefined;
}

/** The GM gave the level, so a player may spend it even when sheets are locked. */
function raise(table: Table, character: Character, typed: string): void {
  const { sheet } = table.rules;
  const trait = findTrait(typed, sheet);
  const score = scoreOf(requireRaise(character), trait, sheet);
  if (score >= highestScore(sheet, false))
    refuse(`${trait} is at ${score}, the highest it can be. Raise another score.`);
  character.raises--;
  const changes = series(applyScores(table, character, { [trait]: score + 1 }), ", ");
  table.tell(say`${character}, Level ${character.level}: ${changes}.`, { topic: "level" });
}
