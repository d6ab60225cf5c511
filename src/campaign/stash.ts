/** The party's store. It is open to all, and weighs on nobody. */
import { castInPlay } from "../engine/lookup.js";
import type { Table } from "../engine/table.js";
import { exactly, sameName } from "../rules/names.js";
import type { Holder } from "./stowing.js";

const NAMES = ["stash", "the stash"];

/** A character who has one of its names goes first, and the other name still reaches it. */
export const namesOfStash = (table: Table): string[] => NAMES.filter((name) => !exactly(name, castInPlay(table)));

export function meansStash(table: Table, typed: string | undefined): boolean {
  const name = typed && NAMES.find((one) => sameName(one, typed));
  return !!name && namesOfStash(table).includes(name);
}

export const stashOf = ({ records }: Table): Holder => ({
  name: "The stash",
  items: records.section("stash").items,
  isStash: true,
});
