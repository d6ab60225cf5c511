import { describe, expect, it } from "vitest";
import type { Awaited } from "../../src/engine/feature.js";
import type { Channel } from "../standin/index.js";
import { isBoard } from "../support/server.js";
import { EDIT, errorsLogged, OUTAGE, party, SEND } from "./support.js";

async function table() {
  const made = await party();
  const { at, discord, guild, gm, general } = made;
  const everything = () => [...guild.channels, ...guild.threads].flatMap((channel) => discord.messages(channel));
  const boards = () => everything().filter((one) => isBoard(one) && one.text.startsWith("### Fray"));
  const board = () => boards().at(-1) ?? expect.unreachable("There is no board");
  let goals = 0;
  return {
    ...made,
    boards,
    board,
    warnings: () => everything().filter(({ content }) => content.startsWith("⚠️")),
    start: (options = {}, channel: Channel = general) =>
      at.done(gm.command(channel, "encounter start", { name: "Fray", ...options })),
    /** Something that the board must show: Gate at 1 of 99, then at 2. */
    change: (channel: Channel = general) =>
      at.done(gm.command(channel, "encounter goal", { name: "Gate", need: 99, progress: ++goals })),
    /** Plays a round from the buttons of `/encounter show`, which need no board. */
    async expectPlayable(channel: Channel = general) {
      const show = async () => (await at.done(gm.command(channel, "encounter show"))).message;
      await at.done(gm.command(channel, "encounter join", { as: "Ada" }));
      await at.done(gm.command(channel, "encounter declare", { action: "task", as: "Ada", pool: 3, goal: "Door" }));
      await at.done(gm.press(await show(), "Roll for the rest"));
      await at.done(gm.press(await show(), "Resolve"));
      expect((await show()).text).toContain("Round 2");
      expect(errorsLogged(at)).toEqual([]);
    },
  };
}

type Context = Awaited<ReturnType<typeof table>>;

async function expectToldOnce(t: Context, words: string, channel?: Channel) {
  await t.expectPlayable(channel);
  expect(t.warnings().map(({ text, pings }) => [text, pings])).toEqual([[expect.stringContaining(words), [t.gm.id]]]);
}

describe("a board", () => {
  it("is posted and pinned again each time that it is deleted", async () => {
    const t = await table();
    await t.start();
    for (const shown of ["1 of 99", "2 of 99"]) {
      t.board().delete();
      await t.change();
      expect([t.board().text, t.board().pinned]).toEqual([expect.stringContaining(shown), true]);
    }
    await expectToldOnce(t, "board was deleted");
    expect(t.boards()).toHaveLength(1);
  });

  it.each([
    ["a 429", { retryAfter: 0.05, times: 2 }],
    ["a global 429", { retryAfter: 0.05, global: true }],
    ["too many edits to an old message", { code: 30046 }],
    ["a 500", { status: 500 }],
  ])("shows the change after %s, with no warning", async (_, failure) => {
    const t = await table();
    await t.start();
    const fault = t.discord.fail("PATCH", EDIT, failure);
    await t.change();
    expect(fault.hits).toBeGreaterThan(0);
    expect([t.board().text, t.boards().length, t.warnings()]).toEqual([expect.stringContaining("1 of 99"), 1, []]);
  });

  it("catches up at the first change after an outage", async () => {
    const t = await table();
    await t.start();
    t.discord.fail("PATCH", EDIT, OUTAGE);
    await t.change();
    expect(t.board().text).not.toContain("Gate");
    await t.change();
    expect([t.board().text, t.boards().length, t.warnings()]).toEqual([expect.stringContaining("2 of 99"), 1, []]);
  });

  it("holds up no reply while an edit is stuck, and then takes one edit to catch up", async () => {
    const t = await table();
    await t.start();
    const stuck = t.discord.hang("PATCH", EDIT);
    for (let progress = 1; progress <= 10; progress++) {
      await t.gm.command(t.general, "encounter goal", { name: "Gate", need: 99, progress });
    }
    await t.gm.command(t.general, "help");
    stuck.clear();
    await t.at.idle();
    expect(t.board().text).toContain("10 of 99");
    expect(t.board().edits).toBeLessThanOrEqual(3);
  });

  it("is posted once when the connection is cut after Discord took it", async () => {
    const t = await table();
    const cut = t.discord.dropAfter("POST", SEND);
    await t.start();
    await t.change();
    expect([cut.hits, t.boards().length, t.board().pinned]).toEqual([1, 1, true]);
  });
});

