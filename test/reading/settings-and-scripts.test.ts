import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readSettings } from "../../src/host/cli/settings.js";
import { scratchFolder } from "../support/table.js";

function read(text: string) {
  const file = join(scratchFolder(), ".env");
  writeFileSync(file, text);
  return readSettings({}, file);
}

it.each(["\n", "\r\n", "\r"])("reads a .env whose lines end in %j", (end) => {
  const lines = ["# LOG_LEVEL=debug", "DISCORD_GUILD_ID=", "export DISCORD_TOKEN=a.b", "DATABASE_PATH=C:\\new.db", ""];
  expect(read(lines.join(end))).toEqual({ DISCORD_TOKEN: "a.b", DATABASE_PATH: "C:\\new.db" });
});

it.each([
  ["DATABASE_PATH: x.db", "DATABASE_PATH cannot be read at line 1"],
  ["# Ours\nset DATABASE_PATH=x.db", "DATABASE_PATH cannot be read at line 2"],
  ["database_path=x.db", "DATABASE_PATH cannot be read at line 1"],
  ["DATABASE_PATH=“x.db”", "curly quotes"],
  ['DATABASE_PATH="C:\\new.db"', "makes a new line"],
])("does not lose the setting in %j", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

it("skips a script's line that is not UTF-8, and says so", () => {
  const { stdout } = spawnSync(process.execPath, [join(import.meta.dirname, "../../dist/src/cli/main.js"), "play"], {
    cwd: scratchFolder(),
    env: { DATABASE_PATH: ":memory:" },
    input: Buffer.from(":echo René\r\n:echo Ann\r\n", "latin1"),
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^⚠️ .*not UTF-8.*\nAnn\n$/);
});
