/** A server that played an evening on the first release goes on playing, through discord.js, with nothing lost. */
import { expect, it } from "vitest";
import { verifyProof } from "../src/features/fairness/proof.js";
import { evening, fileIn } from "./support/evening.js";
import { released } from "./support/released.js";

const logOf = (name: string) => released(`version-1/evening/log-${name}.txt`);
/** The names and results, which the first release set in bold. */
const factsIn = (log: string) => new Set([...log.matchAll(/\*\*([^*\n]+)\*\*/g)].map(([, fact]) => fact));

it("rolls with the old sheet's penalties, and opens an encounter's thread", async () => {
  const { at, guild, type } = await evening();
  expect((await type("Annika", "roll", { pool: 5 })).text).toMatch(/Ines.*Anxiety −1.*Blessed \+1/s);

  await type("Gwen", "encounter start", { name: "The Crypt" });
  const thread = guild.threads.find(({ name }) => name === "The Crypt") ?? expect.unreachable();
  await type("Dmitri", "encounter join", {}, thread);
  expect(at.board(thread).text).toContain("Tam");
});

it.each([
  ["the GM", "Gwen"],
  ["a player in the private encounter", "Annika"],
  ["a player outside it", "Boris"],
])("shows %s all of the log that it showed them, and no more", async (_, name) => {
  const log = await (await evening()).readLog(name);
  const theirs = factsIn(logOf(name));
  expect(theirs.size).toBeGreaterThan(40);
  for (const fact of factsIn(logOf("Gwen"))) expect(log.includes(`**${fact}**`), fact).toBe(theirs.has(fact));
});

it("undoes the recent entries one by one, back to the state before them", async () => {
  const { type } = await evening();
  expect((await type("Gwen", "undo", { entry: 44 })).text).toContain("already been undone");
  expect((await type("Gwen", "undo")).text).toMatch(/Tam.*Might.*3 successes/);
  expect((await type("Gwen", "sheet", { character: "Bram" })).text).toMatch(/Psychological\W*1\/12/);
  for (let entry = 87; entry > 61; entry--) expect((await type("Gwen", "undo", { entry })).text).not.toContain("⚠️");

  expect((await type("Gwen", "sheet", { character: "Bram" })).text).toMatch(/Psychological\W*0\/12/);
  expect((await type("Annika", "sheet")).text).toContain("Wren");
  expect((await type("Gwen", "encounter show", { name: "The Vault" })).text).toContain("⚠️");
});

it("shows the three fights as they were left", async () => {
  const { type, channels } = await evening();
  const shown = async (name: string, fight: string) => (await type(name, "encounter show", {}, channels[fight])).text;
  expect(await shown("Gwen", "The Vault")).toMatch(/Round 1.*Wren.*Rat/s);
  expect(await shown("Gwen", "The Mill")).toMatch(/Ines.*initiative 11.*Ghoul.*initiative 8/s);
  expect(await shown("Gwen", "The Belfry")).toMatch(/Round 2.*Silence the bell.*3 of 20.*Ghoul.*27 of 30.*Lurker/s);
  expect(await shown("Boris", "The Belfry")).not.toContain("Lurker");
});

it("plays a round on, from a board that the first release posted", async () => {
  const { at, type, channels } = await evening();
  const belfry = channels["The Belfry"];
  for (const line of ["encounter reveal", "encounter roll"]) await type("Gwen", line, {}, belfry);
  await type("Saoirse", "encounter declare", { action: "move" }, belfry);
  await type("Boris", "encounter roll", {}, belfry);
  await type("Gwen", "encounter resolve", {}, belfry);
  expect(at.board(belfry).text).toMatch(/Round 3.*Lurker/s);
});

it.each([
  ["defence", "Annika", "Ines", /defence/, "Take it", /Ines.*no defence/s],
  ["call", "Saoirse", "Dov", /Swiftness/, "Roll", /Dov.*Swiftness/s],
  ["fear call", "Saoirse", "Dov", /unsettling/, "Roll", /Dov.*unsettling/is],
  ["challenge", "Saoirse", "Dov", /accept/, "Accept", /Dov.*Tam|Tam.*Dov/s],
])("answers the %s that was waiting", async (_, name, character, question, label, outcome) => {
  const { at, type, press, channels } = await evening();
  const asked = async () => {
    const { message } = await type(name, "sheet", { character });
    const questions = message.buttons.includes("Answer now") ? (await press(name, message, "Answer now")).messages : [];
    return questions.find(({ text, buttons }) => question.test(text) && buttons.some((one) => one === label));
  };
  const posted = () => Object.values(channels).flatMap((channel) => at.discord.messages(channel));
  const before = posted();
  await press(name, (await asked()) ?? expect.unreachable(), label);
  const news = posted().filter((one) => !before.includes(one) && !one.ephemeral);
  expect(news.map(({ text }) => text)).toContainEqual(expect.stringMatching(outcome));
  expect(await asked()).toBeUndefined();
});

it.each([
  { secret: false, firstRoll: 13, lastRoll: 19 },
  { secret: true, firstRoll: 1, lastRoll: 10 },
])("proves old and new rolls under the hash that was sealed, with secret: $secret", async ({ secret, ...rolls }) => {
  const { type, press } = await evening();
  await type("Boris", "roll", { pool: 5, secret });
  await type("Annika", "roll", { trait: "Might", secret });
  const { message } = await type("Gwen", "dice unseal", { secret });
  const proof = verifyProof(Buffer.from(fileIn(await press("Gwen", message, "Unseal"))));
  expect(proof).toMatchObject({ ...rolls, verified: rolls.lastRoll - rolls.firstRoll + 1, faults: [] });
  expect(logOf("Boris")).toContain(proof.hash);
});

it("counts the old rolls in a player's luck and the table's", async () => {
  const { type } = await evening();
  expect((await type("Annika", "dice stats")).text).toMatch(
    /8 successes\*\* in 6 rolls[\s\S]*1s: 8 · 2s: 3 · 3s: 8 · 4s: 8 · 5s: 4 · 6s: 4/,
  );
  await type("Boris", "roll", { pool: 5, raw: true });
  expect((await type("Gwen", "dice stats", { who: "table" })).text).toContain("in 17 rolls");
});

it.each([
  ["Annika", ["I pocket the key"]],
  ["Saoirse", ["The bell answers"]],
  ["Gwen", ["Is the ferryman lying?"]],
])("forgets %s, leaving no id, name or note of theirs, and the others' play and the proof", async (name, words) => {
  const { db, members, type, press, readLog } = await evening();
  const tables = () => db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const stored = () => JSON.stringify(tables().map((table) => db.prepare(`SELECT * FROM ${table}`).raw().all()));
  const before = stored();
  await press(name, (await type(name, "privacy forget")).message, "Forget me");
  const after = stored();
  for (const trace of [members[name].id, name, ...words])
    expect([before.includes(trace), after.includes(trace)], trace).toEqual([true, false]);

  expect(await readLog("Boris")).toMatch(/Bram\W+joins the campaign/);
  const { message } = await type("Boris", "dice unseal");
  const proof = verifyProof(Buffer.from(fileIn(await press("Boris", message, "Unseal"))));
  expect(proof).toMatchObject({ verified: 5, faults: [] });
});
