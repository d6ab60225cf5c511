/** What the tests of the rules share: a small party, and ways to read events and state, never wording. */
import fc from "fast-check";
import { expect } from "vitest";
import { openContext } from "../../src/engine/opening.js";
import { statusOf } from "../../src/features/combat/status.js";
import { game } from "../../src/features/index.js";
import { newCharacter } from "../../src/model/character.js";
import type { Events, GameEvent } from "../../src/model/events.js";
import type { Change, Part } from "../../src/model/facts.js";
import { categoryOf } from "../../src/model/prompts.js";
import type { Dice } from "../../src/rules/chance.js";
import { dice, type TestTable, table } from "../support/table.js";

export { dice };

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

/** Ann has something from every module, and rolls 10 − 1 − 1 − 2 + 2 − 3 = 5 dice of Swiftness against a wolf. */
export const laden = () =>
  solo(
    score("Swiftness", 10),
    ...[10, 9, 8].map((size) => `${dice([size, 0], [size, 0])} 6\n/roll trait:Swiftness\n:press Overexert`),
    "/gm set-fear target:Ann rating:1\n/injury successes:3 harm:edged location:legs\n/item add name:Rock quantity:5",
    "/bond set name:The Queen\n/nemesis set name:wolf\n/encounter start name:Ford\n/encounter join",
  );

/** Gives what happened with a `:dice` script, and fails unless the lines draw all of its faces and no more. */
export async function rolling(at: TestTable, script: string, ...lines: string[]) {
  const events = await at.happened(`${script} 1`, ...lines);
  expect(at.script.splice(0), `the spare face, after ${JSON.stringify(events)}`).toEqual([1]);
  return events;
}

export const NO_DICE = ":dice";

export const all = <Type extends keyof Events>(type: Type, events: GameEvent[]) =>
  events.filter((event): event is Events[Type] => event.type === type);

/** The event of that type, which must have happened exactly once. */
export function the<Type extends keyof Events>(type: Type, events: GameEvent[]) {
  const [event, ...more] = all(type, events);
  expect(more).toEqual([]);
  return event ?? expect.unreachable(`No ${type} in ${JSON.stringify(events)}`);
}

/** Every pool that was thrown, in order. */
const thrownIn = (events: GameEvent[]) =>
  events.flatMap((event) => [
    ...("thrown" in event && event.thrown ? [event.thrown] : []),
    ...(event.type === "track-tested" ? [event.threat] : []),
    ...(event.type === "contested" ? [event.opposing] : []),
  ]);

export const successesIn = (events: GameEvent[]) => thrownIn(events).map(({ successes }) => successes);

function byName(parts: Part[]) {
  const sums: Record<string, number> = {};
  for (const part of parts) sums[part.name] = (sums[part.name] ?? 0) + part.dice;
  return sums;
}

/** Each pool as its start, its parts and its dice: `{ Swiftness: 6, Distress: -2, dice: 4 }`. */
export const poolsIn = (events: GameEvent[]) =>
  thrownIn(events).map(({ pool }) => {
    const { trait = "Pool", start, parts, dice, scores, mastered } = pool ?? expect.unreachable("No pool");
    return { ...byName([{ name: trait, dice: start }, ...parts]), dice, scores: scores && byName(scores), mastered };
  });

/** The pool that `/roll` throws for these options. */
export const poolOf = async (at: TestTable, options: string) =>
  poolsIn(await at.happened(`/roll ${options}`))[0] ?? expect.unreachable("Nothing was rolled");

/** The dice that each of these traits rolls today. */
export async function diceOf(at: TestTable, ...traits: string[]) {
  const counts: Record<string, number> = {};
  for (const trait of traits) counts[trait] = (await poolOf(at, `trait:${trait}`)).dice;
  return counts;
}

/** Each number that moved, in order, with where from and where to: `{ Fear: [0, 2] }`. */
export const changesIn = (events: GameEvent[]) =>
  events
    .flatMap((event): (Change | undefined)[] => {
      if (event.type === "track-tested" || event.type === "track-changed") return [event.change];
      if (event.type === "harmed") return [event.harm.change];
      if (event.type === "healed") return [event.healing.change];
      if (event.type === "rested") return event.healings.map(({ change }) => change);
      if (event.type === "score-raised") return [event.score];
      return event.type === "days-passed" ? [event.day] : [];
    })
    .flatMap((change) => (change ? { [change.name]: [change.from, change.to] } : []));

export const fearOf = (at: TestTable, name: string) =>
  at.character(name).tracks.find(({ track }) => track === "fear")?.value ?? 0;

/** The kinds of prompt that are open to a character. */
export const askedOf = (at: TestTable, name: string) =>
  at.prompts().flatMap((prompt) => (prompt.waitingOn.includes(at.character(name).id) ? categoryOf(prompt) : []));

/** The labels of the buttons that the current member can see. */
export const buttons = (at: TestTable) =>
  at.room.inView().flatMap((posted) => posted.buttons.map(({ label }) => label));

export const defencesOffered = (at: TestTable) =>
  buttons(at).flatMap((label) => /^(?:Dodge|Counter|Resist|Take it)/.exec(label) ?? []);

/** The labels of the newest menu. */
export function menu(at: TestTable) {
  const newest = at.room.inView().find(({ entries }) => entries.length > 0);
  return newest?.entries.map(({ label }) => label.replace(/ \(.*/, "")) ?? [];
}

/** The table as the GM finds it, for the facts that a look gives its view. */
export function look({ store, room }: TestTable) {
  const request = {
    id: room.newId(),
    member: room.memberCalled("GM"),
    channel: room.channel(room.here),
    canAttach: false,
  };
  return openContext({ game, guild: store.guild("practice"), request }).ctx;
}

/** How a character is doing under today's rules: whether they are down, their gauges and their states. */
export const glance = (at: TestTable, name = "Ann") => statusOf(look(at), at.character(name));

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
