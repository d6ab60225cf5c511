import { expect, it, onTestFinished, vi } from "vitest";
import { Log } from "../../src/store/log.js";
import { CALLBACK, column, EDIT, FOLLOW_UP, party, SEND, unanswered } from "./support.js";

it("puts no token, seed or secret in the log, whatever fails", async () => {
  const { at, discord, gm, ada, general, pickUp } = await party();
  await at.done(gm.command(general, "encounter start", { name: "Fray" }));
  await at.done(gm.command(general, "roll", { pool: 5, secret: true, note: "Marker" }, { expired: true }));
  const call = await at.done(gm.command(general, "gm call", { trait: "Sage" }));
  const asked = await at.done(gm.command(general, "dice unseal", { secret: true }));

  const failing = [
    discord.fail("POST", FOLLOW_UP, { status: 500, times: Infinity }),
    discord.fail("POST", SEND, { code: 50013, times: Infinity }),
    discord.fail("PATCH", EDIT, { status: 400, times: Infinity }),
  ];
  await at.done(ada.press(call.message, "Roll"));
  await at.done(ada.command(general, "encounter join"));
  await at.done(gm.press(asked.message, "Unseal"));
  const refused = discord.fail("POST", CALLBACK, { code: 10062 });
  await unanswered(at, ada.suggest(general, "roll", "trait"), () => refused.hits);
  const cut = discord.dropAfter("POST", CALLBACK, 2);
  await at.done(pickUp());
  const append = vi.spyOn(Log.prototype, "append").mockImplementationOnce(() => JSON.parse("{"));
  onTestFinished(() => append.mockRestore());
  await at.done(ada.command(general, "dice roll", { notation: "2d8" }));
  discord.dropGateway(1006);
  await at.done(pickUp());

  expect([...failing, cut].map(({ hits }) => hits > 0)).toEqual([true, true, true, true]);
  const log = at.logged.join("");
  for (const words of ["A reply was not", "A board was not", "Suggestions were not", "A handler failed"]) {
    expect(log).toContain(words);
  }
  const tokens = discord.requests.flatMap(({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? []);
  const seeds = column(at.database, "SELECT seed FROM seeds");
  expect([tokens.length > 10, seeds.length]).toEqual([true, 3]);
  expect([discord.token, "Marker", ...tokens, ...seeds].filter((secret) => log.includes(secret))).toEqual([]);
});