describe("a change that is made elsewhere", () => {
  async function joined(options = {}) {
    const t = await table();
    await t.start(options);
    await t.at.done(t.gm.command(t.board().channel, "encounter join", { as: "Ada" }));
    return t;
  }

  it("takes a forgotten member's character off the board", async () => {
    const t = await joined();
    expect(t.board().text).toContain("Ada");
    const asked = await t.at.done(t.ada.command(t.general, "privacy forget"));
    await t.at.done(t.ada.press(asked.message, "Forget me"));
    expect(t.board().text).not.toContain("Ada");
  });

  it("stops the board waiting on a call that was undone", async () => {
    const t = await joined({ combat: "initiative" });
    await t.at.done(t.gm.command(t.board().channel, "gm call", { trait: "Sage" }));
    expect(t.board().text).toContain("waiting on Ada");
    await t.at.done(t.gm.command(t.general, "undo"));
    expect(t.board().text).not.toContain("waiting on Ada");
  });

  it("takes off an effect that ran out in another encounter", async () => {
    const t = await joined();
    await t.start({ name: "Duel", combat: "initiative" });
    const duel = t.guild.threads.at(-1) ?? expect.unreachable();
    await t.at.done(t.gm.command(duel, "encounter join", { as: "Ada" }));
    await t.at.done(t.gm.command(duel, "encounter next"));
    await t.at.done(t.gm.command(duel, "effect add", { name: "Tired", target: "Ada", modifier: -1, rounds: 1 }));
    expect(t.board().text).toContain("Tired");
    await t.at.done(t.gm.command(duel, "encounter next"));
    expect(t.board().text).not.toContain("Tired");
  });
});

describe("its thread", () => {
  it("is reopened if it was archived", async () => {
    const t = await table();
    await t.start();
    const { channel } = t.board();
    channel.archive();
    await t.change();
    expect([channel.archived, t.board().text, t.warnings()]).toEqual([false, expect.stringContaining("1 of 99"), []]);
  });

  it("has its board closed though it was archived before the end", async () => {
    const t = await table();
    await t.start();
    const board = t.board();
    board.channel.archive();
    await t.at.done(t.gm.command(t.general, "encounter end"));
    expect([board.buttons, board.pinned, board.channel.archived]).toEqual([[], false, true]);
  });

  it.each([
    ["deleted", (thread: Channel) => thread.delete()],
    [
      "locked against the bot",
      (thread: Channel) => {
        thread.guild?.revoke("ManageThreads");
        thread.lock();
        thread.archive();
      },
    ],
  ])("is replaced if it was %s", async (_, harm) => {
    const t = await table();
    await t.start();
    const old = t.board().channel;
    harm(old);
    await t.change();
    const { channel, pinned, text } = t.board();
    expect([channel === old, channel.isThread, pinned]).toEqual([false, true, true]);
    expect(text).toContain("1 of 99");
    await expectToldOnce(t, `play goes on in <#${channel.id}>`, channel);
  });

  it("stays locked, with its board kept up, where the bot may manage threads", async () => {
    const t = await table();
    await t.start();
    const { channel } = t.board();
    channel.lock();
    channel.archive();
    await t.expectPlayable();
    expect([channel.locked, t.board().text]).toEqual([true, expect.stringContaining("Round 2")]);
  });

  it("gives way to the parent channel if no other can be opened", async () => {
    const t = await table();
    await t.start();
    t.guild.revoke("CreatePublicThreads");
    t.board().channel.delete();
    await t.change();
    expect(t.board().channel).toBe(t.general);
    await expectToldOnce(t, `play goes on in <#${t.general.id}>`);
  });

  it.each([
    ["was the table's own", (t: Context) => t.general.addThread("Side room")],
    ["went with its parent", (t: Context) => t.guild.addChannel("crypt")],
  ])("is not needed for play, if it %s and was deleted", async (_, place) => {
    const t = await table();
    const channel = place(t);
    await t.start({}, channel);
    channel.delete();
    await t.change();
    await expectToldOnce(t, "/encounter show has the board");
  });
});

