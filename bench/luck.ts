/** `/dice stats` on a long log, against a short one. */
import { Bot, type Server } from "./bots.js";
import { lengthenLog } from "./campaigns.js";
import { medians, report } from "./measures.js";
import { answered } from "./waits.js";

/** Each leaves the most entries that can be waiting to be added up. */
const SHORT = 263;
const LONG = 200_063;

/** Each time a new member asks, since one may ask for only so many pictures. */
async function stats({ guild }: Server): Promise<number[]> {
  const began = performance.now();
  const asking = guild.addMember("Onlooker").command(guild.general, "dice stats", { who: "table" });
  // A slow answer is deferred, and is then timed only to within a lull.
  if (!(await asking).text.includes("The table")) await answered(asking, /The table/);
  return [performance.now() - began];
}

export async function luck(): Promise<void> {
  const bot = await Bot.started("sixfold", 2);
  const [short, long = short] = bot.servers;
  await lengthenLog(bot, short, SHORT);
  await lengthenLog(bot, long, LONG);
  await stats(short);
  const [first = 0] = await stats(long);
  console.error(`(the first /dice stats on the long log took ${Math.round(first)} ms)`);
  const [ms = 0, base] = await medians([long, short], 21, stats);
  report("`/dice stats` with 200,063 entries, against 263", "ms", { atMost: 1.2 }, ms, base);
}
