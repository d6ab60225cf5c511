/** Taking a Path, and the choices of traits that follow. The rules give these once, so locked sheets allow them. */

import { requireControlled } from "../../engine/actors.js";
import { type Context, Stale } from "../../engine/context.js";
import { refuseAsSettled } from "../../engine/prompts.js";
import { requireSheetEdits } from "../../engine/rights.js";
import type { Character } from "../../model/character.js";
import { whoIs } from "../../model/character.js";
import type { Change } from "../../model/facts.js";
import { exactly } from "../../model/names.js";
import type { Path } from "../../model/paths.js";
import type { Gauge } from "../../rules/health.js";
import { gaugesOf, withoutReviving } from "../../rules/health.js";
import { choose, freeName } from "../../rules/names.js";
import { LAST_LEVEL } from "../../rules/paths.js";
import { refuse } from "../../rules/refusal.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { requireOn } from "../../rules/ruleset.js";
import { scoreOf, setScore } from "../../rules/scores.js";
import { findTrait, traitsIn } from "../../rules/traits.js";
import { listed } from "../../rules/words.js";
import { grantAbility } from "../abilities/keeping.js";
import { raise } from "../levels/play.js";
import { EVEN_DICE, roomIn } from "../levels/rule.js";
import { reweighing } from "../load/play.js";
import type { PathEntry } from "./lists.js";
import { pathsFor } from "./lists.js";
import type { Step } from "./rule.js";
import { boostsFor, entryOf, forgoable, isFreehand, STARTING_POWERS, stepsDue } from "./rule.js";

/** What a control of the guide carries. */
export interface Turn {
  character: string;
  chosen: number;
}

export const turnOf = ({ id, path }: Character): Turn => ({ character: id, chosen: path?.chosen ?? 0 });

/** The hero whom a control is for, if that step is still open as it was when the control was drawn. */
export function requireStep(ctx: Context, turn: Turn, step: Step): Character {
  requireOn(ctx.rules, "paths");
  const character = requireControlled(ctx, turn.character);
  if ((character.path?.chosen ?? 0) !== turn.chosen || !stepsDue(character, ctx.rules).includes(step))
    throw new Stale(
      `${character.name} has moved on since, so this changed nothing. /sheet offers what is left to choose.`,
    );
  if (isFreehand(step)) requireSheetEdits(ctx);
  return character;
}

/** Counts a choice, and gives the Path that it is made on. */
export function choosing({ path }: Character): Path {
  if (!path) return refuseAsSettled();
  path.chosen++;
  return path;
}

/** Someone who takes a Path late is owed what their levels would have given on it. */
function dueOn(entry: PathEntry, level: number): Path["due"] {
  const reached = Math.min(level, LAST_LEVEL);
  return {
    key: entry.key === undefined || undefined,
    boost: entry.boosts.length > 0 || undefined,
    powers: STARTING_POWERS + entry.powers + Math.floor(reached / 2),
    talents: (entry.talent ? 0 : 1) + Math.floor((reached - 1) / 2),
    upgrades: 0,
  };
}

function lifeGauge(character: Character, rules: Ruleset): Gauge | undefined {
  return rules.health === "life-points" ? gaugesOf(character, rules)[0] : undefined;
}

export function takePath(ctx: Context, character: Character, typed: string): void {
  const { rules } = ctx;
  const entry = choose(typed, pathsFor(rules), "Path");
  const { name, key, life, talent } = entry;
  const before = lifeGauge(character, rules);
  const score = key !== undefined && roomIn(character, key, rules) > 0 && scoreOf(character, key, rules.sheet);
  const changes: Change[] = key !== undefined && score !== false ? [{ name: key, from: score, to: score + 1 }] : [];
  reweighing(ctx, character, () => {
    withoutReviving(character, rules, () => {
      character.path = { name, life, due: dueOn(entry, character.level), chosen: 1 };
      for (const change of changes) setScore(character, change.name, change.to, rules.sheet);
    });
    const after = lifeGauge(character, rules);
    if (before && after) {
      changes.push({ name: "Most Life Points", from: before.max, to: after.max });
      // A lower maximum fells nobody, and brings the dying no nearer to death.
      character.damage.life = Math.min(character.damage.life, after.max - Math.min(before.value, 1));
    }
    ctx.emit({ type: "path-taken", who: whoIs(character), name, key, changes });
  });
  // One die a level has kept pace with two at each even one, except on an even level.
  character.raises += entry.dice + (character.level % 2 === 0 && character.level <= LAST_LEVEL ? 1 : 0);
  character.keyTraits = key === undefined ? undefined : [key];
  character.starter = false;
  if (talent && !exactly(talent.name, character.abilities))
    grantAbility(ctx, character, { ...talent, name: freeName(talent.name, character.items) });
}

export function chooseKey(ctx: Context, character: Character, typed: string): void {
  const key = findTrait(typed, ctx.rules.sheet);
  choosing(character).due.key = undefined;
  character.keyTraits = [key];
  ctx.emit({ type: "key-trait-chosen", who: whoIs(character), key });
}

export function chooseBoost(ctx: Context, character: Character, typed: string): void {
  const [trait, boosts] = [findTrait(typed, ctx.rules.sheet), boostsFor(character, ctx.rules)];
  const path = choosing(character);
  if (!boosts.includes(trait))
    refuse(`The boost of the ${path.name} goes to ${listed(boosts, "or")}, and not ${trait}.`);
  path.due.boost = undefined;
  character.raises++;
  raise(ctx, character, trait);
}

/** Dice are placed two at a time: one on each of two traits, or both on one if they fit. */
export function placeDice(ctx: Context, character: Character, typed: string[]): void {
  const most = Math.min(EVEN_DICE, character.raises);
  const [first, second] = typed.map((one) => findTrait(one, ctx.rules.sheet));
  if (first === undefined || typed.length > most) refuse(`Name ${most === 1 ? "one trait" : "one trait, or two"}.`);
  choosing(character);
  const isDoubled = second === undefined || second === first;
  raise(ctx, character, first, isDoubled ? Math.max(1, Math.min(most, roomIn(character, first, ctx.rules))) : 1);
  if (!isDoubled) raise(ctx, character, second);
}

export function forgoPowers(ctx: Context, character: Character): void {
  const trait = forgoable(character, ctx.rules) ?? refuseAsSettled();
  const from = scoreOf(character, trait, ctx.rules.sheet);
  const path = choosing(character);
  path.powerless = true;
  path.due.powers = 0;
  setScore(character, trait, 0, ctx.rules.sheet);
  character.raises += from;
  ctx.emit({ type: "powers-forgone", who: whoIs(character), score: { name: trait, from, to: 0 } });
}

export interface PathOptions {
  path?: string | undefined;
  boost?: string | undefined;
  key?: string | undefined;
}

/** The choices that were typed with a new character. The guide asks for the rest. */
export function setOut(ctx: Context, character: Character, { path, boost, key }: PathOptions): void {
  requireOn(ctx.rules, "paths");
  takePath(
    ctx,
    character,
    path ?? refuse("A boost and a key belong to a Path. Give the path option too, or leave them out."),
  );
  const entry = entryOf(character, ctx.rules);
  if (key !== undefined) {
    if (entry?.key === undefined) chooseKey(ctx, character, key);
    else if (findTrait(key, ctx.rules.sheet) !== entry.key)
      refuse(`The Key Trait of the ${entry.name} is ${entry.key}. Leave out key.`);
  }
  if (boost === undefined) return;
  if (character.path?.due.boost) chooseBoost(ctx, character, boost);
  else placeDice(ctx, character, traitsIn(boost, ctx.rules.sheet));
}
