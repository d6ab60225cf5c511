import { expect, it } from "vitest";
import { server } from "./support/server.js";

it("rolls, frightens, opens a board, and has all of it after a restart", async () => {
  const at = await server();
  const { gm, guild, discord } = at;
  expect(discord.gateway.identifies.map(({ intents }) => intents)).toEqual([1]);

  const rolled = await at.done(gm.command(guild.general, "roll", { pool: 5 }));
  expect(rolled.message.content).toMatch(/\d+ success(es)?[\s\S]*Pool 5 → 5 dice/);
  expect(rolled.message.ephemeral).toBe(false);

  // With no dice of their own against eight, they give way within a few tries.
  let feared = "";
  while (!feared.includes("Fear 0 → 2")) {
    feared = (await at.done(gm.command(guild.general, "fear", { intensity: "horrific", endurance: 0 }))).text;
  }
  await at.done(gm.command(guild.general, "encounter start", { name: "The Crypt" }));
  const [thread = expect.unreachable()] = guild.threads;
  const [board = expect.unreachable()] = discord.messages(thread);
  expect(board.pinned).toBe(true);

  await at.restart();
  expect((await at.done(gm.command(guild.general, "roll", { pool: 5 }))).text).toContain(
    "Pool 5 · Anxiety −1 → 4 dice",
  );
  await at.done(gm.press(board, "Join"));
  expect(board.text).toContain("Fear 2");
  expect(discord.requests.filter(({ method, path }) => method === "PUT" && path.endsWith("/commands"))).toHaveLength(1);
});
