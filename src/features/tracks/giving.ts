/** Handing some of a track on: to one, to several, or between a character's track and the party's. */

import { type Acting, ensureActor } from "../../engine/actors.js";
import type { Context } from "../../engine/context.js";
import { moveBy } from "../../engine/effects.js";
import { castInPlay, emitLeftOut, findMany, isAll, namesListed, npcsInPlay, party } from "../../engine/lookup.js";
import { audienceOfTrack } from "../../engine/tracks.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Fact } from "../../model/events.js";
import { exactly, sameName } from "../../model/names.js";
import type { Track } from "../../model/tracks.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { maxOf, readingOf, tracksIn } from "../../rules/tracks.js";
import { agreeing, listed } from "../../rules/words.js";
import { requireOpenSheets } from "./play.js";
import { findTrack, requireBalance } from "./spending.js";

interface Gift extends Acting {
  name: string;
  amount: number;
  target: string;
  into?: string;
}

/** The tracks of the Coin pack: each character's own, and the party's. */
export const [COIN, PURSE] = ["Coin", "Purse"];

/** What a track's amount can move into: the party's from a character's own, and the other way round. */
export const counterpartsOf = ({ rules, isGm }: Context, { party }: Track): Track[] =>
  tracksIn(rules, isGm).filter((other) => !other.party !== !party);

/** An NPC's room would tell a player its value, so it takes all. */
const roomFor = (ctx: Context, track: Track, receiver: Character, amount: number): number =>
  receiver.npc ? amount : Math.min(amount, maxOf(track) - readingOf(ctx.rules, track, receiver).value);

/** A character of the target's name goes before a track. */
export function giveFromTrack(ctx: Context, gift: Gift): void {
  const track = findTrack(ctx, gift.name);
  requireOpenSheets(ctx);
  if (gift.into !== undefined && !track.party) refuse(`${track.name} is each character's own, so leave out into.`);
  const other = !exactly(gift.target, ctx.records.cast()) && exactly(gift.target, counterpartsOf(ctx, track));
  if (other) moveBetween(ctx, track, other, gift);
  else if (track.party) shareOut(ctx, { track, into: findInto(ctx, track, gift.into) }, gift);
  else shareOut(ctx, { track, into: track, giver: ensureActor(ctx, gift.as) }, gift);
}

/** Paying into a shared purse, or drawing on it. */
function moveBetween(ctx: Context, from: Track, to: Track, gift: Gift): void {
  const character = ensureActor(ctx, gift.as);
  requireBalance(ctx, from, character, gift.amount);
  const amount = Math.min(gift.amount, maxOf(to) - readingOf(ctx.rules, to, character).value);
  if (amount === 0) refuse(`There is no room for more ${to.name}.`);
  moveBy(ctx, from, character, -amount);
  moveBy(ctx, to, character, amount);
}

function findInto(ctx: Context, track: Track, typed: string | undefined): Track {
  const own = counterpartsOf(ctx, track);
  if (typed !== undefined && own.length > 0) return choose(typed, own, "track");
  return (
    (sameName(track.name, PURSE) && exactly(COIN, own)) ||
    refuse(
      `${track.name} belongs to the whole party. /track add spends from it. To share it out, give the characters' own track as into.`,
    )
  );
}

/** Anyone may name several here. Everyone is the rest of the party. */
function findReceivers(ctx: Context, target: string, giver: Character | undefined): Character[] {
  const named = namesListed(target, [...castInPlay(ctx), ...npcsInPlay(ctx)]).flatMap((name) =>
    isAll(name) ? party(ctx).filter((one) => one !== giver) : findMany(ctx, name),
  );
  if (named.every((one) => one === giver))
    refuse(giver ? `${giver.name} already has it. Name someone else.` : "Name who gets it.");
  return [...new Set(named)];
}

/** The sum is split evenly. The remainder stays with the giver, as do their own share and what anyone has no room for. */
function shareOut(
  ctx: Context,
  { track, into, giver }: { track: Track; into: Track; giver?: Character },
  { amount, target }: Gift,
): void {
  const receivers = findReceivers(ctx, target, giver);
  requireBalance(ctx, track, giver, amount);
  const each = Math.floor(amount / receivers.length);
  if (each === 0)
    refuse(`${amount} ${track.name} cannot be split among ${receivers.length}. Give more, or name fewer.`);
  const others = receivers.filter((one) => one !== giver);
  const shares = others.map((one) => ({ one, share: roomFor(ctx, into, one, each) })).filter(({ share }) => share > 0);
  const [first] = shares;
  if (!first)
    refuse(
      `${listed(others.map(({ name }) => name))} ${agreeing(others.length, "has", "have")} no room for more ${into.name}.`,
    );
  const given = shares.reduce((sum, { share }) => sum + share, 0);
  const { name } = track;
  const fact: Fact =
    giver && receivers.length === 1
      ? { type: "track-given", giver: whoIs(giver), receiver: whoIs(first.one), name, amount: given }
      : {
          type: "track-split",
          giver: giver && whoIs(giver),
          receivers: receivers.map(whoIs),
          name,
          amount,
          each,
          kept: amount - given,
        };
  ctx.emit(fact, audienceOfTrack(ctx, into.secret ? into : track));
  moveBy(ctx, track, giver, -given);
  for (const { one, share } of shares) moveBy(ctx, into, one, share);
  if (!track.secret && !into.secret) emitLeftOut(ctx, target);
}
