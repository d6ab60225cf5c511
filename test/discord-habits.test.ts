/** What Discord does that is easily missed: what it sends back, what it refuses, and the commands that it keeps. */
import sharp from "sharp";
import { expect, it } from "vitest";
import { registerCommands, setUpRest } from "../src/host/discord/application.js";
import { CALLBACK, FOLLOW_UP, ORIGINAL, party, SEND } from "./faults/support.js";
import { stoppedServer } from "./support/server.js";

it("pins the board once it is given the permission", async () => {
  const { at, gm, guild, discord, general } = await party();
  guild.revoke("PinMessages");
  await at.done(gm.command(general, "encounter start", { name: "Crypt" }));
  const [thread] = guild.threads;
  const pins = () => discord.messages(thread).filter(({ pinned }) => pinned);
  expect(pins()).toHaveLength(0);
  guild.grant("PinMessages");
  await at.done(gm.command(thread, "encounter show"));
  expect(pins()).toHaveLength(1);
  const before = discord.requests.length;
  await at.done(gm.command(thread, "encounter show"));
  expect(discord.requests.slice(before).filter(({ path }) => path.includes("/pins/"))).toEqual([]);
});

it("hands back all of a form whose bytes are too many for a card", async () => {
  const { at, gm, general } = await party();
  const { modal } = await gm.command(general, "table create", { name: "Road" });
  const { messages } = await at.done(gm.submit(modal, { entries: `1-2 a\n2-6 ${"あ".repeat(3700)}` }));
  expect(String(messages.at(-1).files[0]?.data)).toContain("あ".repeat(3700));
});

it("takes a button off a card without turning its portrait into a link that expires", async () => {
  const { at, ada, general, discord } = await party();
  const data = await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  await at.done(ada.command(general, "character set", { portrait: { name: "me.png", data } }));
  const hasBoth = ({ buttons, components }) =>
    buttons.length > 0 && JSON.stringify(components).includes("attachment://");
  for (let tries = 0; tries < 50 && !discord.messages(general).some(hasBoth); tries++)
    await at.done(ada.command(general, "roll", { trait: "Swiftness", need: 6 }));
  const card = discord.messages(general).find(hasBoth);
  await at.done(ada.command(general, "roll", { pool: 1 }));
  await at.done(ada.press(card, card.buttons[0]));
  expect([card.buttons, JSON.stringify(card.components)]).toEqual([[], expect.stringContaining("attachment://")]);
});

it("registers a change to any field, and nothing when there is none", async () => {
  const { discord } = await stoppedServer();
  const rest = setUpRest(discord.token, discord.apiUrl);
  const changes = async (more) => {
    const options = [{ type: 3, name: "word", description: "A word", ...more }];
    const commands = [{ type: 1, name: "say", description: "Say it", options }];
    return (await registerCommands(rest, discord.applicationId, commands, undefined)).changed;
  };
  expect([await changes({}), await changes({ min_length: 2 }), await changes({ min_length: 2 })]).toEqual([
    true,
    true,
    false,
  ]);
});

it("leaves one set of commands when DISCORD_GUILD_ID is set, changed or removed", async () => {
  const at = await stoppedServer();
  const other = at.discord.addGuild();
  for (const id of [undefined, at.guild.id, other.id, undefined]) {
    await at.start({ DISCORD_GUILD_ID: id });
    await at.stop();
    const scopes = [undefined, at.guild, other].filter((guild) => at.discord.commands(guild).length > 0);
    expect(scopes.map((guild) => guild?.id)).toEqual([id]);
  }
});

it("binds a stage or a media channel, and a thread's parent in place of the thread", async () => {
  const { at, gm, guild, general } = await party();
  const [stage, media, text] = ["stage", "media", "text"].map((type) => guild.addChannel(type, { type }));
  for (const channel of [stage, media, text.addThread("aside")])
    await at.done(gm.command(general, "campaign channel add", { channel }));
  const listed = (await at.done(gm.command(general, "campaign list"))).text;
  expect(listed.match(/(?<=<#)\d+/g)).toEqual([stage.id, media.id, text.id]);
});

it.each([
  [{ status: 500, times: 4 }, "a fault of its own (HTTP 500)"],
  [{ code: 40005 }, "larger than Discord takes"],
])("names why a file was not attached, after %j", async (failure, cause) => {
  const { at, ada, general, discord } = await party();
  for (const [method, route] of [
    ["POST", CALLBACK],
    ["PATCH", ORIGINAL],
    ["POST", FOLLOW_UP],
  ])
    discord.fail(method, route, failure);
  const { text } = await at.done(ada.command(general, "character export"));
  expect(text).toContain(cause);
  expect(text).not.toContain("Attach Files");
});

it("tells a 404 that has no code from no answer", async () => {
  const { at, ada, general, discord } = await party();
  discord.fail("POST", SEND, { status: 404, bare: true });
  expect((await at.done(ada.command(general, "pause"))).text).toContain("HTTP 404");
});

it("shares a note once, however often the button is pressed", async () => {
  const { at, gm, ada, general, discord } = await party();
  const { message } = await at.done(gm.command(general, "note add", { title: "Key", text: "Under the mat" }));
  const shown = message.snapshot();
  await Promise.all([1, 2].map(() => at.done(gm.press(shown, "Share with everyone"))));
  expect(discord.messages(general, ada).filter(({ text }) => text.includes("Under the mat"))).toHaveLength(1);
});

it("sends nothing to a message whose id in a button is no id", async () => {
  const { at, gm, ada, general } = await party();
  const { message } = await at.done(gm.command(general, "gm call", { trait: "Might", target: "Ada" }));
  const forged = message.controls[0].custom_id.replace(/[^:]*$/, "1e99");
  expect((await at.done(ada.click(message, forged))).text).toContain("I no longer know that button");
});
