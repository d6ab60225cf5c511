/** What follows when a track's definition changes, whether by a command, a pack or an undo. */

import { GMS } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { isKind } from "../../engine/prompts.js";
import { renameInRuleLines } from "../../engine/renaming.js";
import { audienceOfTrack, changeOf } from "../../engine/tracks.js";
import type { Campaign } from "../../model/campaign.js";
import { whoIs } from "../../model/character.js";
import { isSwitch } from "../../model/settings.js";
import type { Track } from "../../model/tracks.js";
import { sameData } from "../../rules/equality.js";
import { readingOf, tracksIn } from "../../rules/tracks.js";
import { allHolders } from "./play.js";
import { trackCalled } from "./resisting.js";

export function campaignChanged(ctx: Context, before: Campaign): void {
  if (sameData(before.tracks, ctx.campaign.tracks)) return;
  for (const { id, name, secret } of ctx.campaign.tracks) {
    const former = before.tracks.find((track) => track.id === id)?.name ?? name;
    if (former !== name) renameInRuleLines(ctx, { deeds: ["move", "cost", "test", "immune"], former, name, secret });
  }
  for (const track of tracksIn(ctx.rules, true)) {
    const former = before.tracks.find(({ id }) => id === track.id);
    if (former && !former.party === !track.party) tellOfValues(ctx, former, track);
  }
  const calls = ctx.records
    .promptsOfKind("track")
    .filter((call) => isKind(call, "track") && !isSwitch(call.trackId) && !trackCalled(ctx, call));
  for (const { id } of calls) ctx.records.prompts.remove(id);
  if (calls.length > 0) ctx.emit({ type: "prompts-withdrawn", kind: "track", count: calls.length }, GMS);
}

/** A new max or min cuts values off or gives them back, and a new start moves those that have never been changed. */
function tellOfValues(ctx: Context, former: Track, track: Track): void {
  if (former.min === track.min && former.max === track.max && former.start === track.start) return;
  const npcs = track.party ? [] : ctx.records.characters.holding(JSON.stringify(track.id)).filter(({ npc }) => npc);
  for (const holder of [...allHolders(ctx, track), ...npcs]) {
    const change = changeOf(readingOf(ctx.rules, former, holder), readingOf(ctx.rules, track, holder));
    if (change.from !== change.to)
      ctx.emit({ type: "track-changed", who: holder && whoIs(holder), change }, audienceOfTrack(ctx, track, holder));
  }
}
