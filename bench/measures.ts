/** Ways of measuring. Bots take turns in short rounds, so that a busy moment on the machine falls on all alike. */
import type { Act, Bot } from "./bots.js";

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function medians<T>(
  rivals: T[],
  rounds: number,
  measure: (rival: T) => Promise<number[]>,
): Promise<number[]> {
  const all = rivals.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, rival] of rivals.entries()) all[at]?.push(...(await measure(rival)));
  }
  return all.map(median);
}

/** One at a time: the milliseconds from each event leaving the gateway to its answer arriving. */
export async function latencies(bot: Bot, act: Act, count: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push((await bot.next(act)).ms);
  return times;
}

export async function perSecond(bot: Bot, act: Act, count: number, inFlight: number): Promise<number> {
  const began = performance.now();
  await Promise.all(Array.from({ length: inFlight }, () => latencies(bot, act, count / inFlight)));
  return count / ((performance.now() - began) / 1000);
}

export type Target = { atMost: number } | { atLeast: number };

/** Prints a row of a Markdown table. With a `base`, the target is for the ratio to it. */
export function report(measure: string, unit: string, target: Target, value: number, base?: number): void {
  const shown = (figure: number): string =>
    `${figure.toLocaleString("en", figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ${unit}`;
  const judged = base === undefined ? value : value / base;
  const [met, sign, limit] =
    "atMost" in target
      ? [judged <= target.atMost, "≤", target.atMost]
      : [judged >= target.atLeast, "≥", target.atLeast];
  const against =
    base === undefined ? ["", "", `${sign} ${shown(limit)}`] : [shown(base), judged.toFixed(2), `${sign} ${limit}`];
  console.log(`| ${[measure, shown(value), ...against, met ? "yes" : "**no**"].join(" | ")} |`);
}
