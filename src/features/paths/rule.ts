/** What a hero has still to choose. Making one and levelling one are the same walk through these steps. */

import type { Ability } from "../../model/abilities.js";
import type { Character } from "../../model/character.js";
import { exactly } from "../../model/names.js";
import type { Kind } from "../../rules/paths.js";
import { abilitiesOfKind, roomFor } from "../../rules/paths.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { scoreOf } from "../../rules/scores.js";
import { thingsOf } from "../../rules/things.js";
import { onSheet } from "../../rules/traits.js";
import { raisable } from "../levels/rule.js";
import type { PathEntry } from "./lists.js";
import { examples, pathsFor } from "./lists.js";

export const STARTING_POWERS = 2;
export const STARTING_WEAPONS = 4;

export const steps = ["path", "key", "boost", "dice", "powers", "talents", "upgrades", "gear"] as const;

export type Step = (typeof steps)[number];

export const stepFor = (kind: Kind): "powers" | "talents" => (kind === "Power" ? "powers" : "talents");

export const entryOf = ({ path }: Character, rules: Ruleset): PathEntry | undefined =>
  exactly(path?.name ?? "", pathsFor(rules));

export const boostsFor = (character: Character, rules: Ruleset): string[] =>
  entryOf(character, rules)?.boosts.filter((trait) => raisable(character, rules).includes(trait)) ?? [];

/** As many as are due, and fit. */
export function owedOf(character: Character, kind: Kind): number {
  const due = character.path?.due[stepFor(kind)] ?? 0;
  return Math.min(due, roomFor(character, kind));
}

/** A Talent that there is no room for becomes an upgrade. */
export function upgradesOwed(character: Character): number {
  const { talents = 0, upgrades = 0 } = character.path?.due ?? {};
  return abilitiesOfKind(character, "Talent").length > 0 ? upgrades + talents - owedOf(character, "Talent") : 0;
}

export const examplesFor = (character: Character, kind: Kind): Ability[] =>
  examples[kind].filter(({ name }) => !exactly(name, thingsOf(character)));

/** Gives the trait whose dice would move. Whoever has put a die into it, or has a Power, means to use them. */
export function forgoable(character: Character, rules: Ruleset): string | undefined {
  const trait = onSheet("Power", rules.sheet);
  const isNew = character.level === 1 && character.path?.due.powers === STARTING_POWERS;
  if (!trait || !isNew || abilitiesOfKind(character, "Power").length > 0) return undefined;
  return scoreOf(character, trait, rules.sheet) <= rules.sheet.start ? trait : undefined;
}

export function stepsDue(character: Character, rules: Ruleset): Step[] {
  const { path, npc, retired, level, raises, items } = character;
  if (rules.paths === "off" || npc || retired) return [];
  if (!path) return ["path"];
  const isDue: Partial<Record<Step, boolean>> = {
    key: path.due.key,
    boost: path.due.boost && boostsFor(character, rules).length > 0,
    dice: raises > 0 && raisable(character, rules).length > 0,
    powers: owedOf(character, "Power") > 0,
    talents: owedOf(character, "Talent") > 0,
    upgrades: upgradesOwed(character) > 0,
    gear: level === 1 && !path.outfitted && !items.some(({ treasured }) => treasured),
  };
  return steps.filter((step) => isDue[step]);
}

/** Those that are due at or after a step. */
export function stepsFrom(character: Character, rules: Ruleset, from: string | undefined): Step[] {
  const order: readonly (string | undefined)[] = steps;
  return stepsDue(character, rules).filter((step) => order.indexOf(step) >= order.indexOf(from));
}

/** These change a sheet by more than the rules spell out, so under locked sheets they are a GM's. */
export const isFreehand = (step: Step): boolean => step === "upgrades" || step === "gear";
