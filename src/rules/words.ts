/** Small helpers for plain English, shared by refusals, the log and screens. */

/** British, which puts no comma before the last word. */
export const lists = {
  and: new Intl.ListFormat("en-GB", { type: "conjunction" }),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

/** The form of a word that goes with this many. */
export const agreeing = (count: number, one: string, many: string = `${one}s`): string =>
  Math.abs(count) === 1 ? one : many;

export const counted = (count: number, one: string, many?: string): string => `${count} ${agreeing(count, one, many)}`;

export const successes = (count: number): string => counted(count, "success", "successes");

export const dice = (count: number): string => counted(count, "die", "dice");

/** With a true minus sign. */
export const numeral = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** `A, B and C`. Past `most` entries, the rest are counted. */
export function listed(words: readonly string[], last: "and" | "or" = "and", most: number = 12): string {
  if (words.length < 2) return words.join();
  return lists[last].format(words.length > most ? [...words.slice(0, most), `${words.length - most} more`] : words);
}

export const listedInFull = (words: readonly string[]): string => listed(words, "and", words.length);

/** Three or more copies in a row that are alike become one, called `Ghoul 1–4`. */
export function withCopiesJoined<T extends { name: string }>(
  all: T[],
  isAlike: (a: T, b: T) => boolean = () => true,
): T[] {
  const numberOf = ({ name }: T): string => / (\d+)$/.exec(name)?.[1] ?? "";
  const successorOf = (one: T): string => one.name.replace(/ \d+$/, ` ${Number(numberOf(one)) + 1}`);
  const runs: [T, ...T[]][] = [];
  for (const one of all) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && numberOf(last) && successorOf(last) === one.name && isAlike(last, one)) run.push(one);
    else runs.push([one]);
  }
  return runs.flatMap((run) => {
    const [first] = run;
    return run.length < 3 ? run : { ...first, name: `${first.name}–${numberOf(run.at(-1) ?? first)}` };
  });
}

/** A chance that is not quite certain, or not quite impossible, is never rounded to look so. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "under 0.1%";
  // The nudge rounds an exact half up, whichever side of it a float has landed on.
  return chance >= 0.9995 && chance < 1 ? "over 99.9%" : `${(chance * 100 + 1e-9).toFixed(1)}%`;
}
