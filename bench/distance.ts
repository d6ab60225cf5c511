/** What a table waits for: a screen's tap beside a roll, and the requests that play makes to a Discord that is far away. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Member, Message } from "../test/standin/index.js";
import { accepted, Bot } from "./bots.js";
import { populated, roll } from "./campaigns.js";
import { latencies, median, medians, report } from "./measures.js";

const ROUND_TRIP_MS = 100;
/** Longer than any rate limit lasts, so that all of a measure's requests are in, and the next starts afresh. */
const REST_MS = 5500;

/** The member's sheet, once its picture has been drawn. */
async function sheetOf(bot: Bot, member: Member): Promise<Message> {
  const { message } = await accepted(member.command(member.guild.general, "sheet"));
  await bot.discord.until(() => message.buttons.includes("Refresh"));
  return message;
}

export async function taps(): Promise<void> {
  const bot = await populated(1);
  const [{ gm, players }] = bot.servers;
  const [player = gm] = players;
  const sheet = await sheetOf(bot, player);
  const acts = [() => player.press(sheet, "Refresh"), roll];
  for (const act of acts) await latencies(bot, act, 500);
  const [tapMs = 0, rollMs] = await medians(acts, 10, (act) => latencies(bot, act, 50));
  report("A tap within a screen, against `/roll`", "ms", { atMost: 3 }, tapMs, rollMs);
}

interface Cost {
  requests: number;
  ms: number;
}

/** Four armed heroes against a boss and four mooks, of whom none can fall. */
async function startFight({ servers: [{ guild, gm, players }] }: Bot): Promise<Channel> {
  const type = (member: Member, line: string, values: Parameters<Member["command"]>[2]): Promise<unknown> =>
    accepted(member.command(guild.threads[0] ?? guild.general, line, values));
  for (const player of players) {
    await type(player, "item add", { name: "Mail", armor: 50, bonus: 0 });
    await type(player, "item add", { name: "Sword", trait: "Might", harm: "edged" });
  }
  await type(gm, "encounter start", { name: "The crypt" });
  await type(gm, "encounter join", { as: "everyone" });
  await type(gm, "encounter add", { npc: "Wight", pool: 5, health: 500 });
  await type(gm, "encounter add", { npc: "Ghoul", pool: 2, health: 500, count: 4 });
  return guild.threads[0] ?? guild.general;
}

async function costsIn(bot: Bot): Promise<Map<string, Cost>> {
  const { discord } = bot;
  const [server] = bot.servers;
  const { gm, players } = server;
  const [player = gm] = players;
  const thread = await startFight(bot);
  const sheet = await sheetOf(bot, player);
  await sleep(1000);
  Object.assign(discord.settings, { record: true, roundTripMs: ROUND_TRIP_MS, rateLimits: true });

  const board = (): Message | undefined => discord.messages(thread).findLast(({ buttons }) => buttons.includes("More"));
  /** Each member taps the moment that the board shows the last tap. */
  const tap = async (member: Member, way: "press" | "pick", label: string): Promise<void> => {
    const shown = await discord.until(board);
    const { text } = shown;
    await accepted(member[way](shown, label));
    await discord.until(() => board()?.text !== text);
  };
  const costOf = async (times: number, play: () => Promise<unknown>): Promise<Cost> => {
    const before = discord.requests.length;
    const waits: number[] = [];
    while (waits.length < times) {
      const began = performance.now();
      await play();
      waits.push(performance.now() - began);
    }
    await sleep(REST_MS);
    return { ms: median(waits), requests: (discord.requests.length - before) / times };
  };
  const freshRound = async (): Promise<void> => {
    for (const hero of players) await tap(hero, "pick", "Wight");
    await tap(gm, "pick", "Spread over the heroes");
    for (const member of [...players, gm]) await tap(member, "press", "Roll");
    await tap(gm, "press", "Resolve");
  };
  const repeatedRound = async (): Promise<void> => {
    for (const member of [...players, gm]) await tap(member, "press", "Again");
    await tap(gm, "press", "Resolve");
  };
  return new Map([
    ["A roll", await costOf(9, () => accepted(roll(player, server)))],
    ["A tap within a screen", await costOf(9, () => accepted(player.press(sheet, "Refresh")))],
    ["A group round of 11 taps", await costOf(1, freshRound)],
    ["A repeated round of 6 taps", await costOf(1, repeatedRound)],
  ]);
}

export async function distance(): Promise<void> {
  for (const [name, { requests, ms }] of await costsIn(await Bot.started("sixfold"))) {
    report(`${name}: requests to Discord`, "requests", undefined, requests);
    report(`${name}: waiting, at a ${ROUND_TRIP_MS} ms round trip`, "ms", undefined, ms);
  }
}
