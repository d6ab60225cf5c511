/** What the tests of Paths share. */
import { glance, rule } from "../rules/support.js";
import { type TestTable, table } from "../support/table.js";

export const MUSE = "/campaign preset name:muse";
export const LOCKED = rule("sheet-edits", "locked");

/** Ann, made by her player with these options. The lines begin as GM, and it ends as Ann. */
export const hero = (options: string, ...lines: string[]) =>
  table(MUSE, `:as Ann\n/character create name:Ann ${options}`, ":as GM", ...lines, ":as Ann");

export const lifeOf = (at: TestTable, name = "Ann") =>
  glance(at, name).gauges.map(({ value, max }) => `${value}/${max}`)[0];

export const namesOf = (at: TestTable, kind: string) =>
  at
    .character("Ann")
    .abilities.filter((one) => one.kind === kind)
    .map(({ name }) => name);

/** Faces for pools of these sizes with these successes. None is a 1 or a 6. */
export const faces = (...pools: [dice: number, successes: number][]) =>
  `:dice ${pools.flatMap(([dice, wins]) => Array.from({ length: dice }, (_, at) => (at < wins ? 4 : 2))).join(" ")}`;
