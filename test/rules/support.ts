/** What the tests of the rules share: a small party, and ways to read one fact from the table. */
import fc from "fast-check";
import { expect } from "vitest";
import type { Dice } from "../../src/rules/chance.js";
import { newCharacter } from "../../src/rules/character.js";
import { type TestTable, table } from "../support/table.js";

export { dice } from "../support/table.js";

/** Ann, at starting scores. She is the GM's own character, so one member can both act and rule. */
export const solo = (...lines: string[]) => table("/character create name:Ann", ...lines);

/** Ann and Bo, each with a player of that name, and an Ogre of pool 4. The lines begin as GM. */
export const party = (...lines: string[]) =>
  table(
    ":as Ann\n/character create name:Ann\n:as Bo\n/character create name:Bo",
    ":as GM\n/npc create name:Ogre health:20",
    ...lines,
  );

export const rule = (setting: string, value: string | number) => `/campaign set setting:${setting} value:${value}`;
export const score = (trait: string, value: number) => `/character set trait:${trait} score:${value}`;
export const SKILLS = rule("sheet", "skills");

/** Plays the lines with a `:dice` script, and fails unless they draw all of its faces and no more. */
export async function rolling(at: TestTable, script: string, ...lines: string[]) {
  const printed = await at.setUp(`${script} 1`, ...lines);
  expect(at.script.splice(0), `the spare face, after:\n${printed}`).toEqual([1]);
  return printed;
}

export const NO_DICE = ":dice";

export const sumsIn = (printed: string) => printed.match(/^.+ → \d+ (?:die|dice)$/gm) ?? [];

/** The sum that `/roll` shows for these options. */
export const sum = async (at: TestTable, options: string) => sumsIn(await at.setUp(`/roll ${options}`))[0];

/** The dice that each of these traits rolls today. */
export async function diceOf(at: TestTable, ...traits: string[]) {
  const counts: Record<string, number> = {};
  for (const trait of traits) counts[trait] = Number(/→ (\d+)/.exec((await sum(at, `trait:${trait}`)) ?? "")?.[1]);
  return counts;
}

/** A character's line in `/gm party`. */
export async function glance(at: TestTable, name = "Ann") {
  const printed = await at.setUp("/gm party");
  return printed.split("\n").find((line) => line.startsWith(`- ${name} `)) ?? expect.unreachable(printed);
}

/** The labels of the last menu printed. */
export function menuIn(printed: string) {
  const entries = [...printed.matchAll(/ ▾ (.+)$/gm)].at(-1)?.[1];
  return entries?.split(" | ").map((entry) => entry.replace(/ \(.*/, "")) ?? [];
}

/** The line that uploads these tables in place of the campaign's. */
export const tablesFile = (at: TestTable, tables: object) =>
  `/campaign tables file:${at.write("tables.json", JSON.stringify({ format: "sixfold-tables", version: 1, ...tables }))}`;

export const someone = (details: Partial<Parameters<typeof newCharacter>[0]> = {}) =>
  newCharacter({ id: "ann", name: "Ann", playerId: "1", ...details });

/** Dice that show these faces, and then 1s. */
export function showing(faces: number[]): Dice {
  let next = 0;
  return () => faces[next++] ?? 1;
}

export const between = (min: number, max: number) => fc.integer({ min, max });
export const always = <Values>(property: fc.IProperty<Values>) => fc.assert(property, { seed: 6, numRuns: 200 });
