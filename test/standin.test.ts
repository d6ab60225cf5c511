// The stand-in itself, against a tiny discord.js bot whose one handler each test supplies.
import { once } from "node:events";
import { type BaseInteraction, Client, type ClientOptions, GatewayIntentBits, Routes } from "discord.js";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import {
  type Channel,
  commandFaults,
  type Guild,
  type Member,
  messageFaults,
  modalFaults,
  StandIn,
  schemaAvailable,
  suggestionFaults,
} from "./standin/index.js";
import { ROUTES } from "./standin/rest.js";
import { schemaFaults } from "./standin/schema.js";

const x = (length: number) => "x".repeat(length);
const many = <T>(length: number, make: (i: number) => T) => Array.from({ length }, (_, i) => make(i));
const say = (rest: object = { content: "Hello" }) => ({ allowed_mentions: { parse: [] }, ...rest });
const row = (...components: object[]) => ({ type: 1, components });
const button = (label: string, rest: object = {}) => ({ type: 2, style: 1, label, custom_id: label, ...rest });
const entries = (...labels: string[]) => labels.map((label) => ({ label, value: label.toLowerCase() }));
const menu = (options: object[], rest: object = {}) => ({ type: 3, custom_id: "menu", options, ...rest });
const rows = (...components: object[]) => say({ components });
const option = (name: string, type: number, rest: object = {}) => ({ name, description: name, type, ...rest });
const command = (name: string, ...options: object[]) => ({ name, description: "A command", options });
const field = (custom_id: string, rest: object = {}) => ({
  type: 18,
  label: `The ${custom_id}`,
  component: { type: 4, style: 1, custom_id, ...rest },
});
const form = (...components: object[]) => ({ custom_id: "form", title: "Edit", components });

const COMMANDS = [
  command("roll", option("pool", 4, { max_value: 100 }), option("trait", 3, { autocomplete: true })),
  command("give", option("who", 6), option("role", 8), option("where", 7), option("any", 9), option("file", 11)),
  {
    ...command("encounter", option("start", 1, { options: [option("name", 3, { required: true })] })),
    contexts: [0],
    default_member_permissions: "32",
  },
];

