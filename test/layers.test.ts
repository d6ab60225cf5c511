/** The linter keeps layers apart and files out of circles. This keeps the features' folders out of them too. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../src/features");

it("has no feature that depends on itself through others", () => {
  const needs = new Map<string, Set<string>>();
  for (const file of readdirSync(ROOT, { recursive: true }).filter((name) => /\/.*\.ts$/.test(name))) {
    const [feature] = file.split("/");
    const imported = [...readFileSync(join(ROOT, file), "utf8").matchAll(/from "(\.[^"]*)"/g)];
    const others = imported.map(([, path]) => join(dirname(file), path).split("/")[0]).filter((one) => one !== feature);
    needs.set(feature, new Set([...(needs.get(feature) ?? []), ...others]));
  }
  expect(needs.get("fear")).toContain("tracks");
  const isFree = ([, others]) => ![...others].some((other) => needs.has(other));
  for (let free = [...needs].find(isFree); free; free = [...needs].find(isFree)) needs.delete(free[0]);
  expect([...needs.keys()]).toEqual([]);
});
