/** The longest that one table's roll takes while another table does something costly. */
import { setTimeout as sleep } from "node:timers/promises";
import { limits } from "../src/rules/limits.js";
import type { Answer } from "../test/standin/index.js";
import { accepted, Bot, type Server } from "./bots.js";
import { playIn, roll } from "./campaigns.js";
import { report } from "./measures.js";

/** Rolls follow each other with no pause, so one of them is waiting through any moment when the bot is held. */
async function longestRoll(server: Server, during: () => Promise<unknown>): Promise<number> {
  let busy = true;
  const work = during().finally(() => {
    busy = false;
  });
  let longest = 0;
  while (busy) longest = Math.max(longest, (await accepted(roll(server.players[0] ?? server.gm, server))).ms);
  await work;
  return longest;
}

/** An export with as many heavily laden characters added as an upload has room for. */
function largestCampaign({ message }: Answer): Buffer {
  const file = JSON.parse(String(message.files[0]?.data));
  const items = Array.from({ length: limits.items }, (_, at) => ({ name: `Item ${at}`, weight: 1, quantity: 1 }));
  const hero = (at: number) => ({
    ...file.characters[0],
    id: `x${at}`,
    name: `Hero ${at}`,
    playerId: `${at + 1}`,
    items,
  });
  const count = Math.floor((limits.fileBytes - JSON.stringify(file).length) / (JSON.stringify(hero(9999)).length + 1));
  file.characters.push(...Array.from({ length: count }, (_, at) => hero(at)));
  return Buffer.from(JSON.stringify(file));
}

export async function neighbours(): Promise<void> {
  const bot = await Bot.started("sixfold", 2);
  const [quiet, costly = quiet] = bot.servers;
  const { gm, guild, players } = costly;
  for (const server of bot.servers) await playIn(server);
  for (let count = 0; count < 2000; count++) await bot.next(roll);
  // The stand-in loads its reader of uploads on first use, which would be taken for the bot's delay.
  await new Response(new FormData()).formData();
  const loadedEarly = bot.hasLoaded("skia");

  const calm = await longestRoll(quiet, () => sleep(5000));
  console.error(`(with nothing else going on, the longest roll in 5 seconds took ${calm.toFixed(1)} ms)`);
  const drawing = await longestRoll(quiet, async () => {
    for (const player of [...players, ...players, ...players]) {
      await accepted(player.command(guild.general, "sheet"));
      await accepted(player.command(guild.general, "odds", { pool: 100, "opposing-dice": 100 }));
    }
  });
  if (loadedEarly || !bot.hasLoaded("skia")) throw new Error("The drawing library must load with the first picture");
  report("Longest roll while 24 pictures are drawn, the library's loading included", "ms", { atMost: 20 }, drawing);

  const upload = (line: string, name: string, data: Buffer | string): Promise<number> =>
    longestRoll(quiet, async () => {
      const answer = await gm.command(guild.general, line, { file: { name, data } });
      // An answer that was deferred is followed by the public one.
      while (!/imported|gains|⚠️/.test(answer.text)) await sleep(5);
      await accepted(Promise.resolve(answer));
    });
  const npcs = Array.from({ length: limits.npcs }, (_, at) => `Beast ${at},5,6,"wolf, beast"`);
  const bestiary = await upload("npc import", "npcs.csv", ["name,pool,health,tags", ...npcs].join("\n"));
  report("Longest roll while 1,000 NPCs are imported", "ms", { atMost: 100 }, bestiary);
  const file = largestCampaign(await accepted(gm.command(guild.general, "campaign export")));
  const campaign = await upload("campaign import", "campaign.json", file);
  report(`Longest roll while ${(file.length / 2 ** 20).toFixed(1)} MiB is imported`, "ms", { atMost: 100 }, campaign);
  const exporting = await longestRoll(quiet, () => gm.command(guild.general, "campaign export"));
  report("Longest roll while that campaign is exported", "ms", { atMost: 100 }, exporting);
}
