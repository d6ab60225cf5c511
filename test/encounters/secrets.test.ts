import { expect, it } from "vitest";
import { commands } from "../../commands/index.js";
import { commandsOf } from "../../src/kit/command.js";
import { logOf, named, ofType } from "../support/events.js";
import { server } from "../support/server.js";
import { dice, table } from "../support/table.js";

const MARKERS = /Zqxjvk|\b(87|713|88|89|90|91|92|93)\b/i;

it.each(["rounds", "initiative"])("lets no hidden name and no NPC's number reach a player, in %s", async (combat) => {
  const at = await server();
  const { gm, guild, discord } = at;
  const ada = guild.addMember("Ada");
  const suggested: unknown[] = [];
  await at.done(ada.command(guild.general, "character create", { name: "Ada" }));
  await at.done(ada.command(guild.general, "item add", { name: "Mail", armor: 50 }));
  await at.done(ada.command(guild.general, "character set", { defence: "take-it" }));
  await at.done(
    gm.command(guild.general, "npc create", { name: "Lurker Zqxjvk", pool: 2, health: 713, tags: "zqxjvkin" }),
  );
  // Its Swiftness shows in its initiative, but no dice are rolled with it, so no count of successes can look like a marker.
  await at.done(
    gm.command(guild.general, "npc create", { name: "Ghoul", pool: 87, scores: "Might 2, Endurance 2", health: 713 }),
  );
  await at.done(gm.command(guild.general, "encounter start", { name: "Cave", combat }));
  const [thread = expect.unreachable()] = guild.threads;

  const steps: [typeof gm, string, Record<string, string | number | boolean>?][] = [
    [ada, "encounter join"],
    [gm, "encounter add", { npc: "Lurker", hidden: true }],
    [gm, "encounter add", { npc: "Ghoul" }],
    [gm, "attack", { as: "Lurker", target: "Ada" }],
    [gm, "attack", { as: "Ghoul", target: "Ada", trait: "Might" }],
    [gm, "attack", { as: "Ada", target: "Lurker" }],
    [gm, "encounter amend", { as: "Lurker", note: "Zqxjvk bites" }],
    [gm, "encounter roll"],
    [gm, "encounter resolve"],
    [gm, "encounter next"],
    [gm, "encounter next"],
    [gm, "roll", { as: "Lurker", note: "Zqxjvk sniffs" }],
    [gm, "fear", { intensity: "horrific", target: "Ada", enemy: "Lurker" }],
    [gm, "fear", { intensity: "horrific", target: "Lurker" }],
    [gm, "challenge", { as: "Lurker", opponent: "Ada", note: "Zqxjvk stares" }],
    [gm, "damage", { amount: "1", target: "Lurker, Ghoul" }],
    [gm, "heal", { amount: "1", target: "Lurker, Ghoul" }],
    [gm, "injury", { successes: 4, target: "Lurker" }],
    [gm, "effect add", { name: "Zqxjvk venom", target: "Lurker" }],
    [gm, "undo"],
    [gm, "sheet", { character: "Ghoul", public: true }],
    [gm, "odds", { as: "Ghoul" }],
    [gm, "gm rest", { target: "Lurker", days: 9 }],
    [ada, "sheet", { character: "Ghoul" }],
    [ada, "odds", { as: "Ghoul" }],
    [ada, "attack", { target: "Lur" }],
    [ada, "bond set", { name: "Lur" }],
    [ada, "undo", { entry: 8 }],
    [ada, "npc list"],
    [ada, "encounter show"],
    [ada, "log"],
  ];
  for (const [member, name, values] of steps) await at.done(member.command(thread, name, values));
  if (combat === "rounds") await at.done(ada.press(at.board(thread), "Again"));
  await at.done(ada.press(at.board(thread), "More"));
  await at.done(ada.pick(at.board(thread), "Ghoul"));
  for (const [name, { options }] of commandsOf(commands)) {
    for (const [option] of options.filter(([, spec]) => spec.suggest))
      suggested.push((await ada.suggest(thread, name, option)).suggestions);
  }
  await at.done(gm.command(thread, "encounter end"));
  await at.done(ada.command(guild.general, "log", { recap: true }));

  const seenBy = (member: typeof gm) => [guild.general, thread].flatMap((channel) => discord.messages(channel, member));
  const boards = discord.requests.filter(({ path }) => path.startsWith("/channels/")).map(({ body }) => body);
  const words = seenBy(ada).map(({ text, components, files }) => [
    text,
    components,
    files.map(({ data }) => String(data)),
  ]);
  const everything = JSON.stringify([words, boards, suggested]).replace(/\d+(\.\d)?%/g, "");
  expect(everything).toContain("Something");
  expect(everything).not.toMatch(MARKERS);
  expect(
    seenBy(gm)
      .map(({ text }) => text)
      .join(),
  ).toMatch(/Lurker Zqxjvk[\s\S]*713/);
});

it("answers a player who names a hidden NPC exactly as if it did not exist", async () => {
  const lines = [
    ":as Ada",
    ...["attack target", "sheet character", "log character", "roll as", "heal target", "challenge pool:1 opponent"].map(
      (start) => `/${start}:Lurker`,
    ),
  ];
  const empty = await table("/encounter start name:Cave");
  const lurking = await table(
    "/encounter start name:Cave",
    "/npc create name:Lurker",
    "/encounter add npc:Lurker hidden:true",
  );
  const answers = await empty.play(...lines);
  expect(answers.match(/nobody here called “Lurker”/g)).toHaveLength(6);
  expect(await lurking.play(...lines)).toBe(answers);
  expect(await lurking.play(":as GM\n/encounter end", ...lines)).toContain(answers);
});

it("names an NPC once it is revealed, and keeps what it did as Something out of its log", async () => {
  const at = await table(
    ":as Ada\n/character create name:Ada",
    ":as GM\n/npc create name:Lurker\n/encounter start name:Cave",
  );
  await at.setUp("/encounter add npc:Lurker hidden:true\n/roll as:Lurker\n:press Details\n:pick Lurker\n:as Ada");
  expect(await at.suggest("attack", "target")).toContain("Lurker");
  expect(await at.setUp("/log character:Lurker")).not.toContain("Something");
  expect(await at.setUp("/log")).toContain("Something");
});

it("shows a secret roll to its roller and the GMs alone", async () => {
  const at = await table(":as Ada");
  expect(await at.setUp(dice([3, 3]), "/roll pool:3 secret:true note:the vault")).toMatch(/\(only you\).*3 successes/s);
  expect(logOf(at)[0].events).toMatchObject([
    { type: "rolled", thrown: { successes: 3 }, audience: { to: "members", members: [at.room.member.id] } },
    { type: "rolled-in-secret", who: named("Ada"), audience: { to: "everyone" } },
  ]);
  await at.setUp(":as Bo");
  await at.refused(":press Show me", "secret");
  expect(await at.play("/log", "/dice stats who:table", "/undo entry:1")).not.toMatch(/3 successes|vault/);
  expect(await at.setUp(":as GM\n:press Show me")).toContain("3 successes");
  expect(await at.setUp(":as Ada\n:press Show me")).toContain("the vault");
});

it("answers a challenge with an NPC's typed pool in private first, where its options cannot be read", async () => {
  const at = await table("/character create name:Ada\n/npc create name:Ghoul");
  expect(await at.setUp("/challenge as:Ghoul pool:9 opponent:Ada")).toMatch(/^\(only you\).*\b9\b/s);
  expect(ofType(logOf(at).at(-1).events, "pool-set")).toMatchObject([{ pool: { dice: 9 }, audience: { to: "gms" } }]);
});
