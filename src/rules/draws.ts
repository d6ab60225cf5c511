/** What comes up on a random table: the entry, the dice in it, and the tables that it names. */

import type { Happening } from "../model/effects.js";
import { limits } from "../model/limits.js";
import { D66, DOES, endsOf, type RandomTable, stepFrom, type TableEntry, tableDice } from "../model/random-tables.js";
import { BRACKETED, meansDice, simpleDice } from "../model/simple-dice.js";
import { type Dice, rollSimple } from "./chance.js";

/** Past this much text, a result names the next table and does not roll it. */
const LONGEST_RESULT = 1500;

interface Picked {
  rolled: number;
  total: number;
  entry: TableEntry;
  redrawn?: true;
}

export interface Drawn extends Omit<Picked, "entry"> {
  text: string;
  rolls: { notation: string; total: number }[];
  follows: Happening[];
  left?: number;
  unrolled?: string[];
}

/** `[[Old Nan|a witch]]` is a link to a page of notes, and only its words. */
const wordsOf = (inside: string): string => inside.slice(inside.indexOf("|") + 1).trim();

export const linksIn = (text: string): string[] =>
  [...text.matchAll(BRACKETED)].flatMap(([, inside = ""]) => (meansDice(inside) ? [] : inside));

export const withoutLinks = (text: string): string =>
  text.replace(BRACKETED, (whole, inside: string) => (meansDice(inside) ? whole : wordsOf(inside)));

/** Of those that the die can reach with no modifier. */
export function entriesLeft({ die, entries, drawn }: RandomTable): TableEntry[] {
  const [[low, high], out] = [endsOf(die), new Set(drawn)];
  return entries.filter(([from, to]) => to >= low && from <= high && !out.has(from));
}

function numbersLeft(table: RandomTable): number[] {
  const [low, high] = endsOf(table.die);
  return entriesLeft(table)
    .flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, at) => from + at))
    .filter((number) => number >= low && number <= high && (table.die !== D66 || /^[1-6]+$/.test(String(number))));
}

/** A modifier that goes past either end takes that end. Where nothing repeats, the entry is taken out. */
function pick(table: RandomTable, modifier: number, dice: Dice): Picked {
  const { die, entries, noRepeats, drawn = [] } = table;
  const [simple, first, last] = [tableDice(die), entries[0], entries.at(-1)];
  if (!simple || !first || !last) throw new Error("A random table was stored with no die or no entries");
  const entryAt = (number: number): TableEntry => entries.find(([, to]) => number <= to) ?? last;
  const rolled = rollSimple(simple, dice).total;
  const fell = Math.min(last[1], Math.max(first[0], stepFrom(die, rolled, modifier)));
  const others = drawn.includes(entryAt(fell)[0]) ? numbersLeft(table) : undefined;
  const total = others?.[others.length > 1 ? dice(others.length) - 1 : 0] ?? fell;
  const entry = entryAt(total);
  if (noRepeats) table.drawn = [...drawn, entry[0]];
  return { rolled, total, entry, ...(others && { redrawn: true }) };
}

/** Gives nothing if every entry is out. `find` gives the table that an entry names, if there is one. */
export function drawFrom(
  table: RandomTable,
  modifier: number,
  dice: Dice,
  find: (name: string) => RandomTable | undefined,
): Drawn | undefined {
  const rolls: Drawn["rolls"] = [];
  const follows: Happening[] = [];
  const unrolled = new Set<string>();
  let [tables, length] = [0, 0];

  function filled(inside: string): string {
    const simple = simpleDice(inside);
    if (simple) {
      const { total } = rollSimple(simple, dice);
      rolls.push({ notation: inside.trim(), total });
      return String(total).replace("-", "−");
    }
    const named = find(inside);
    if (!named) return wordsOf(inside);
    if (++tables > limits.tablesInRoll || length > LONGEST_RESULT || entriesLeft(named).length === 0) {
      unrolled.add(named.name);
      return wordsOf(inside);
    }
    const { total, entry } = pick(named, 0, dice);
    rolls.push({ notation: `${named.name} ${named.die}`, total });
    return told(entry);
  }

  function told([, , text, does]: TableEntry): string {
    const [words = text] = does ? text.split(DOES) : [];
    follows.push(...(does ?? []));
    length += words.length;
    return (words.trim() || "…").replace(BRACKETED, (_, inside: string) => filled(inside));
  }

  if (entriesLeft(table).length === 0) return undefined;
  const { entry, ...picked } = pick(table, modifier, dice);
  const text = told(entry);
  const left = table.noRepeats && { left: entriesLeft(table).length };
  return { ...picked, text, rolls, follows, ...left, ...(unrolled.size > 0 && { unrolled: [...unrolled] }) };
}
