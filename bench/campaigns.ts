/** What the measured databases hold. */
import Sqlite from "better-sqlite3";
import { FILING_BATCH } from "../src/store/log.js";
import { type Act, accepted, Bot, type Server } from "./bots.js";

const CHARACTERS_EACH = 5;
const ENTRIES = 400;
const COPIED = ["guilds", "campaigns", "characters", "prompts", "seeds", "entries", "entry_subjects", "before_images"];

export const roll: Act = (player, { guild }) => player.command(guild.general, "roll", { trait: "Swiftness" });

/** Plays until a server has 20 characters and 400 entries. Each active character has five items and an injury. */
export async function playIn(server: Server): Promise<void> {
  const { guild, gm, players } = server;
  let entries = 0;
  const act = (...[member, line, values]: [Server["gm"], string, Record<string, string | number>]) => {
    entries++;
    return accepted(member.command(guild.general, line, values));
  };
  for (const player of players) {
    const name = String(player.user.global_name);
    for (let count = CHARACTERS_EACH - 1; count >= 0; count--)
      await act(player, "character create", { name: `${name} ${count || ""}`, scores: "Swiftness 7, Might 5" });
    for (const item of ["Sword", "Rope", "Lantern", "Rations", "Cloak"])
      await act(player, "item add", { name: item, weight: 2 });
    await act(gm, "injury", { target: name, successes: 3, location: "torso", harm: "edged" });
  }
  while (entries < ENTRIES) for (const player of players) await act(player, "roll", { trait: "Swiftness" });
}

/** A bot in which every server holds a copy of one played campaign. */
export async function populated(servers: number, kind: "sixfold" | "earlier" = "sixfold"): Promise<Bot> {
  const bot = await Bot.started(kind, servers);
  const [first, ...others] = bot.servers;
  await playIn(first);
  await bot.stop();

  const db = new Sqlite(bot.database);
  db.exec("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000; BEGIN; CREATE TEMP TABLE others (other TEXT)");
  for (const { guild } of others) db.prepare("INSERT INTO others VALUES (?)").run(guild.id);
  for (const table of COPIED) {
    const columns = db
      .prepare<[string], string>("SELECT name FROM pragma_table_info(?) WHERE NOT (name = 'serial' AND pk = 1)")
      .pluck()
      .all(table);
    const changed: Record<string, string> = { guild_id: "other", interaction_id: "interaction_id || other" };
    // Row by row across the servers, as years of play would have mixed them.
    db.exec(`CREATE TEMP TABLE model AS SELECT * FROM ${table};
      INSERT INTO ${table} (${columns}) SELECT ${columns.map((name) => changed[name] ?? name)} FROM model CROSS JOIN others;
      DROP TABLE model`);
  }
  db.exec("COMMIT").close();
  await bot.start();
  return bot;
}

/** Has a server's first player roll, and copies that entry until the log is this long. So it is as the measured bot writes it. */
export async function lengthenLog(bot: Bot, server: Server, entries: number): Promise<void> {
  // The first roll also makes their sheet.
  for (const _ of [1, 2]) await accepted(roll(server.players[0] ?? server.gm, server));
  await bot.stop();
  const db = new Sqlite(bot.database);
  db.exec(`PRAGMA journal_mode = OFF; BEGIN;
    CREATE TEMP TABLE model AS SELECT * FROM entries ORDER BY serial DESC LIMIT 1;
    WITH RECURSIVE copies (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM copies, model WHERE number + n < ${entries})
    INSERT INTO entries (guild_id, campaign_id, number, interaction_id, member_id, readers, doc, subjects, last_open, last_secret)
    SELECT guild_id, campaign_id, number + n, interaction_id || '-' || n, member_id, readers,
      json_set(doc, '$.draws[0].number', last_open + n), subjects, last_open + n, last_secret FROM model, copies;
    INSERT OR IGNORE INTO entry_subjects SELECT guild_id, campaign_id, value, number FROM entries, json_each(subjects)
    WHERE guild_id = '${server.guild.id}' AND number <= ${entries - (entries % FILING_BATCH)};
    COMMIT`);
  db.close();
  await bot.start();
}

export function sizeOf({ database }: Bot): string {
  const db = new Sqlite(database);
  const count = (table: string): string =>
    Number(db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()).toLocaleString("en");
  const size = `servers ${count("guilds")}, characters ${count("characters")}, entries ${count("entries")}`;
  db.close();
  return size;
}