describe("limits", () => {
  it("pass what is just within them", () => {
    const embeds = [{ title: x(256), description: x(4096), footer: { text: x(1648) } }];
    const components = many(5, (i) => row(...many(5, (j) => button(x(80), { custom_id: `${i}${j}${x(98)}` }))));
    expect(messageFaults(say({ content: x(2000), embeds, components }))).toEqual([]);
    expect(modalFaults(form(...many(5, (i) => field(`f${i}`, { value: x(4000) }))))).toEqual([]);
    expect(suggestionFaults(many(25, () => ({ name: x(100), value: x(100) })))).toEqual([]);
    expect(commandFaults(COMMANDS)).toEqual([]);
  });

  it.each<[string, object]>([
    ["over 2000", say({ content: x(2001) })],
    ["is empty", say({ content: " " })],
    ["restrict mentions", { content: "Hello" }],
    ['unknown key "embed"', say({ content: "Hello", embed: {} })],
    ["in parse as well", { content: "Hello", allowed_mentions: { parse: ["users"], users: ["1"] } }],
    ["cannot be set", say({ content: "Hello", flags: 2 })],
    ["components V2", say({ content: "Hello", flags: 32768 })],
    ["over 6000", say({ embeds: many(2, () => ({ description: x(3001) })) })],
    ["over 1024", say({ embeds: [{ fields: [{ name: "a", value: x(1025) }] }] })],
    ["over 1024", say({ attachments: [{ id: "0", description: x(1025) }] })],
    ["6 entries", rows(...many(6, (i) => row(button(`b${i}`))))],
    ["6 entries", rows(row(...many(6, (i) => button(`b${i}`))))],
    ["is not a row", rows({ type: 10, content: "Hello" })],
    ["duplicate custom_id", rows(row(button("a")), row(button("a")))],
    ["over 80", rows(row(button(x(81))))],
    ["over 100", rows(row(button("a", { custom_id: x(101) })))],
    ["custom_id: is required", rows(row(button("a", { custom_id: undefined })))],
    ["link button cannot", rows(row(button("a", { style: 5, url: "https://example.com" })))],
    ["not an emoji", rows(row(button("a", { emoji: { name: "die" } })))],
    ["share its row", rows(row(menu(entries("A")), button("a")))],
    ["0 entries", rows(row(menu([])))],
    ["duplicate value", rows(row(menu(entries("A", "a"))))],
    ["number of options", rows(row(menu(entries("A"), { max_values: 2 })))],
  ])("find a message's fault: %s", (fault, body) => {
    expect(messageFaults(body).join()).toContain(fault);
  });

  it.each<[string, object]>([
    ["over 45", { ...form(field("a")), title: x(46) }],
    ["over 45", form({ ...field("a"), label: x(46) })],
    ["6 entries", form(...many(6, (i) => field(`f${i}`)))],
    ["over 4000", form(field("a", { value: x(4001) }))],
    ["duplicate custom_id", form(field("a"), field("a"))],
    ["disabled", form({ ...field("a"), component: menu(entries("A"), { disabled: true }) })],
    ["required false", form({ ...field("a"), component: menu(entries("A"), { min_values: 0 }) })],
  ])("find a modal's fault: %s", (fault, data) => {
    expect(modalFaults(data).join()).toContain(fault);
  });

  const choices = many(25, (i) => ({ name: x(100), value: `${i}${x(90)}` }));
  it.each<[string, object[]]>([
    ["lower-case", [command("Roll")]],
    ["description: is required", [{ name: "roll" }]],
    ["duplicate name", [command("roll"), command("roll")]],
    ["duplicate option", [command("roll", option("a", 3), option("a", 4))]],
    ["cannot follow", [command("roll", option("a", 3), option("b", 3, { required: true }))]],
    ["both choices", [command("roll", option("a", 3, { choices, autocomplete: true }))]],
    ["over 8000", [command("roll", option("a", 3, { choices }), option("b", 3, { choices }))]],
    ["over 100", many(101, (i) => command(`c${i}`))],
    ["mixes", [command("roll", option("a", 1), option("b", 3))]],
  ])("find a command's fault: %s", (fault, commands) => {
    expect(commandFaults(commands).join()).toContain(fault);
  });

  it("find too many or too long suggestions", () => {
    expect(suggestionFaults(many(26, () => ({ name: "a", value: "a" })))).toHaveLength(1);
    expect(suggestionFaults([{ name: "a", value: x(101) }])).toHaveLength(1);
  });
});

async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}): Promise<Client> {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    rest: { api: discord.apiUrl, globalRequestsPerSecond: 10_000 },
    ...options,
  });
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: COMMANDS });
  await discord.ready();
  return client;
}