describe("a missing permission", () => {
  it("to pin is named once, across a restart too", async () => {
    const t = await table();
    t.guild.revoke("PinMessages");
    await t.start();
    await t.at.restart();
    await expectToldOnce(t, "Pin Messages");
    expect([t.board().pinned, t.board().text]).toEqual([false, expect.stringContaining("Round 2")]);
  });

  it("to open threads puts the board in the channel", async () => {
    const t = await table();
    t.guild.revoke("CreatePublicThreads");
    expect((await t.start()).text).toContain("Give me Create Public Threads");
    await t.expectPlayable();
    expect([t.board().channel === t.general, t.said("Create Public Threads").length]).toEqual([true, 1]);
  });

  it("to send in threads is named once, and the board comes when it is given", async () => {
    const t = await table();
    t.guild.revoke("SendMessagesInThreads");
    await t.start();
    await expectToldOnce(t, "could not post the board");
    expect(t.boards()).toEqual([]);
    t.guild.grant("SendMessagesInThreads");
    await t.change();
    expect([t.board().pinned, t.board().text]).toEqual([true, expect.stringContaining("Round 2")]);
  });

  it("to embed links is not missed", async () => {
    const t = await table();
    t.guild.revoke("EmbedLinks");
    await t.start();
    await t.expectPlayable();
    expect([t.board().text, t.warnings()]).toEqual([expect.stringContaining("Round 2"), []]);
  });

  it("to see the channel is named once", async () => {
    const t = await table();
    await t.start();
    t.guild.revoke("ViewChannel");
    await expectToldOnce(t, "View Channel");
  });

  it("to send in the parent channel leaves the summary with the GM", async () => {
    const t = await table();
    await t.start();
    t.guild.revoke("SendMessages");
    expect((await t.at.done(t.gm.command(t.board().channel, "encounter end"))).text).toContain("is over, after");
  });

  it("to archive is named at the end", async () => {
    const t = await table();
    t.guild.revoke("ManageThreads");
    await t.start();
    const board = t.board();
    await t.at.done(t.gm.command(board.channel, "encounter end"));
    expect(board.buttons).toEqual([]);
    expect(t.warnings().map(({ content }) => content)).toEqual([expect.stringContaining("Manage Threads")]);
  });
});

describe("the cause of a refusal", () => {
  const THREADS = "/channels/:id/threads";
  const PIN = "/channels/:id/messages/pins/:id";

  it.each<[string, (t: Context) => unknown, object?]>([
    ["me View Channels in", (t) => t.general.revoke("ViewChannel")],
    ["as many active threads", (t) => t.discord.fail("POST", THREADS, { code: 160006 })],
    ["AutoMod", (t) => t.discord.fail("POST", THREADS, { code: 200001 })],
    ["HTTP 503", (t) => t.discord.fail("POST", THREADS, OUTAGE)],
    ["me Create Private Threads in", (t) => t.general.revoke("CreatePrivateThreads"), { private: true }],
    ["as many active threads", (t) => t.discord.fail("POST", THREADS, { code: 160006 }), { private: true }],
  ])("to open a thread is named: %s", async (cause, arrange, options) => {
    const t = await table();
    arrange(t);
    const { text } = await t.start(options);
    expect(text).toMatch(new RegExp(`could not open a.*${cause}`));
    expect(text).not.toContain("Create Public Threads");
  });

  it("to open a private thread in an announcement channel is that it has none", async () => {
    const t = await table();
    const { text } = await t.start({ private: true }, t.guild.addChannel("news", { type: "announcement" }));
    expect(text).toContain("An announcement channel has no private threads");
  });

  it("to do anything in a server without the bot is that it was never invited", async () => {
    const t = await table();
    const guild = t.discord.addGuild("Inn", { withoutBot: true });
    const gm = guild.addMember("GM", { manageServer: true });
    const { text } = await t.at.done(gm.command(guild.general, "encounter start", { name: "Fray" }));
    expect(text).toMatch(/a thread.*not a member of this server[\s\S]*post the board.*not a member of this server/);
  });

  it.each<[string, (t: Context) => Channel | undefined]>([
    ["voice channel's chat has no pins", (t) => t.guild.addChannel("Voice", { type: "voice" })],
    ["250 pins", (t) => void t.discord.fail("PUT", PIN, { code: 30003 })],
    ["HTTP 503", (t) => void t.discord.fail("PUT", PIN, OUTAGE)],
  ])("to pin is named: %s", async (cause, arrange) => {
    const t = await table();
    await t.start({}, arrange(t));
    expect(t.warnings().map(({ content }) => content)).toEqual([expect.stringContaining(cause)]);
    expect(t.warnings()[0]?.content).not.toContain("Pin Messages");
  });

  it("to archive is two-factor authentication, where the server asks for it", async () => {
    const t = await table();
    t.guild.requiresTwoFactor = true;
    await t.start();
    await t.at.done(t.gm.command(t.board().channel, "encounter end"));
    expect(t.warnings().map(({ content }) => content)).toEqual([expect.stringContaining("two-factor")]);
  });
});

