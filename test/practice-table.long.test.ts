import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { complete } from "../src/host/terminal/completion.js";
import { dice, scratchFolder, table } from "./support/table.js";

function sixfold(folder: string, args: string[], input: string, env: Record<string, string> = {}) {
  return spawnSync(process.execPath, [join(import.meta.dirname, "../dist/src/cli/main.js"), ...args], {
    cwd: folder,
    input,
    env,
    encoding: "utf8",
  });
}

it("opens with no token, under one line on how to connect, and is exact from a pipe", () => {
  const folder = scratchFolder();
  const { stdout, stderr, status } = sixfold(
    folder,
    [],
    "# a comment\r\n\r\n:dice 6 5 2 1 3 6 4\r\n/roll pool:5\r\n:echo the end",
  );
  const [first, ...rest] = stdout.split("\n");
  expect(first).toContain("DISCORD_TOKEN");
  expect(rest).toEqual(["│ Pass · 3 successes", "│ GM rolls 5 dice", "│ [6!] [5] 2 1 3 + [6!] + 4", "", "the end", ""]);
  expect([status, stderr, existsSync(join(folder, "data/practice.db"))]).toEqual([0, "", true]);
});

it("keeps its data, its thread and its buttons from one run to the next", () => {
  const folder = scratchFolder();
  const play = (...lines: string[]) => sixfold(folder, ["play"], lines.join("\n"), { DATABASE_PATH: "own.db" }).stdout;
  play(
    ":as Ada",
    "/character create name:Ada",
    ":as GM",
    "/encounter start name:Cave",
    "/fear intensity:horrific target:Ada",
  );
  expect(play(":as Ada", dice([4, 0], [8, 1]), ":press Roll", ":press Join")).toMatch(
    /Fear 0 → 2[\s\S]*Ada .*\n│ Fear 2/,
  );
});

it("starts a new option only at one of the command's own option names", async () => {
  const at = await table("/CHARACTER  Create NAME:Old Tom: the elder scores:Might 5, endurance: 6");
  expect(at.character("Old Tom: the elder").scores.traits).toEqual({ Might: 5, Endurance: 6 });
  expect(await at.setUp("/roll pool: 2 note:beware: the pool: deep")).toContain("“beware: the pool: deep”");
  expect(await at.setUp("/roll might")).toContain("│ 5 dice");
});

it("replaces scripted faces that still wait, and keeps them through a refusal", async () => {
  const at = await table(":dice 6 6 6\n:dice 1 2");
  await at.refused("/roll pool:2 enemy:x gear:nothing", "nothing”");
  expect(await at.setUp("/roll pool:2")).toContain("│ 1 2\n");
  expect(await at.setUp("/roll pool:2")).not.toContain("scripted");
});

it("fills a form, and shows a private reply to nobody else", async () => {
  const at = await table(":as Ada\n/item bulk");
  expect(await at.setUp(":fill items:Torch x3, light\\nRope")).toContain("Load 5/8");
  await at.setUp("/sheet\n:as Bo");
  await at.refused(":pick Might", "no menu entry");
});

it("presses a menu's entry when no button has that label", async () => {
  const at = await table("/character create name:Ada\n/sheet");
  expect(await at.setUp(":press Might")).toContain("Ada rolls Might");
});

it.each([
  ["roll 5", "Commands start with /"],
  ["/rol", "There is no command /rol"],
  ["/bond", "Choose one of: /bond set, /bond clear, /bond aid"],
  ["/roll dice:5", "It goes: /roll [trait] [pool]"],
  ["/roll pool:5 secret:maybe", "true or false"],
  ["/damage amount:1 track:moral", "one of: physical, psychological"],
  ["/npc import file:missing.csv", "There is no file"],
  [":dice six", "not the face of a die"],
  [":press Dodge", "no button called “Dodge”"],
  [":fill x", "No form is open"],
  [":as", "needs a name"],
  [":jump", "There is no :jump"],
])("explains what is wrong with %s", async (line, words) => {
  await (await table()).refused(line, words);
});

it.each([
  ["/fe", ["/fear "]],
  ["/fear in", ["intensity:"]],
  ["/fear intensity:ho", ["horrific"]],
  ["/damage amount:2 track:p", ["physical", "psychological"]],
  ["/sheet character:Old T", ["Old Tom"]],
  [":press E", ["Edit sheet"]],
])("completes %s", async (line, candidates) => {
  const at = await table("/character create name:Old Tom");
  expect((await complete(at.practice, line))[0]).toEqual(candidates);
});
