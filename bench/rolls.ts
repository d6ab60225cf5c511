/** A roll against the floor, and against an earlier release. */
import { Bot, EARLIER } from "./bots.js";
import { populated, roll } from "./campaigns.js";
import { latencies, medians, perSecond, report } from "./measures.js";

export async function rolls(): Promise<void> {
  const bots = [await populated(1), await Bot.started("floor"), ...(EARLIER ? [await populated(1, "earlier")] : [])];
  for (const bot of bots) await latencies(bot, roll, 3000);

  const [ms = 0, floorMs, earlierMs] = await medians(bots, 30, (bot) => latencies(bot, roll, 100));
  report("`/roll` latency, against the floor", "ms", undefined, ms, floorMs);
  const [rate = 0, floorRate, earlierRate] = await medians(bots, 7, async (bot) => [
    await perSecond(bot, roll, 2000, 50),
  ]);
  report("`/roll` with 50 in flight, against the floor", "a second", undefined, rate, floorRate);
  if (EARLIER) {
    report("`/roll` latency, against the last release", "ms", { atMost: 1.1 }, ms, earlierMs);
    report("`/roll` with 50 in flight, against the last release", "a second", { atLeast: 0.9 }, rate, earlierRate);
  }
  const [start = 0, floorStart] = await medians(bots, 5, async (bot) => [await bot.restart()]);
  report("Start-up with 1 server, against the floor", "ms", { atMost: 2 }, start, floorStart);
}
