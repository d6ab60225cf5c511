/** The evening in test/released/version-1/evening: the first release's database, and the server as that release left it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished } from "vitest";
import { MIGRATIONS } from "../../src/store/migrations.js";
import type { Answer, Channel, Member } from "../standin/index.js";
import { Message } from "../standin/message.js";
import { released, releasedJson } from "./released.js";
import { stoppedServer } from "./server.js";

export async function evening() {
  const was = releasedJson("version-1/evening/server.json");
  const at = await stoppedServer();
  const db = new Sqlite(at.database);
  onTestFinished(() => void db.close());
  db.exec(
    `BEGIN; ${readFileSync(join(MIGRATIONS, "001-tables.sql"), "utf8")} ${released("version-1/evening/rows.sql")} COMMIT`,
  );

  const guild = at.discord.addGuild("The Drowned Bell", { id: was.id });
  const members: Record<string, Member> = {};
  for (const { name, ...options } of was.members) members[name] = guild.addMember(name, options);
  const hall = guild.addChannel(was.channel.name, { id: was.channel.id });
  const channels: Record<string, Channel> = { [hall.name]: hall };
  for (const { name, archived, ...thread } of was.threads) {
    const joined = thread.members.map((member) => members[member]);
    channels[name] = hall.addThread(name, { ...thread, members: joined, ownerId: at.discord.applicationId });
    channels[name].archived = archived;
  }
  const messages: Record<string, Message> = {};
  for (const { id, channel, onlyFor, ...contents } of was.messages) {
    messages[id] = Object.assign(new Message(channels[channel], id), contents, { onlyFor: members[onlyFor] });
    channels[channel].history.set(id, messages[id]);
  }
  // Without their emoji the dice are shown as text, as they are in the records.
  at.discord.fail("GET", /emojis$/, { status: 403 });
  await at.start();
  await at.idle();
  at.logged.length = 0;

  const type = (name: string, line: string, values = {}, channel = hall) =>
    at.done(members[name].command(channel, line, values));
  const press = (name: string, message: Message, label: string) => at.done(members[name].press(message, label));

  return {
    at,
    db,
    guild,
    members,
    channels,
    type,
    press,
    /** Each page of /log, oldest first, and then the recap. */
    async readLog(name: string): Promise<string> {
      const { message } = await type(name, "log");
      const pages = [message.text];
      while (message.buttons.includes("Older")) pages.unshift((await press(name, message, "Older")).text);
      return [...pages, fileIn(await type(name, "log", { recap: true }))].join("\n\n");
    },
  };
}

export function fileIn({ messages }: Answer): string {
  return String((messages.flatMap(({ files }) => files)[0] ?? expect.unreachable("No file was sent")).data);
}
