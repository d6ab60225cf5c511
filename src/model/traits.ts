/** The traits of the two printed sheets, and how a trait is named in what is stored. */

import { z } from "zod";
import { limits } from "./limits.js";
import { keyOf, textUpTo } from "./names.js";

export interface Trait {
  name: string;
  expertises: string[];
}

export type Pair = [name: string, standIn: string];

export const otherEditions: Pair[] = [
  ["Survival", "Recovery"],
  ["Power", "Magic"],
];

export const namesIn = (traits: Trait[]): string[] => traits.flatMap(({ name, expertises }) => [name, ...expertises]);

export const nine = [
  "Awareness",
  "Charm",
  "Endurance",
  "Might",
  "Power",
  "Sage",
  "Subterfuge",
  "Survival",
  "Swiftness",
];

export const six: Trait[] = [
  { name: "Might", expertises: ["Athletics", "Fortitude", "Weaponry"] },
  { name: "Agility", expertises: ["Acrobatics", "Marksmanship", "Evasion"] },
  { name: "Knowledge", expertises: ["Lore", "Medicine", "Scholar"] },
  { name: "Awareness", expertises: ["Investigation", "Perception", "Insight"] },
  { name: "Performance", expertises: ["Diplomacy", "Distraction", "Deception"] },
  { name: "Subtlety", expertises: ["Infiltration", "Tinkering", "Pickpocket"] },
];

const printed = new Map([...nine, ...namesIn(six)].map((name) => [keyOf(name), name]));

const anyEdition = new Map([...printed, ...otherEditions.map(([trait, other]) => [keyOf(other), trait] as const)]);

export const isPrinted = (trait: string): boolean => anyEdition.has(keyOf(trait));

/** A trait of either printed sheet. */
export const printedTraitSchema = z
  .string()
  .overwrite((name) => anyEdition.get(keyOf(name)) ?? name)
  .refine(isPrinted, "is not a trait of either kind of sheet");

/** A trait of any sheet. What names it outlasts a change of sheet, so it is looked up when it is used. */
export const traitSchema = textUpTo(limits.traitName)
  .refine(Boolean, "is empty")
  .overwrite((name) => printed.get(keyOf(name)) ?? name);

export const slotSchema = z.string().max(2 * limits.traitName);
