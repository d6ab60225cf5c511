/** What the fault tests share: a patient server, a change that can be counted, and a look inside the database. */
import Sqlite from "better-sqlite3";
import { expect } from "vitest";
import type { Answer, Channel, Settings } from "../standin/index.js";
import { server, type TestServer } from "../support/server.js";

/** Only a fault that a test arranges may make an answer late, however busy the machine is. */
export const PATIENT: Partial<Settings> = { deadlineMs: 50_000, timeoutMs: 50_000 };

export const CALLBACK = "/interactions/:id/:token/callback";
export const FOLLOW_UP = "/webhooks/:id/:token";
export const ORIGINAL = "/webhooks/:id/:token/messages/@original";
export const SEND = "/channels/:id/messages";
export const EDIT = "/channels/:id/messages/:id";

/** discord.js makes a request four times before it gives up on a 5xx. */
export const OUTAGE = { status: 503, times: 4 };

export const INTERNAL_ERROR = "Something went wrong on my side";

export function column<T = string>(database: string, sql: string, ...values: unknown[]): T[] {
  const db = new Sqlite(database, { readonly: true });
  try {
    return db
      .prepare<unknown[], T>(sql)
      .pluck()
      .all(...values);
  } finally {
    db.close();
  }
}

export function expectSound(database: string): void {
  expect(column(database, "PRAGMA integrity_check")).toEqual(["ok"]);
  expect(column(database, "PRAGMA foreign_key_check")).toEqual([]);
  const gaps = "SELECT campaign_id FROM entries GROUP BY guild_id, campaign_id HAVING count(*) != max(number)";
  expect(column(database, gaps)).toEqual([]);
}

/** A server where Ada has a character. `pickUp` adds a coin to her pack, so `coins` is how often it took effect. */
export async function party() {
  const at = await server(PATIENT);
  const { guild, gm, discord } = at;
  const ada = guild.addMember("Ada");
  await at.done(ada.command(guild.general, "character create", { name: "Ada" }));
  return {
    at,
    ada,
    gm,
    guild,
    discord,
    general: guild.general,
    pickUp: (how = {}): Promise<Answer> => ada.command(guild.general, "item add", { name: "Coin", weight: 0 }, how),
    coins: () => coinsOf(at.database, "Ada"),
    said: (words: string, channel: Channel = guild.general) =>
      discord.messages(channel).filter(({ text }) => text.includes(words)),
  };
}

export function coinsOf(database: string, name: string): number {
  const sql = "SELECT coalesce(doc ->> '$.items[0].quantity', 0) FROM characters WHERE name = ?";
  return column<number>(database, sql, name)[0] ?? expect.unreachable(`${name} is not stored`);
}

/** For an interaction that will never be answered: waits until the bot has done all that it can. */
export async function unanswered(at: TestServer, acting: Promise<Answer>, begun: () => unknown): Promise<void> {
  acting.catch(() => {});
  await at.discord.until(begun);
  await at.idle();
}

export const errorsLogged = (at: TestServer): string[] => at.logged.filter((line) => JSON.parse(line).level >= 50);
