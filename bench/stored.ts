/** Documents too large to type. They are written as the first release stored them, which any checkout upgrades at its start. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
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
}

export function store(database: string, servers: [Server, Contents][]): void {
  const db = new Sqlite(database);
  db.exec(`PRAGMA journal_mode = OFF; BEGIN; ${read("migrations/001-tables.sql")}; PRAGMA user_version = 1`);
  for (const [server, { characters = [], prompts = [] }] of servers) {
    const keys = `'${server.guild.id}', 'campaign'`;
    db.prepare("INSERT INTO guilds VALUES (?, NULL)").run(server.guild.id);
    const campaigns = [{ ...releasedCampaign.campaign, id: "campaign", channels: {} }];
    for (const [table, documents] of Object.entries({ campaigns, characters, prompts })) {
      const insert = db.prepare(`INSERT INTO ${table} (guild_id, campaign_id, doc) VALUES (${keys}, ?)`);
      for (const document of documents) insert.run(JSON.stringify(document));
    }
  }
  db.exec("COMMIT").close();
}
