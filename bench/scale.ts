/** Large databases against a small one, and 2,500 servers against the floor's. */
import { type Act, Bot } from "./bots.js";
import { populated, roll, sizeOf } from "./campaigns.js";
import { latencies, medians, report } from "./measures.js";

const acts: Record<string, Act> = {
  "`/roll`": roll,
  Suggestions: (player, { guild }) => player.suggest(guild.general, "attack", "target", "a"),
  "`/log`": (player, { guild }) => player.command(guild.general, "log"),
};

export async function scale(): Promise<void> {
  const [small, tenth, large] = [await populated(1), await populated(250), await populated(2500)];
  const floor = await Bot.started("floor", 2500);
  for (const bot of [small, tenth, large]) console.error(`(measured: ${sizeOf(bot)})`);

  const [start = 0, floorStart] = await medians([large, floor], 5, async (bot) => [await bot.restart()]);
  report("Start-up with 2,500 servers, against the floor", "ms", { atMost: 2 }, start, floorStart);
  const [memory = 0, floorMemory] = await medians([large, floor], 11, async (bot) => {
    await latencies(bot, roll, 1000);
    return [bot.residentMb];
  });
  report("Memory with 2,500 servers, against the floor", "MB", { atMost: 1.3 }, memory, floorMemory);
  for (const bot of [small, tenth]) await latencies(bot, roll, 11_000);

  for (const [name, act] of Object.entries(acts)) {
    for (const bot of [small, tenth, large]) await latencies(bot, act, 1000);
    const [base, ...times] = await medians([small, tenth, large], 25, (bot) => latencies(bot, act, 100));
    for (const [at, servers] of ["250", "2,500"].entries())
      report(`${name} with ${servers} servers, against 1`, "ms", { atMost: 1.2 }, times[at] ?? 0, base);
  }
}
