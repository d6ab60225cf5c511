// The floor: a discord.js bot that makes one durable SQLite write and answers with a constant.
// It is plain JavaScript, so that no compiler counts towards its start-up or memory.
import Sqlite from "better-sqlite3";
import { Client, Events, GatewayIntentBits } from "discord.js";

const db = new Sqlite(process.env.DATABASE_PATH);
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("CREATE TABLE IF NOT EXISTS rolls (interaction TEXT)");
const write = db.prepare("INSERT INTO rolls VALUES (?)");

const rest = { api: process.env.DISCORD_API_URL };
const client = new Client({ intents: [GatewayIntentBits.Guilds], shards: "auto", rest });
client.on(Events.InteractionCreate, (interaction) => {
  write.run(interaction.id);
  interaction.reply("3 successes");
});
client.once(Events.ClientReady, async ({ application }) => {
  const trait = { type: 3, name: "trait", description: "Ignored" };
  await application.commands.set([{ name: "roll", description: "Roll", options: [trait] }]);
  console.log("The floor is ready");
});
await client.login(process.env.DISCORD_TOKEN);
