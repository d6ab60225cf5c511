/** The one path for damage and healing, whether a campaign counts two tracks, one track or Life Points. */

import { type Character, type Condition, TRACK_END } from "../model/character.js";
import { DECIDING, type Struggle } from "../model/dying.js";
import type { Change, Harm, Healing } from "../model/facts.js";
import type { Injury } from "../model/injuries.js";
import { capitalised } from "../model/names.js";
import { type DamageType, damageTypes } from "../model/shapes.js";
import type { Dice } from "./chance.js";
import { struggleWords } from "./describe.js";
import { pathOf } from "./paths.js";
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

/** The same measure, whichever way the gauge counts. */
export const healthLeft = ({ value, max, marks }: Gauge): number => (marks.length > 0 ? max - value : value);

/** The tracks in play. There are none for an NPC, or under Life Points. */
export function damageTypesOf(character: Character, { health }: Ruleset): readonly DamageType[] {
  if (character.npc || health === "life-points") return [];
  return health === "tracks" ? damageTypes : ["physical"];
}

function firstLife(character: Character, rules: Ruleset): number {
  const [path, { life, allowance }] = [pathOf(character, rules), rules.sheet];
  if (path || !life) return BASE_LIFE + (path?.life ?? traitDice(character, "Endurance", rules) + allowance);
  const sum = life.meanOf.reduce((dice, trait) => dice + traitDice(character, trait, rules), 0);
  return Math.ceil(sum / life.meanOf.length) + life.plus;
}

function maxLife(character: Character, rules: Ruleset): number {
  const whole = character.npc?.health ?? firstLife(character, rules) + character.lifeBonus;
  return Math.max(1, whole - character.tribulations.reduce((sum, { withered = 0 }) => sum + withered, 0));
}

export const playsDying = ({ paths, health }: Ruleset): boolean => paths === "on" && health === "life-points";

export const canBeDying = ({ npc }: Character, rules: Ruleset): boolean => !npc && playsDying(rules);

/** Only the dying are below 0, so a maximum that fell under other rules brings nobody nearer to death. */
export function lifeOf(character: Character, rules: Ruleset): number {
  const life = maxLife(character, rules) - character.damage.life;
  return character.damage.dying && canBeDying(character, rules) ? life : Math.max(0, life);
}

/** They die as soon as what is being done is over, and no healing can come first. */
export const hasLostStruggle = (character: Character, rules: Ruleset): boolean =>
  canBeDying(character, rules) && character.damage.dying?.losses === DECIDING;

export const isDying = (character: Character, rules: Ruleset): boolean =>
  canBeDying(character, rules) && !character.retired && isDown(character, rules) && !hasLostStruggle(character, rules);

/** The count of someone who is dying. One who fell under other rules has none yet, and begins at 0 Life Points. */
export function ensureStruggle(character: Character, rules: Ruleset): Struggle {
  const { damage } = character;
  damage.life = maxLife(character, rules) - lifeOf(character, rules);
  damage.dying ??= { wins: 0, losses: 0 };
  return damage.dying;
}

export function endStruggle(character: Character): void {
  const { dying: _, ...rest } = character.damage;
  character.damage = rest;
}

/** What someone who is down is called. */
export function fallenWords(character: Character, rules: Ruleset): string | undefined {
  if (!isDown(character, rules)) return undefined;
  if (character.npc) return "down";
  if (character.dead) return "Dead";
  return playsDying(rules) ? `Dying (${struggleWords(character.damage.dying)})` : "on the brink";
}

export function gaugesOf(character: Character, rules: Ruleset): Gauge[] {
  const inPlay = damageTypesOf(character, rules);
  if (inPlay.length > 0) {
    return inPlay.map((on) => ({ name: capitalised(on), value: character.damage[on], max: TRACK_END, marks: MARKS }));
  }
  const name = character.npc && rules.defence !== "muse" ? "Health" : "Life Points";
  return [{ name, value: lifeOf(character, rules), max: maxLife(character, rules), marks: [] }];
}

