import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PROJECT } from "../install/shell.js";
import { launch } from "../support/host.js";
import { scratchFolder } from "../support/table.js";

it("has Compose use one volume whatever the folder is called, unless .env names another project", async () => {
  const tools = join(scratchFolder(), "tools");
  const install = ["micromamba", "create", "--yes", "--prefix", tools, "--channel", "conda-forge", "docker-compose"];
  expect(await launch(install, {}).ended).toMatchObject({ status: 0 });

  async function volumeIn(name: string, settings = "") {
    const cwd = join(scratchFolder(), name);
    mkdirSync(cwd);
    copyFileSync(join(PROJECT, "compose.yaml"), join(cwd, "compose.yaml"));
    writeFileSync(join(cwd, ".env"), `DISCORD_TOKEN=secret\n${settings}`);
    const { printed } = await launch([join(tools, "bin/docker-compose"), "config", "--format=json"], { cwd }).ended;
    return JSON.parse(printed).volumes.data.name;
  }
  expect([await volumeIn("sixfold"), await volumeIn("sixfold-0.2.0")]).toEqual(["sixfold_data", "sixfold_data"]);
  expect(await volumeIn("sixfold-0.2.0", "COMPOSE_PROJECT_NAME=my-bot")).toBe("my-bot_data");
});
