/** Numbers kept by the name of a trait, which may be any word that a GM chose, in any letter case. */
import { sameName } from "../model/names.js";

export type ByTrait = Record<string, number>;

/** A name that every object already has, such as `constructor`, is kept behind a colon, which no trait has. */
const slotOf = (trait: string): string => (trait in Object.prototype ? `:${trait}` : trait);

export const byTrait = (numbers: [trait: string, value: number][]): ByTrait =>
  Object.fromEntries(numbers.map(([trait, value]) => [slotOf(trait), value]));

export const eachTrait = (numbers: ByTrait = {}): [trait: string, value: number][] =>
  Object.entries(numbers).map(([slot, value]) => [slot.startsWith(":") ? slot.slice(1) : slot, value]);

export const numberFor = (numbers: ByTrait | undefined, trait: string): number | undefined =>
  numbers?.[slotOf(trait)] ?? eachTrait(numbers).find(([name]) => sameName(name, trait))?.[1];

export function withNumber(numbers: ByTrait | undefined, trait: string, value: number): ByTrait {
  const others = eachTrait(numbers).filter(([name]) => name === trait || !sameName(name, trait));
  return byTrait([...others, [trait, value]]);
}
