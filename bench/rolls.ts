/** A roll against the floor. */
import { Bot } from "./bots.js";
import { populated, roll } from "./campaigns.js";
import { latencies, medians, perSecond, report } from "./measures.js";

export async function rolls(): Promise<void> {
  const bots = [await populated(1), await Bot.started("floor")];
  for (const bot of bots) await latencies(bot, roll, 3000);

  const [ms = 0, floorMs] = await medians(bots, 30, (bot) => latencies(bot, roll, 100));
  report("`/roll` latency, against the floor", "ms", { atMost: 1.5 }, ms, floorMs);
  const [rate = 0, floorRate] = await medians(bots, 7, async (bot) => [await perSecond(bot, roll, 2000, 50)]);
  report("`/roll` with 50 in flight, against the floor", "a second", { atLeast: 0.67 }, rate, floorRate);
  const [start = 0, floorStart] = await medians(bots, 5, async (bot) => [await bot.restart()]);
  report("Start-up with 1 server, against the floor", "ms", { atMost: 2 }, start, floorStart);
}