describe("with a bot logged in", () => {
  let discord: StandIn;
  let client: Client;
  let guild: Guild;
  let channel: Channel;
  let gm: Member;
  let ada: Member;
  let handle: (interaction: BaseInteraction) => unknown;
  let errors: unknown[];
  let seen: BaseInteraction[];

  const codeOf = (request: Promise<unknown>) =>
    request.then(
      () => "accepted",
      (error) => error.code || error.status,
    );
  const callBack = ({ id, token }: BaseInteraction, type: number, data?: object) =>
    client.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
  const post = (to: Channel, body: object = say()) => client.rest.post(Routes.channelMessages(to.id), { body });
  const last = (of: Channel) => discord.until(() => discord.messages(of).at(-1));
  const posted = (to: Channel, body?: object) => post(to, body).then(() => last(to));
  const edit = (of: Channel, id: string, body = say()) => client.rest.patch(Routes.channelMessage(of.id, id), { body });
  const pin = (of: Channel, id: string) => client.rest.put(Routes.channelMessagesPin(of.id, id));
  const change = (thread: Channel, body: object) => client.rest.patch(Routes.channel(thread.id), { body });
  const openThread = (parent: Channel, body: object) => client.rest.post(Routes.threads(parent.id), { body });
  const refused = () => discord.refusals.splice(0).map(({ code }) => code);

  beforeAll(async () => {
    discord = await StandIn.start({ heartbeatMs: 2000 });
    client = await logIn(discord);
    client.on("interactionCreate", async (interaction) => {
      seen.push(interaction);
      try {
        await handle(interaction);
      } catch (error) {
        errors.push((error as { code?: unknown }).code ?? error);
      }
    });
  });

  beforeEach(async () => {
    guild = discord.addGuild();
    channel = guild.general;
    gm = guild.addMember("GM", { manageServer: true });
    ada = guild.addMember("Ada");
    errors = [];
    seen = [];
    handle = (interaction) => callBack(interaction, 4, say());
    Object.assign(discord.settings, { deadlineMs: 10_000, tokenLifeMs: 60_000 });
    await discord.until(() => client.guilds.cache.has(guild.id));
  });

  afterEach(() => expect(discord.refusals.splice(0)).toEqual([]));

  afterAll(async () => {
    await client.destroy();
    await discord.stop();
  });

  describe("members", () => {
    it("run commands, with the place and the person as Discord sends them", async () => {
      handle = (i) => i.isChatInputCommand() && i.reply(`${i.options.getSubcommand()} ${i.options.getString("name")}`);
      const thread = channel.addThread("Side room");
      gm.nickname = "Keeper";
      const answer = await gm.command(thread, "encounter start", { name: "Crypt" });
      expect([answer.type, answer.text]).toEqual([4, "start Crypt"]);
      expect(seen[0]?.channel).toMatchObject({ parentId: channel.id, type: 11 });
      expect(seen[0]?.member).toMatchObject({ displayName: "Keeper" });
      expect(seen[0]?.memberPermissions?.has("ManageGuild")).toBe(true);
      expect(discord.gateway.identifies).toEqual([{ intents: 1, shard: [0, 1] }]);
    });

    it("cannot send what the client would not", async () => {
      await expect(gm.command(channel, "fly")).rejects.toThrow("not registered");
      await expect(gm.command(channel, "roll", { dice: 1 })).rejects.toThrow("no option");
      await expect(gm.command(channel, "roll", { pool: "5" })).rejects.toThrow("Integer");
      await expect(gm.command(channel, "roll", { pool: 101 })).rejects.toThrow("to 100");
      await expect(gm.command(channel, "encounter")).rejects.toThrow("subcommand");
      await expect(gm.command(channel, "encounter start")).rejects.toThrow("requires");
      await expect(gm.command(gm.dm, "encounter start", { name: "a" })).rejects.toThrow("direct messages");
      await expect(ada.command(channel.addThread("Secret", { private: true }), "roll")).rejects.toThrow("cannot see");
      expect((await gm.command(channel, "roll", { pool: 101 }, { unchecked: true })).type).toBe(4);
    });

    it("send direct messages", async () => {
      await ada.command(ada.dm, "roll", { pool: 0 });
      expect(seen[0]).toMatchObject({ guildId: null, member: null, context: 1, user: { id: ada.id } });
      expect(discord.messages(ada.dm)).toHaveLength(1);
    });

    it("name people, roles, channels and files", async () => {
      handle = async (i) => {
        if (!i.isChatInputCommand()) return;
        const { options } = i;
        const file = await (await fetch(options.getAttachment("file", true).url)).text();
        const names = [options.getUser("who")?.globalName, options.getRole("role")?.name, options.getRole("any")?.name];
        await i.reply([...names, options.getChannel("where")?.name, file].join());
      };
      const role = guild.addRole("Keepers");
      const values = { who: ada, role, any: role, where: channel, file: { name: "a b.json", data: "{}" } };
      expect((await gm.command(channel, "give", values)).text).toBe("Ada,Keepers,Keepers,general,{}");
    });

    it("get suggestions", async () => {
      handle = (i) => i.isAutocomplete() && i.respond([{ name: "Might", value: i.options.getFocused() }]);
      expect((await gm.suggest(channel, "roll", "trait", "mi")).suggestions).toEqual([{ name: "Might", value: "mi" }]);
    });

    it("press, pick and submit", async () => {
      handle = (i) => {
        if (i.isButton()) return callBack(i, 9, form(field("name"), field("note", { value: "kept" })));
        if (i.isStringSelectMenu()) return i.update(i.values.join());
        if (!i.isModalSubmit() || !i.isFromMessage()) return undefined;
        return i.update({
          content: ["name", "note"].map((id) => i.fields.getTextInputValue(id)).join(),
          components: [],
        });
      };
      const controls = rows(row(button("Edit")), row(menu(entries("Arm", "Leg"), { max_values: 2 })));
      const board = await posted(channel, controls);
      const stale = board.snapshot();
      expect((await ada.pick(board, ["Arm", "Leg"])).text).toBe("arm,leg");
      const { modal } = await ada.press(board, "Edit");
      await expect(ada.submit(modal)).rejects.toThrow("required");
      expect((await ada.submit(modal, { name: "Tom" })).message).toBe(board);
      expect(board.text).toBe("Tom,kept");
      await expect(ada.press(board, "Edit")).rejects.toThrow("No button");
      await ada.pick(stale, "Leg");
      expect(board.text).toBe("leg");
    });
  });

  describe("interactions", () => {
    it("wait for the edit after a defer, and keep its privacy", async () => {
      handle = async (i) => {
        if (!i.isChatInputCommand()) return;
        await i.deferReply({ flags: 64, withResponse: true });
        await i.editReply({ content: "Secret", files: [{ name: "a.png", attachment: Buffer.from([0, 255]) }] });
        await i.followUp({ content: `${ada.mention} ${gm.mention} @everyone`, allowedMentions: { users: [ada.id] } });
      };
      const answer = await gm.command(channel, "roll");
      expect([answer.type, answer.message.content, answer.message.onlyFor?.id]).toEqual([5, "Secret", gm.id]);
      expect(answer.message.files[0]?.data).toEqual(Buffer.from([0, 255]));
      expect((await discord.until(() => answer.messages[1])).pings).toEqual([ada.id]);
      expect([gm, ada].map((viewer) => discord.messages(channel, viewer).length)).toEqual([2, 1]);
    });

    it("show in public an ephemeral follow-up to a public defer", async () => {
      handle = (i) => i.isChatInputCommand() && i.deferReply().then(() => i.followUp({ content: "Oops", flags: 64 }));
      expect((await gm.command(channel, "roll")).message.ephemeral).toBe(false);
    });

    it("refuse wrong, repeated and untimely answers", async () => {
      const codes: unknown[] = [];
      handle = async (i) => {
        const followUp = () => client.rest.post(Routes.webhook(i.applicationId, i.token), { body: say(), auth: false });
        codes.push(await codeOf(followUp()));
        codes.push(await codeOf(callBack(i, 7, say())));
        codes.push(await codeOf(callBack(i, 8, { choices: [] })));
        codes.push(await codeOf(callBack(i, 5, { flags: 32768 })));
        codes.push(await codeOf(callBack(i, 4)));
        codes.push(await codeOf(callBack(i, 9, form(...many(6, (n) => field(`f${n}`))))));
        await callBack(i, 4, say());
        codes.push(await codeOf(callBack(i, 4, say())));
        discord.settings.tokenLifeMs = 0;
        codes.push(await codeOf(followUp()));
      };
      await gm.command(channel, "roll");
      await discord.until(() => codes.length === 8);
      expect(codes).toEqual([10015, 50035, 50035, 50035, 50035, 50035, 40060, 50027]);
      expect(refused()).toEqual(codes);
    });

    it("die at the deadline", async () => {
      discord.settings.deadlineMs = 20;
      handle = () => {};
      await expect(gm.command(channel, "roll")).rejects.toThrow("an answer to /roll");
      expect(await codeOf(callBack(await discord.until(() => seen[0]), 4, say()))).toBe(10062);
      expect(refused()).toEqual([10062]);
    });

    it("can arrive twice or expired, through no fault of the bot", async () => {
      await gm.command(channel, "roll", {}, { twice: true });
      await discord.until(() => errors.length === 1);
      expect((await gm.command(channel, "roll", {}, { expired: true })).type).toBe(0);
      await discord.until(() => errors.length === 2);
      expect(errors).toEqual([40060, 10062]);
      expect(discord.messages(channel)).toHaveLength(1);
    });
  });

  describe("channels", () => {
    it("hold a thread with a pinned board, made through discord.js's own methods", async () => {
      const parent = await client.channels.fetch(channel.id, { force: true });
      if (parent?.type !== 0) throw new Error("Not a text channel");
      const made = await parent.threads.create({ name: "Crypt", type: 12 });
      await made.members.add(ada.id);
      const board = await made.send("Round 1");
      await board.pin();
      await board.edit("Round 2");
      expect((await made.messages.fetchPins()).items).toHaveLength(1);
      await made.setArchived(true);
      const thread = await discord.until(() => channel.threads[0]);
      expect([thread.name, thread.archived, ada.canSee(thread), gm.canSee(thread)]).toEqual([
        "Crypt",
        true,
        true,
        false,
      ]);
      expect(discord.messages(thread)).toMatchObject([{ content: "Round 2", pinned: true }]);
    });

    it("refuse bad messages and threads", async () => {
      const forum = guild.addChannel("tales", { type: "forum" });
      const thread = channel.addThread("Side room");
      const { id } = await posted(channel);
      const large = { body: say(), files: [{ name: "a.bin", data: Buffer.alloc(20_000_001) }] };
      const cases: [number, () => Promise<unknown>][] = [
        [50035, () => post(channel, say({ content: x(2001) }))],
        [50035, () => post(channel, { content: "Hello" })],
        [50035, () => post(channel, say({ content: "Hello", flags: 64 }))],
        [50035, () => post(channel, say({ attachments: [{ id: 0 }] }))],
        [50006, () => post(channel, say({}))],
        [50006, () => edit(channel, id, say({ content: "" }))],
        [40005, () => client.rest.post(Routes.channelMessages(channel.id), large)],
        [40058, () => post(forum)],
        [50019, () => pin(thread, id)],
        [50024, () => openThread(thread, { name: "a", type: 11 })],
        [50024, () => openThread(guild.addChannel("talk", { type: "voice" }), { name: "a", type: 11 })],
        [50035, () => openThread(channel, { name: x(101), type: 11 })],
        [50035, () => openThread(forum, { name: "a", message: say({ content: x(2001) }) })],
        [50035, () => change(thread, { archived: "yes" })],
        [50035, () => change(thread, { name: "" })],
        [50035, () => client.rest.put(Routes.applicationCommands(discord.applicationId), { body: [command("A")] })],
      ];
      for (const [code, request] of cases) expect(await codeOf(request()), String(request)).toBe(code);
      expect(refused()).toEqual(cases.map(([code]) => code));
    });

    it("refuse what only the schema knows to be wrong", async ({ skip }) => {
      skip(!schemaAvailable, "skipped, as ../shared/discord/openapi.json is absent");
      expect(await codeOf(post(channel, say({ content: "Hello", tts: "yes" })))).toBe(50035);
      expect(discord.refusals.splice(0)[0]?.faults.join()).toContain("schema: /tts");
      const bodiless = ROUTES.filter(({ method }) => method === "GET" || method === "DELETE");
      expect(bodiless.flatMap(({ method, template }) => schemaFaults(method, template, undefined))).toEqual([]);
    });

    it("follow the bot's permissions", async () => {
      const { id } = await posted(channel);
      channel.revoke("PinMessages", "CreatePublicThreads");
      expect(await codeOf(pin(channel, id))).toBe(50013);
      expect(await codeOf(openThread(channel, { name: "a", type: 11 }))).toBe(50013);
      await gm.command(channel, "roll");
      expect(seen[0]?.appPermissions.missing(["PinMessages", "SendMessages"])).toEqual(["PinMessages"]);
      channel.grant("PinMessages");
      await pin(channel, id);
      guild.revoke("ViewChannel");
      expect(await codeOf(post(channel))).toBe(50001);
    });

    it("follow a thread's state", async () => {
      const thread = channel.addThread("Crypt");
      const board = await posted(thread);
      thread.archive();
      expect(await codeOf(edit(thread, board.id))).toBe(50083);
      expect(await codeOf(change(thread, { locked: true }))).toBe(50083);
      await post(thread);
      expect(thread.archived).toBe(false);
      board.delete();
      expect(await codeOf(edit(thread, board.id))).toBe(10008);
      thread.lock();
      channel.revoke("ManageThreads");
      expect(await codeOf(post(thread))).toBe(160005);
      thread.delete();
      expect(await codeOf(post(thread))).toBe(10003);
    });
  });

  it("describes the application and its guilds, and keeps emojis", async () => {
    await client.application?.fetch();
    await client.application?.emojis.create({ name: "die_6", attachment: "data:image/png;base64,AAAA" });
    expect((await client.application?.emojis.fetch())?.map(({ name }) => name)).toEqual(["die_6"]);
    expect((await client.application?.commands.fetch())?.size).toBe(3);
    await client.application?.commands.set([command("local")] as never, guild.id);
    expect(discord.commands(guild)).toMatchObject([{ name: "local" }]);
    const fetched = await (await client.guilds.fetch()).get(guild.id)?.fetch();
    expect((await fetched?.members.fetch(ada.id))?.displayName).toBe("Ada");
    expect((await fetched?.roles.fetch())?.size).toBe(3);
    expect((await fetched?.channels.fetch())?.size).toBe(1);
    expect((await fetched?.members.fetchMe())?.permissions.has("PinMessages")).toBe(true);
  });

  describe("injected faults", () => {
    const SEND = "/channels/*/messages";

    it("fail requests, which discord.js retries where it can", async () => {
      const before = discord.requests.length;
      discord.fail("POST", SEND, { retryAfter: 0.02 });
      discord.fail("POST", SEND, { status: 502, times: 2 });
      const { id } = await posted(channel);
      expect(discord.requests.slice(before).map(({ status }) => status)).toEqual([429, 502, 502, 200]);
      discord.fail("PATCH", "/channels/:channel/messages/:message", { code: 30046 });
      await edit(channel, id);
      expect(discord.requests.slice(-2).map(({ status, code }) => [status, code])).toEqual([
        [429, 30046],
        [200, undefined],
      ]);
    });

    it("hang a request until it is released", async () => {
      const hung = discord.hang("POST", SEND);
      const sending = post(channel);
      await discord.until(() => hung.hits);
      expect(discord.messages(channel)).toHaveLength(0);
      hung.clear();
      await sending;
      expect(discord.messages(channel)).toHaveLength(1);
    });

    it("lose the answer to a send, which a nonce makes safe to repeat", async () => {
      const body = say({ content: "Once", nonce: "n1", enforce_nonce: true });
      discord.dropAfter("POST", SEND);
      await codeOf(post(channel, body));
      expect(discord.messages(channel)).toHaveLength(1);
      await post(channel, body);
      expect(discord.messages(channel)).toHaveLength(1);
    });

    it.each([4000, 1006])("drop the gateway with %i, and replay what was missed", async (code) => {
      const { resumes } = discord.gateway;
      discord.dropGateway(code);
      expect((await gm.command(channel, "roll")).text).toBe("Hello");
      expect([discord.gateway.resumes, discord.gateway.identifies.length, seen.length]).toEqual([resumes + 1, 1, 1]);
    });

    it("tell an outage from a removal", async () => {
      const outage = once(client, "guildUnavailable");
      guild.startOutage();
      await outage;
      guild.endOutage();
      await discord.until(() => client.guilds.cache.get(guild.id)?.available);
      const removal = once(client, "guildDelete");
      guild.removeBot();
      await removal;
      expect(await codeOf(post(channel))).toBe(50001);
    });
  });

  it("answers heartbeats", () => discord.until(() => discord.gateway.heartbeats));
});

