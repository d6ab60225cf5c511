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

export type Target = { atMost: number } | { atLeast: number } | { under: number };

/** Prints a row of a Markdown table. With a `base`, `atMost` and `atLeast` are for the ratio to it. */
export function report(measure: string, unit: string, target: Target | undefined, value: number, base?: number): void {
  const shown = (figure: number): string =>
    `${figure.toLocaleString("en", figure < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 })} ${unit}`;
  const against = base === undefined ? ["", ""] : [shown(base), (value / base).toFixed(2)];
  if (!target) {
    console.log(`| ${[measure, shown(value), ...against].join(" | ")} | | |`);
    return;
  }
  const isRatio = base !== undefined && !("under" in target);
  const judged = isRatio ? value / base : value;
  const [met, sign, limit] =
    "atLeast" in target
      ? [judged >= target.atLeast, "≥", target.atLeast]
      : "atMost" in target
        ? [judged <= target.atMost, "≤", target.atMost]
        : [judged < target.under, "<", target.under];
  const goal = `${sign} ${isRatio ? limit : shown(limit)}`;
  console.log(`| ${[measure, shown(value), ...against, goal, met ? "yes" : "**no**"].join(" | ")} |`);
}

/** A measure that goes wrong is a row too, and fails the run once the rest are taken. */
export async function attempt(measure: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.log(`| ${measure} | ${String(error).replace(/\s+/g, " ").slice(0, 200)} | | | | **no** |`);
    process.exitCode = 1;
  }
}
