/** Databases and files as the first release wrote them. Every release opens those, so any checkout can be measured. */
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Member } from "../test/standin/index.js";
import type { Server } from "./bots.js";

const read = (path: string): string => readFileSync(join(import.meta.dirname, "..", path), "utf8");

export const releasedCampaign = JSON.parse(read("test/released/version-1/campaign.json"));

export const times = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at));

export const injuries = (count: number, modifier: object): object[] =>
  Array(count).fill({ name: "Deep Cut", modifiers: Array(10).fill(modifier), location: "arms", days: 8 });

/** Its id is its name, in lower case. */
export function sheet(name: string, playerId: string, details: object = {}): { id: string } {
  const id = name.toLowerCase().replaceAll(" ", "");
  return { ...releasedCampaign.characters[0], id, name, playerId, injuries: [], ...details };
}

export const call = (at: number, characterId: string): object => ({
  id: `call${at.toString(36)}`,
  revision: 0,
  day: 1,
  waitingOn: [characterId],
  kind: "call",
  attempt: { trait: "Sage" },
});

export interface Contents {
  characters?: object[];
  prompts?: object[];
  /** So many rolls by one member, whose character is Ada. */
  log?: { by: Member; rolls: number };
}

export function store(database: string, servers: [Server, Contents][]): void {
  const db = new Sqlite(database);
  db.exec(`PRAGMA journal_mode = OFF; BEGIN; ${read("migrations/001-tables.sql")}; PRAGMA user_version = 1`);
  for (const [server, { characters = [], prompts = [], log }] of servers) {
    const keys = `'${server.guild.id}', 'campaign'`;
    db.prepare("INSERT INTO guilds VALUES (?, NULL)").run(server.guild.id);
    const campaigns = [{ ...releasedCampaign.campaign, id: "campaign", channels: {} }];
    for (const [table, documents] of Object.entries({ campaigns, characters, prompts })) {
      const insert = db.prepare(`INSERT INTO ${table} (guild_id, campaign_id, doc) VALUES (${keys}, ?)`);
      for (const document of documents) insert.run(JSON.stringify(document));
    }
    if (!log) continue;
    const seed = randomBytes(32).toString("hex");
    db.prepare(`INSERT INTO seeds VALUES (${keys}, 'open', 1, ?, 1, 1, ?, 0)`).run(seed, log.rolls + 1);
    const entry = db.prepare(`INSERT INTO entries (guild_id, campaign_id, number, interaction_id, member_id, doc)
      VALUES (${keys}, ?, ?, ?, ?)`);
    const subject = db.prepare(`INSERT INTO entry_subjects VALUES (${keys}, 'ada', ?)`);
    for (let number = 1; number <= log.rolls; number++) {
      entry.run(number, String(10n ** 18n + BigInt(number)), log.by.id, JSON.stringify(rolled(server, log.by, number)));
      subject.run(number);
    }
  }
  db.exec("COMMIT").close();
}

function rolled({ guild }: Server, { id: playerId }: Member, number: number): object {
  const faces = [5, 5, 1, 2, 3, 4, 1];
  const roll = { waves: [faces], successes: 2, successOn: 5, explodes: true };
  const line = [{ id: "ada", name: "Ada", playerId }, " rolls Swiftness: ", { strong: "2 successes" }, "."];
  return {
    version: 1,
    at: Date.now(),
    memberName: "Ada",
    channelId: guild.general.id,
    asGm: false,
    beats: [{ line, topic: "roll", thrown: [{ playerId, sum: "Swiftness 7 → 7 dice", roll }] }],
    draws: [{ stream: "open", number, faces }],
    undo: "strikes",
  };
}
