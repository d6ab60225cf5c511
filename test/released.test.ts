/** What every release has in common. The records in test/released may be added to, and never changed. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BUILT, launch } from "./support/host.js";
import { released, releasedPath } from "./support/released.js";

it("has not edited a released migration", () => {
  const folder = join(import.meta.dirname, "../migrations");
  const hashOf = (file: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, file)))
      .digest("hex");
  const recorded = released("migrations.sha256").trim().split("\n");
  const files = readdirSync(folder).sort().slice(0, recorded.length);
  expect(files.map((file) => `${hashOf(file)}  ${file}`)).toEqual(recorded);
});

it.each([
  ["version-1/proof.json", 3],
  ["version-2/rolls-1-17.proof.json", 11],
  ["version-2/secret-rolls-1-7.proof.json", 4],
])("verifies %s", async (file, rolls) => {
  expect(await launch([...BUILT, "verify", releasedPath(file)], {}).ended).toEqual({
    status: 0,
    printed: expect.stringMatching(new RegExp(`\\b${rolls} rolls verified`)),
  });
});
