/** Reading effects. Those that happen are applied by the engine. */

import type { Attempt } from "../model/attempts.js";
import type { Character } from "../model/character.js";
import type { Affliction, Effect, Effects, Movement, Phrase } from "../model/effects.js";
import type { Part } from "../model/facts.js";
import { keyOf, type Named } from "../model/names.js";
import type { TrackState } from "../model/tracks.js";
import type { GivenTribulation } from "../model/tribulations.js";
import { drawsOn, type SheetKind } from "./traits.js";

/** Anything that has effects, in any of the ways that a table or a track may write them. */
export type EffectSource = Affliction &
  Pick<TrackState, "modifier" | "trait" | "table"> & { tribulation?: string | Named | undefined };

/** All of them, with the short ways of writing some spelled out. */
export function effectsOf(source: EffectSource): Effect[] {
  const { modifiers = [], modifier, trait, damagePerRound: amount, track, tribulation, table, does = [] } = source;
  const effects = modifiers.map((one): Effect => ({ do: "dice", ...one }));
  if (modifier) effects.push({ do: "dice", dice: modifier, traits: trait ? [trait] : undefined });
  if (amount) effects.push({ do: "each-round", effect: { do: "harm", amount, track } });
  if (tribulation)
    effects.push({ do: "impose", name: typeof tribulation === "string" ? tribulation : tribulation.name });
  if (table) effects.push({ do: "roll-table", name: table });
  return effects.length > 0 ? [...effects, ...does] : does;
}

export const phrasesThat = <Do extends keyof Effects>(deed: Do, line: Phrase[] = []): Effects[Do][] =>
  line.filter((phrase): phrase is Effects[Do] => phrase.do === deed);

export function effectsThat<Do extends Effect["do"]>(deed: Do, ...sources: EffectSource[]): Effects[Do][] {
  const found: Effects[Do][] = [];
  for (const source of sources) found.push(...phrasesThat(deed, effectsOf(source)));
  return found;
}

/** What weighs on a character now. */
export interface ActiveAffliction extends Affliction {
  /** It is named beside every roll, even one whose dice it leaves alone. */
  reminder?: boolean;
  secret?: boolean | undefined;
  source?: GivenTribulation["source"];
  text?: string | undefined;
  /** It comes of an ability or an item, so it is no state to show beside a name. */
  innate?: boolean;
  /** The number behind it, for when it bars a choice. */
  reading?: string;
}

/** What each does to a roll that starts from `start` dice. A trait is halved once, rounding up, before anything is added. */
export function termsOf(
  afflictions: ActiveAffliction[],
  { trait, hazard }: Attempt,
  start: number,
  sheet: SheetKind,
): Part[] {
  const fallsOn = ({ traits }: Effects["dice" | "halve"]): boolean =>
    traits?.some((one) => trait && drawsOn(trait, one, sheet)) ?? true;
  let isHalved = false;
  return afflictions.map((one) => {
    let dice = 0;
    for (const effect of effectsOf(one)) {
      if (effect.do === "dice" && (hazard || !effect.hazard) && fallsOn(effect)) dice += effect.dice;
      if (effect.do !== "halve" || isHalved || !fallsOn(effect)) continue;
      dice -= Math.floor(start / 2);
      isHalved = true;
    }
    return one.secret ? { name: one.name, dice, secret: true } : { name: one.name, dice };
  });
}

/** Someone who can take no Action can neither attack nor move. */
export function barring(afflictions: ActiveAffliction[], movement: Movement): ActiveAffliction | undefined {
  const wider = movement === "attack" || movement === "move" ? "act" : movement;
  return afflictions.find((one) =>
    effectsThat("bar", one).some(({ choice }) => choice === movement || choice === wider),
  );
}

export const damageChange = (afflictions: Affliction[], when: "dealt" | "taken"): number =>
  effectsThat("change-damage", ...afflictions).reduce((sum, effect) => sum + (effect.when === when ? effect.by : 0), 0);

const stemOf = (name: string): string => keyOf(name).replace(/(?<=...)(ed|ing)$/, "");

/** To a tribulation, a track's tests, a kind of harm or a type of damage. Poison and Poisoned are one. */
export const isImmune = (afflictions: EffectSource[], name: string | undefined): boolean =>
  name !== undefined && effectsThat("immune", ...afflictions).some((to) => stemOf(to.name) === stemOf(name));

/** A copy of an NPC stands for its entry in the bestiary. */
export const isSourceOf = ({ source }: ActiveAffliction, { id, npc }: Character): boolean =>
  source !== undefined && (source.id === id || source.id === npc?.copyOf?.id);

/** What keeps its bearer from attacking this target, who caused it. */
export const shielding = (afflictions: ActiveAffliction[], target: Character): ActiveAffliction | undefined =>
  barring(
    afflictions.filter((one) => isSourceOf(one, target)),
    "source",
  );