describe("logging in", () => {
  it("is refused with a wrong token or a privileged intent", async () => {
    const discord = await StandIn.start();
    const closeCode = async (token: string, intents: number) => {
      const socket = new WebSocket(`${discord.apiUrl.replace("http", "ws")}?v=10`);
      await once(socket, "message");
      socket.send(JSON.stringify({ op: 2, d: { token, intents } }));
      return (await once(socket, "close"))[0];
    };
    const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
    await expect(client.login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
    expect(await closeCode("wrong", 1)).toBe(4004);
    expect(await closeCode(discord.token, GatewayIntentBits.MessageContent)).toBe(4014);
    await expect(discord.ready(20)).rejects.toThrow("Gave up");
    await discord.stop();
  });

  it("spreads 2,500 guilds over shards, and keeps nothing when told not to", async () => {
    const discord = await StandIn.start({ validate: false, record: false, deadlineMs: 20_000 });
    const members = many(2500, () => discord.addGuild().addMember("Ada"));
    const client = await logIn(discord, { shards: "auto" });
    client.on("interactionCreate", (i) => i.isChatInputCommand() && i.reply(String(i.guild?.shardId)));
    const answers = await Promise.all(members.slice(0, 50).map((ada) => ada.command(ada.guild.general, "roll")));
    expect(new Set(answers.map(({ text }) => text))).toEqual(new Set(["0", "1", "2"]));
    expect([client.guilds.cache.size, discord.requests.length]).toEqual([2500, 0]);
    await client.destroy();
    await discord.stop();
  });
});
