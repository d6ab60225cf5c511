/** A random table: a die, and entries that share its numbers out with no gap and no overlap. */

import { z } from "zod";
import type { Happening } from "./effects.js";
import { happeningsSchema } from "./effects.js";
import { whoSchema } from "./facts.js";
import { limits } from "./limits.js";
import { nameSchema, textUpTo } from "./names.js";
import { event, idSchema, sheetEvent } from "./shapes.js";
import { faultInDice, type SimpleDice, simpleDice } from "./simple-dice.js";

export const D66 = "d66";

const number = z.int().min(-9999).max(9999);

/** A list and not an object, as keys would take more room than most entries do. */
const entrySchema = z.tuple([
  number,
  number,
  textUpTo(limits.entryText).min(1, "is empty"),
  happeningsSchema.optional(),
]);

export type TableEntry = [from: number, to: number, text: string, does?: Happening[] | undefined];

/** What stands before an entry's rule line. */
export const DOES = /(?<=^|[.!?…] )does ?:/i;

export interface Contents {
  die: string;
  entries: TableEntry[];
}

/** A table's die may have a sum added, or be Fate dice, each of which shows −1, 0 or +1. */
export function tableDice(die: string): SimpleDice | undefined {
  const fate = /^(\d*)dF$/.exec(die);
  const dice = /^\d*d(?:F|\d+(?:[-+]\d{1,3})?)$/.test(die) ? simpleDice(fate ? `${fate[1]}d3` : die) : undefined;
  // Only a lone d66 has numbers that a table can list.
  if (dice?.digits && die !== D66) return { ...dice, digits: false };
  return dice && fate ? { ...dice, plus: -2 * dice.count } : dice;
}

const shape = {
  name: nameSchema,
  die: z.string().refine(tableDice, "must be like d20, 2d6 or d66"),
  entries: z.array(entrySchema).min(1).max(limits.tableEntries),
  /** An entry that has come up is not put back until the table is reset. */
  noRepeats: z.boolean().optional(),
};

export const randomTableSchema = z.object({
  id: idSchema,
  /** It came with an adventure, and no GM has rolled it in the open yet. */
  hidden: z.boolean().optional(),
  ...shape,
  /** The entries that are out, each by its first number. */
  drawn: z.array(number).max(limits.tableEntries).optional(),
});
export type RandomTable = z.infer<typeof randomTableSchema>;

/** A table as a file holds it. What is stored has been checked once, and is not checked again at each roll. */
export const looseTableSchema = z.object(shape).superRefine((table, context) => {
  const fault = faultInTable(table, (at) => `entry ${at + 1}`);
  if (fault) context.addIssue({ code: "custom", message: fault });
});

/** The lowest and the highest that a die can show. */
export function endsOf(die: string): [low: number, high: number] {
  const { count = 1, sides = 1, plus = 0 } = tableDice(die) ?? {};
  return die === D66 ? [11, 66] : [count + plus, count * sides + plus];
}

/** The number that lies some steps away. On a d66, 21 comes after 16. */
export function stepFrom(die: string, number: number, steps: number): number {
  if (die !== D66) return number + steps;
  const place = Math.min(35, Math.max(0, (Math.floor(number / 10) - 1) * 6 + (number % 10) - 1 + steps));
  return 11 + Math.floor(place / 6) * 10 + (place % 6);
}

export const rangeOf = (from: number, to: number): string =>
  from === to ? `${from}` : `${from}${from < 0 ? " to " : "-"}${to}`;

/** The first fault, if there is one. `placeOf` says where an entry was written, such as "line 3". */
export function faultInTable({ die, entries }: Contents, placeOf: (at: number) => string): string | undefined {
  const [low, high] = endsOf(die);
  const gap = (from: number, to: number, where: string): string =>
    `there is a gap ${where}: no entry has ${rangeOf(from, to)} on the ${die}`;
  let last: number | undefined;
  for (const [at, [from, to, text]] of entries.entries()) {
    const place = placeOf(at);
    const stray = die === D66 ? [from, to].find((one) => !/^[1-6]{2}$/.test(String(one))) : undefined;
    if (stray !== undefined) return `${place} has ${stray}, which a d66 cannot roll`;
    if (from > to) return `${place} has the range ${from}-${to}, which runs backwards`;
    if (last !== undefined && from <= last)
      return `${placeOf(at - 1)} and ${place} overlap: both have ${rangeOf(from, Math.min(to, last))}`;
    const next = last === undefined ? low : stepFrom(die, last, 1);
    if (from > next) return gap(next, stepFrom(die, from, -1), `before ${place}`);
    const inDice = faultInDice(text);
    if (inDice) return `in ${place}, ${inDice}`;
    last = to;
  }
  return last !== undefined && last < high
    ? gap(stepFrom(die, last, 1), high, `after ${placeOf(entries.length - 1)}`)
    : undefined;
}

const name = z.string();

/** How a table's text was understood, so that a GM can see whether that was meant. */
const readingSchema = z.object({
  numbered: z.boolean(),
  /** The lines that were taken for a title, a header or a footer. */
  leftOut: z.array(z.string()),
  /** The numbers of the lines that were joined to the one above. */
  joined: z.array(z.number()),
  /** How many lines had text in several columns, all of which went into the entry. */
  merged: z.number().optional(),
  /** It was a grid with a die for each side, or had amounts that took their columns' titles. */
  layout: z.enum(["grid", "amounts"]).optional(),
});

export type TableReading = z.infer<typeof readingSchema>;
export const AS_WRITTEN: TableReading = { numbered: true, leftOut: [], joined: [] };

export const randomTableEvents = [
  event("random-table-saved", {
    name,
    /** Its name until now, if it is not new. */
    former: name.optional(),
    die: z.string(),
    entries: z.number(),
    /** Its first entries and its last. */
    sample: z.array(z.object({ from: z.number(), to: z.number(), text: z.string() })),
    reading: readingSchema,
    noRepeats: z.boolean().optional(),
    /** The tables that its entries roll. */
    rolls: z.array(name).optional(),
  }),
  event("random-table-reset", { name, entries: z.number() }),
  event("random-table-empty", { name }),
  /** `rolledBy` is the tracks that had a state roll on it. */
  event("random-table-deleted", { name, rolledBy: z.array(name).optional() }),
  sheetEvent("random-table-rolled", {
    who: whoSchema.optional(),
    name,
    die: z.string(),
    rolled: z.number(),
    modifier: z.number().optional(),
    /** The number whose entry was taken. */
    total: z.number(),
    text: z.string(),
    /** The dice that were in the entry, and those of the tables that it named. */
    rolls: z.array(z.object({ notation: z.string(), total: z.number() })),
    /** Where nothing repeats: whether the die fell on an entry that was out, and how many are left. */
    redrawn: z.boolean().optional(),
    left: z.number().optional(),
    /** Tables that the entry named, which were empty or one too many. */
    unrolled: z.array(name).optional(),
  }),
] as const;
