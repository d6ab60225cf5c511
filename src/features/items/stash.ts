/** The party's store. It is open to all, and weighs on nobody. */

import type { Context } from "../../engine/context.js";
import { castInPlay } from "../../engine/lookup.js";
import { exactly, sameName } from "../../model/names.js";
import type { Holder } from "./stowing.js";

const NAMES = ["stash", "the stash"];

/** A character who has one of its names goes first, and the other name still reaches it. */
export const namesOfStash = (ctx: Context): string[] => NAMES.filter((name) => !exactly(name, castInPlay(ctx)));

export function meansStash(ctx: Context, typed: string | undefined): boolean {
  const name = typed && NAMES.find((one) => sameName(one, typed));
  return !!name && namesOfStash(ctx).includes(name);
}

export const stashOf = ({ records }: Context): Holder => ({
  name: "The stash",
  items: records.section("stash").items,
  isStash: true,
});
