/** The one path for damage and healing, whether a campaign counts two tracks, one track or Life Points. */

import { type Character, type Condition, TRACK_END } from "../model/character.js";
import type { Change, Harm, Healing } from "../model/facts.js";
import type { Injury } from "../model/injuries.js";
import { capitalised } from "../model/names.js";
import { type DamageType, damageTypes } from "../model/shapes.js";
import type { Dice } from "./chance.js";
import type { Ruleset } from "./ruleset.js";
import { traitDice } from "./scores.js";

/** The damage at which a track brings a condition, from each of its tables in turn. */
export const MARKS = [4, 8, TRACK_END];
export const BASE_LIFE = 3;

/** A track counts up from 0, and Life Points down from their maximum. */
export interface Gauge {
  name: string;
  value: number;
  max: number;
  marks: number[];
}

/** The tracks in play. There are none for an NPC, or under Life Points. */
export function damageTypesOf(character: Character, { health }: Ruleset): readonly DamageType[] {
  if (character.npc || health === "life-points") return [];
  return health === "tracks" ? damageTypes : ["physical"];
}

function maxLife(character: Character, rules: Ruleset): number {
  const whole =
    character.npc?.health ??
    BASE_LIFE + traitDice(character, "Endurance", rules) + rules.sheet.allowance + character.lifeBonus;
  return Math.max(1, whole - character.tribulations.reduce((sum, { withered = 0 }) => sum + withered, 0));
}

const lifeLeft = (character: Character, rules: Ruleset): number =>
  Math.max(0, maxLife(character, rules) - character.damage.life);

export function gaugesOf(character: Character, rules: Ruleset): Gauge[] {
  const inPlay = damageTypesOf(character, rules);
  if (inPlay.length > 0) {
    return inPlay.map((on) => ({ name: capitalised(on), value: character.damage[on], max: TRACK_END, marks: MARKS }));
  }
  const name = character.npc ? "Health" : "Life Points";
  return [{ name, value: lifeLeft(character, rules), max: maxLife(character, rules), marks: [] }];
}

/** On the brink, or for an NPC, dropped. */
export function isDown(character: Character, rules: Ruleset): boolean {
  const inPlay = damageTypesOf(character, rules);
  return inPlay.length > 0 ? inPlay.some((on) => character.damage[on] >= TRACK_END) : lifeLeft(character, rules) === 0;
}

export function conditionsOf(character: Character, rules: Ruleset): Condition[] {
  return character.conditions.filter(({ on }) => damageTypesOf(character, rules).includes(on));
}

export function takeDamage(character: Character, amount: number, type: DamageType, rules: Ruleset, dice: Dice): Harm {
  const track = rules.health === "physical-track" ? "physical" : type;
  const wasDown = isDown(character, rules);
  const change = shift(character, track, amount, rules);
  const conditions: Condition[] = [];
  if (change && damageTypesOf(character, rules).includes(track)) {
    for (const [at, mark] of MARKS.entries()) {
      if (mark <= change.from || mark > change.to) continue;
      const table = rules.tables.conditions[track][at] ?? [];
      const entry = table[dice(table.length) - 1];
      if (entry) conditions.push({ ...structuredClone(entry), on: track, mark });
    }
  }
  const kept = character.conditions.filter(
    (old) => !conditions.some(({ on, mark }) => on === old.on && mark === old.mark),
  );
  character.conditions = [...kept, ...conditions];
  return { amount, track, change, conditions, down: !wasDown && isDown(character, rules) };
}

/** Heals the worse track unless told, and physical on a tie. */
export function healDamage(character: Character, amount: number, on: DamageType | undefined, rules: Ruleset): Healing {
  const worse = character.damage.psychological > character.damage.physical ? "psychological" : "physical";
  const track = rules.health === "physical-track" ? "physical" : (on ?? worse);
  const wasDown = isDown(character, rules);
  const change = shift(character, track, -amount, rules);
  const lifted = character.conditions.filter((one) => character.damage[one.on] < one.mark);
  character.conditions = character.conditions.filter((condition) => !lifted.includes(condition));
  return { amount, change, lifted: lifted.map(({ name }) => name), revived: wasDown && !isDown(character, rules) };
}

/** Makes a change that may raise the most Life Points. Only healing or rest brings someone back from the brink. */
export function withoutReviving(character: Character, rules: Ruleset, change: () => void): void {
  const wasDown = isDown(character, rules);
  change();
  if (wasDown && !isDown(character, rules)) character.damage.life = maxLife(character, rules);
}

function shift(character: Character, track: DamageType, damage: number, rules: Ruleset): Change | undefined {
  const within = (value: number, max: number): number => Math.min(Math.max(value, 0), max);
  if (damageTypesOf(character, rules).length > 0) {
    const from = character.damage[track];
    character.damage[track] = within(from + damage, TRACK_END);
    return { name: capitalised(track), from, to: character.damage[track] };
  }
  const max = maxLife(character, rules);
  const from = lifeLeft(character, rules);
  const to = within(from - damage, max);
  // The damage taken can be more than a maximum that has since fallen, and only healing may lessen it.
  if (to !== from) character.damage.life = max - to;
  return character.npc ? undefined : { name: "Life Points", from, to };
}

export function injuriesOf(character: Character, rules: Ruleset): Injury[] {
  return rules.injuries === "on" ? character.injuries : [];
}

/** On a track, that is more than half of it filled. */
export const isBelowHalf = (character: Character, rules: Ruleset): boolean =>
  gaugesOf(character, rules).some(({ value, max, marks }) => 2 * (marks.length > 0 ? max - value : value) < max);