/** On the brink or dying, or for an NPC, dropped. */
export function isDown(character: Character, rules: Ruleset): boolean {
  const inPlay = damageTypesOf(character, rules);
  return inPlay.length > 0 ? inPlay.some((on) => character.damage[on] >= TRACK_END) : lifeOf(character, rules) <= 0;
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
  const down = !wasDown && isDown(character, rules);
  return { amount, track, change, conditions, down, fate: fateOf(character, rules, down) };
}

/** Damage that leaves them at minus their Endurance loses the struggle outright. */
function fateOf(character: Character, rules: Ruleset, fell: boolean): Harm["fate"] {
  if (!isDying(character, rules)) return undefined;
  if (lifeOf(character, rules) > -traitDice(character, "Endurance", rules)) return fell ? "dying" : undefined;
  ensureStruggle(character, rules).losses = DECIDING;
  return "dead";
}

/** Heals the worse track unless told, and physical on a tie. */
export function healDamage(character: Character, amount: number, on: DamageType | undefined, rules: Ruleset): Healing {
  const track = rules.health === "physical-track" ? "physical" : (on ?? worseTrack(character));
  const wasDown = isDown(character, rules);
  const wasDying = isDying(character, rules) || undefined;
  const change = shift(character, track, hasLostStruggle(character, rules) ? 0 : -amount, rules);
  const lifted = character.conditions.filter((one) => character.damage[one.on] < one.mark);
  character.conditions = character.conditions.filter((condition) => !lifted.includes(condition));
  const revived = wasDown && !isDown(character, rules);
  return { amount, change, lifted: lifted.map(({ name }) => name), revived, wasDying };
}

/** Makes a change that may raise the most Life Points. Only healing or rest lifts someone who is down. */
export function withoutReviving(character: Character, rules: Ruleset, change: () => void): void {
  const before = damageTypesOf(character, rules).length === 0 ? lifeOf(character, rules) : undefined;
  change();
  if (before !== undefined && before <= 0 && lifeOf(character, rules) > before)
    character.damage.life = maxLife(character, rules) - before;
}

function shift(character: Character, track: DamageType, damage: number, rules: Ruleset): Change | undefined {
  const within = (value: number, max: number): number => Math.min(Math.max(value, 0), max);
  if (damageTypesOf(character, rules).length > 0) {
    const from = character.damage[track];
    character.damage[track] = within(from + damage, TRACK_END);
    return { name: capitalised(track), from, to: character.damage[track] };
  }
  const max = maxLife(character, rules);
  const from = lifeOf(character, rules);
  const mayDie = canBeDying(character, rules);
  const to = mayDie ? Math.min(from - damage, max) : within(from - damage, max);
  if (mayDie && Math.min(from, to) <= 0) ensureStruggle(character, rules);
  else if (!mayDie && to > from) endStruggle(character);
  // The damage taken can be more than a maximum that has since fallen, and only healing may lessen it.
  if (to !== from) character.damage.life = max - to;
  return character.npc ? undefined : { name: "Life Points", from, to };
}

export function injuriesOf(character: Character, rules: Ruleset): Injury[] {
  return rules.injuries === "on" ? character.injuries : [];
}

/** On a track, that is more than half of it filled. */
export const isBelowHalf = (character: Character, rules: Ruleset): boolean =>
  gaugesOf(character, rules).some((gauge) => 2 * healthLeft(gauge) < gauge.max);

export const worseTrack = ({ damage }: Character): DamageType =>
  damage.psychological > damage.physical ? "psychological" : "physical";

/** Whether healing would do anything, on this track or on any. */
export function isHurt(character: Character, track: DamageType | undefined, rules: Ruleset): boolean {
  const { damage, npc } = character;
  if (npc || rules.health === "life-points") return damage.life > 0;
  return damage[rules.health === "physical-track" ? "physical" : (track ?? worseTrack(character))] > 0;
}
