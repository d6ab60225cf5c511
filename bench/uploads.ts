/** The bot's peak memory during uploads, in the shapes that cost most. */
import { Bot } from "./bots.js";
import {
  bestiary,
  calledCampaign,
  character,
  denseCampaign,
  filled,
  json,
  ladenCampaign,
  sparseCampaign,
} from "./files.js";
import { attempt, report } from "./measures.js";
import { times } from "./stored.js";
import { typist } from "./waits.js";

const TARGET = { under: 400 };
const REFUSED = /⚠️ (That|Row)/;
const IMPORTED = /is imported|gains/;
const EITHER = /is imported|⚠️ That/;

const list = (entry: string): string => `[${filled(`${entry},`)}${entry}]`;
const modifiers = `{"name":"Cut","location":"arms","days":1,"modifiers":[${times(10, () => '{"dice":0}')}]}`;
const denseSheet = (): string => character(`"injuries":[${times(26_000, () => modifiers)}]`);
/** Each entry has its own set of keys, and so its own layout in memory. */
const layouts = (): string => `[${times(190_000, (at) => `{"a${at % 900}":0,"a${Math.floor(at / 900)}":0}`)}]`;

const UPLOADS: [what: string, line: string, content: () => string, expected: RegExp][] = [
  ["a name of 10 MB", "character import", () => character(`"nemesis":"${filled("a ")}a"`), REFUSED],
  ["10 million brackets", "character import", () => filled("["), REFUSED],
  ["a million faults", "character import", () => character(`"injuries":[${Array(990_000).fill(0)}]`), REFUSED],
  ["3 million empty entries", "campaign tables", () => json("tables", `"injuries":${list("{}")}`), REFUSED],
  ["190,000 unlike entries", "campaign tables", () => json("tables", `"injuries":${layouts()}`), REFUSED],
  ["a sheet of 260,000 modifiers", "character import", denseSheet, EITHER],
  ["a campaign of 300,000 bare items", "campaign import", sparseCampaign, EITHER],
  ["10 million commas", "npc import", () => `name\n${filled(",")}`, REFUSED],
  ["1,000 NPCs with long notes", "npc import", () => bestiary("n".repeat(10_000)), IMPORTED],
  ["a campaign of laden characters", "campaign import", ladenCampaign, IMPORTED],
  ["a campaign of modifiers", "campaign import", denseCampaign, IMPORTED],
  ["a campaign with 3,000 open calls", "campaign import", calledCampaign, IMPORTED],
];

export async function uploads(): Promise<void> {
  const bot = await Bot.started("sixfold", UPLOADS.length);
  for (const [at, [what, line, content, expected]] of UPLOADS.entries()) {
    const type = typist((bot.servers[at] ?? bot.servers[0]).gm);
    await attempt(`Peak memory with ${what}`, async () => {
      await bot.restart();
      // A bot that is in use has the drawing library loaded too.
      await type("odds", { pool: 5 }, /at least 1/i);
      const before = bot.peakMb;
      const { text } = await type(line, { file: { name: "upload", data: content() } }, expected);
      const outcome = REFUSED.test(text) ? "refusing" : "importing";
      report(`Peak memory, ${outcome} ${what}`, "MB", TARGET, bot.peakMb, before);
    });
  }
  const crowded = "Peak memory with 20 members' sheets of 260,000 modifiers at once";
  await attempt(crowded, async () => {
    await bot.restart();
    const before = bot.peakMb;
    const file = { name: "upload", data: Buffer.from(denseSheet()) };
    const members = times(20, (at) => bot.servers[0].guild.addMember(`Member ${at}`));
    await Promise.all(members.map((member) => typist(member)("character import", { file }, EITHER)));
    report(crowded, "MB", TARGET, bot.peakMb, before);
  });
}
