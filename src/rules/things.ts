/** A thing is an item or an ability: whatever can be used, or named in `gear`. */

import type { Ability } from "../model/abilities.js";
import type { Attempt } from "../model/attempts.js";
import type { Character, Item } from "../model/character.js";
import {
  type Effects,
  type Happening,
  isHappening,
  isLasting,
  type Lasting,
  type Phrase,
  type Stakes,
} from "../model/effects.js";
import { type ActiveAffliction, phrasesThat, termsOf } from "./effects.js";
import type { Ruleset } from "./ruleset.js";
import type { SheetKind } from "./traits.js";

export type Thing = Item | Ability;

export const isItem = (thing: Thing): thing is Item => "quantity" in thing;

/** An ability comes before an item of the same name. */
export const thingsOf = (character: Pick<Character, "items" | "abilities"> | undefined): Thing[] =>
  character ? [...character.abilities, ...character.items] : [];

/** A rule line, sorted by when each phrase acts. */
export interface Usage extends Stakes {
  attack: Effects["attack"] | undefined;
  roll: Effects["roll"] | undefined;
  costs: Effects["cost"][];
  /** What falls on the user before the attack or the roll, however that goes. */
  first: Happening[];
  /** The dice that it gives to a roll that names it. */
  dice: Effects["dice"][];
  /** What holds for as long as its bearer has it. */
  lasting: Lasting[];
}

export function usageOf({ does = [] }: Pick<Thing, "does">): Usage {
  const start = does.findIndex((phrase) => phrase.do === "attack" || phrase.do === "roll") + 1;
  const fails = does.findIndex((phrase) => phrase.do === "on-fail");
  const end = fails < 0 ? does.length : fails;
  return {
    attack: phrasesThat("attack", does)[0],
    roll: phrasesThat("roll", does)[0],
    costs: phrasesThat("cost", does),
    first: does.slice(0, start).filter(isHappening),
    pass: does.slice(start, end).filter(isHappening),
    fail: does.slice(end).filter(isHappening),
    dice: phrasesThat("dice", does).filter(({ always }) => !always),
    lasting: does.filter(isLasting).filter((phrase) => phrase.do !== "dice" || phrase.always),
  };
}

export const innateOf = (character: Character): ActiveAffliction[] =>
  thingsOf(character)
    .filter(({ does }) => does)
    .map((thing) => ({ name: thing.name, does: usageOf(thing).lasting, innate: true }))
    .filter(({ does }) => does.length > 0);

/** An item with no dice in its line gives its bonus. A wand or a draught is no better a tool for that, so it gives none. */
function plainDiceFrom(thing: Thing, attempt: Attempt, sheet: SheetKind): number {
  const { dice, attack, roll } = usageOf(thing);
  if (dice.length > 0) return termsOf([{ name: thing.name, does: dice }], attempt, 0, sheet)[0]?.dice ?? 0;
  const isMagic = (attack ?? roll) !== undefined && isItem(thing) && !thing.harm;
  return isItem(thing) && !isMagic ? thing.bonus : 0;
}

/** Where Paths are played, a Treasured Possession adds 2, or 1 in another's hands. A bonus that is neither stands. */
export function asTreasured({ treasured, treasuredBy }: Item, dice: number, { paths }: Ruleset): number {
  if (paths === "off" || !treasured || dice < 1 || dice > 2) return dice;
  return treasuredBy === undefined ? 2 : 1;
}

export function diceFrom(thing: Thing, attempt: Attempt, rules: Ruleset): number {
  // Under `muse`, armor has dice of its own already.
  if (rules.defence === "muse" && isItem(thing) && thing.armor > 0 && !thing.harm && !thing.does) return 0;
  const dice = plainDiceFrom(thing, attempt, rules.sheet);
  return isItem(thing) ? asTreasured(thing, dice, rules) : dice;
}

/** The trait that it is rolled with, if it says. */
export function traitOfThing(thing: Thing): string | undefined {
  const { attack, roll } = usageOf(thing);
  return (attack ?? roll)?.trait ?? (isItem(thing) ? thing.trait : undefined);
}

export const isRanged = (thing: Thing): boolean =>
  !!usageOf(thing).attack?.ranged || (isItem(thing) ? !!thing.ranged : thing.range === "near" || thing.range === "far");

/** Whether using it spends nothing. */
export const isFree = (thing: Thing): boolean => thing.uses === undefined && usageOf(thing).costs.length === 0;

/** Of a stack, all its items' together. */
export function usesLeft(thing: Thing): number {
  const { uses = Number.POSITIVE_INFINITY, used = 0 } = thing;
  return isItem(thing) ? uses * thing.quantity - Math.min(used, uses - 1) : Math.max(0, uses - used);
}

/** Whether it is offered to be used, and does not merely work by itself or lie in a pack. */
export function isUsable(thing: Thing): boolean {
  const { does = [], uses, text } = thing;
  if (does.length === 0) return !isItem(thing) || !!text || uses !== undefined;
  const passive: Phrase[] = [
    ...usageOf(thing).lasting,
    ...phrasesThat("block", does),
    ...phrasesThat("below-half", does),
  ];
  return does.length > passive.length;
}

/** All that it does is add dice, and not to just one trait, so using it does not say what to roll. */
export function addsToAnyRoll(thing: Thing): boolean {
  const { attack, roll, dice, pass } = usageOf(thing);
  return !attack && !roll && pass.length === 0 && dice.flatMap(({ traits }) => traits ?? ["", ""]).length > 1;
}

/** With `attack`, the first such phrase takes the place of the usual damage. */
export const isOwnDamage = (effect: Happening): effect is Effects["harm"] => effect.do === "harm" && !effect.self;