describe("a private encounter", () => {
  async function withGmRole(mentionable: boolean) {
    const t = await table();
    const role = Object.assign(t.guild.addRole("Keepers"), { mentionable });
    await t.at.done(t.gm.command(t.general, "campaign gm add", { member: t.gm }));
    await t.at.done(t.gm.command(t.general, "campaign gm add", { role }));
    return { ...t, role, keeper: t.guild.addMember("Keeper", { roles: [role] }) };
  }

  it("brings in the GMs by role, with one mention for each thread that it has", async () => {
    const t = await withGmRole(true);
    await t.start({ private: true });
    await t.at.restart();
    for (const _ of ["first thread", "second"]) {
      await t.change();
      const { channel } = t.board();
      expect([t.keeper.canSee(channel), t.ada.canSee(channel)]).toEqual([true, false]);
      expect(t.said(`<@&${t.role.id}>`, channel)).toHaveLength(1);
      channel.delete();
    }
  });

  it.each([
    ["may not be mentioned", false],
    ["has a member who cannot see the channel", true],
  ])("tells the GM of a role that %s, and lets its GMs in when they ask", async (_, mentionable) => {
    const t = await withGmRole(mentionable);
    t.general.hiddenFrom.add(t.keeper.id);
    await t.start({ private: true });
    const { channel } = t.board();
    await t.change();
    expect(t.warnings().map(({ content }) => content)).toEqual([
      expect.stringMatching(`could not add everyone in <@&${t.role.id}>`),
    ]);
    t.general.hiddenFrom.clear();
    expect(t.keeper.canSee(channel)).toBe(false);
    await t.at.done(t.keeper.command(t.general, "encounter show"));
    expect(t.keeper.canSee(channel)).toBe(true);
  });

  it("adds everyone after a member who is refused, and tells the GM once who and why", async () => {
    const t = await table();
    const [bo, cy] = [t.guild.addMember("Bo"), t.guild.addMember("Cy")];
    for (const one of [bo, cy])
      await t.at.done(one.command(t.general, "character create", { name: one.user.username }));
    t.general.hiddenFrom.add(t.ada.id);
    t.guild.members.delete(bo.id);
    await t.start({ private: true });
    const { channel } = t.board();
    await t.at.done(t.gm.command(channel, "encounter join", { as: "Ada, Bo, Cy" }));
    await t.change(channel);
    expect(cy.canSee(channel)).toBe(true);
    expect(t.warnings().map(({ content, pings, channel }) => [content, pings, channel.isPrivate])).toEqual([
      [expect.stringMatching(`${t.ada.id}.*cannot see.*\n.*${bo.id}.*not in this server`), [t.gm.id], true],
    ]);
  });

  it("is warned of only in its own thread", async () => {
    const t = await table();
    t.guild.revoke("PinMessages");
    await t.start({ private: true });
    expect(t.warnings().map(({ channel }) => channel.isPrivate)).toEqual([true]);
    expect(
      t.discord
        .messages(t.general, t.ada)
        .map(({ text }) => text)
        .join(),
    ).not.toMatch(/Fray|board/);
  });

  it("never moves into the open, and gets a new thread once it may", async () => {
    const t = await table();
    await t.start({ private: true });
    await t.at.done(t.gm.command(t.general, "encounter join", { as: "Ada" }));
    t.guild.revoke("CreatePrivateThreads");
    t.board().channel.delete();
    await t.change();
    await t.change();
    expect(t.warnings().map(({ content }) => content)).toEqual([expect.stringContaining("Create Private Threads")]);
    const seen = t.discord.messages(t.general, t.guild.addMember("Bo")).map(({ text }) => text);
    expect(seen.join()).not.toMatch(/Fray|Gate/);

    t.guild.grant("CreatePrivateThreads");
    await t.at.done(t.gm.command(t.general, "encounter show"));
    const { channel, text } = t.board();
    expect([channel.isPrivate, t.ada.canSee(channel), text]).toEqual([true, true, expect.stringContaining("2 of 99")]);
  });

  it("gives its summary to the GM alone if it was imported and never had a thread", async () => {
    const t = await table();
    await t.start({ private: true });
    const [file] = (await t.at.done(t.gm.command(t.general, "campaign export"))).message.files;
    const inn = t.guild.addChannel("inn");
    await t.at.done(t.gm.command(inn, "campaign import", { file }));
    await t.at.done(t.gm.command(inn, "encounter end"));
    expect(t.said("is over, after", inn).map(({ ephemeral }) => ephemeral)).toEqual([true]);
  });

  it("lets in a player whom it failed to add before", async () => {
    const t = await table();
    await t.start({ private: true });
    const { channel } = t.board();
    t.discord.fail("PUT", `/channels/:id/thread-members/${t.ada.id}`, OUTAGE);
    await t.at.done(t.gm.command(channel, "encounter join", { as: "Ada" }));
    expect(t.ada.canSee(channel)).toBe(false);
    await t.change(channel);
    expect(t.ada.canSee(channel)).toBe(true);
  });
});
