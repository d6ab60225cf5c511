/** A roll against the floor, and against an earlier release. */
import { Bot, EARLIER } from "./bots.js";
import { populated, roll } from "./campaigns.js";
import { latencies, median, medians, perSecond, report } from "./measures.js";

/** One process of a program can be several percent quicker than the next, so each is started this many times. */
const LIVES = 5;

export async function rolls(): Promise<void> {
  const bots = [await populated(1), await Bot.started("floor"), ...(EARLIER ? [await populated(1, "earlier")] : [])];
  const [times, rates]: [number[][], number[][]] = [[], []];
  while (times.length < LIVES) {
    for (const bot of bots) await bot.restart().then(() => latencies(bot, roll, 3000));
    times.push(await medians(bots, 10, (bot) => latencies(bot, roll, 100)));
    rates.push(await medians(bots, 3, async (bot) => [await perSecond(bot, roll, 1000, 50)]));
  }
  const typical = (lives: number[][]): number[] => bots.map((_, at) => median(lives.flatMap((life) => life[at] ?? [])));
  const [ms = 0, floorMs, earlierMs] = typical(times);
  report("`/roll` latency, against the floor", "ms", undefined, ms, floorMs);
  const [rate = 0, floorRate, earlierRate] = typical(rates);
  report("`/roll` with 50 in flight, against the floor", "a second", undefined, rate, floorRate);
  if (EARLIER) {
    report("`/roll` latency, against the last release", "ms", { atMost: 1.1 }, ms, earlierMs);
    report("`/roll` with 50 in flight, against the last release", "a second", { atLeast: 0.9 }, rate, earlierRate);
  }
  const [start = 0, floorStart] = await medians(bots, 5, async (bot) => [await bot.restart()]);
  report("Start-up with 1 server, against the floor", "ms", { atMost: 2 }, start, floorStart);
}
