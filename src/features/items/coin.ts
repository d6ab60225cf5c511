/** Money that comes in as gear is counted on a track, where the campaign has one for it. */

import type { Context } from "../../engine/context.js";
import { moveBy } from "../../engine/effects.js";
import { exactly } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import { maxOf, readingOf, tracksIn } from "../../rules/tracks.js";
import { COIN, PURSE } from "../tracks/giving.js";
import { carrierOf, type Holder, type Portion } from "./stowing.js";

function coinTrackOf({ rules }: Context, holder: Holder): Track | undefined {
  const open = tracksIn(rules);
  if (!("isStash" in holder)) return holder.npc ? undefined : exactly(COIN, open);
  const shared = open.filter(({ party }) => party);
  return exactly(COIN, shared) ?? exactly(PURSE, shared);
}

/** Gives the track, if there is one with room for all of it. */
export function trackForCoin(ctx: Context, holder: Holder, amount: number): Track | undefined {
  const track = coinTrackOf(ctx, holder);
  return track && readingOf(ctx.rules, track, carrierOf(holder)).value + amount <= maxOf(track) ? track : undefined;
}

export function countAsCoin(ctx: Context, holder: Holder, track: Track, coins: Required<Portion>[]): void {
  ctx.emit({ type: "coin-counted", coins, track: track.name });
  moveBy(ctx, track, carrierOf(holder), sumOfCoins(coins));
}

export const sumOfCoins = (coins: Required<Portion>[]): number =>
  coins.reduce((sum, { quantity }) => sum + quantity, 0);
