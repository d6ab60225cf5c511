import { join } from "node:path";
import { expect, it } from "vitest";
import { host } from "../support/host.js";
import { scratchFolder } from "../support/table.js";
import { PROJECT, shell } from "./shell.js";

it.each([
  ["npm pack", "(cd clone && npm pack --pack-destination ..) && npm install --global --prefix home ./sixfold-*.tgz"],
  ["a git URL", 'npm install --global --prefix "$PWD/home" "git+file://$PWD/clone"'],
])("finds its migrations, fonts and workers when the last commit is installed from %s", async (_, install) => {
  const folder = scratchFolder();
  shell()(`git clone --quiet "${PROJECT}" clone && ${install} && rm -rf clone`, folder);

  const at = await host([join(folder, "home/bin/sixfold")]);
  const { printed } = await at.run("play", "/roll pool:5\n/sheet\n/dice roll notation:2d8+1");
  expect(printed).toMatch(/Pool 5 → 5 dice[\s\S]*Saved card.png[\s\S]*2d8\+1/);
  await at.start();
  expect(await at.command("roll", { pool: 5 })).toContain("Pool 5 → 5 dice");
});
