/** What follows when a track's definition changes, whether by a command, a pack or an undo. */

import { GMS } from "../../engine/audience.js";
import { isKind } from "../../engine/prompts.js";
import type { Table } from "../../engine/table.js";
import { audienceOfTrack, changeOf } from "../../engine/tracks.js";
import type { Campaign } from "../../rules/campaign.js";
import { sameData } from "../../rules/equality.js";
import { whoIs } from "../../rules/facts.js";
import { isSwitch } from "../../rules/settings.js";
import { readingOf, tracksIn } from "../../rules/tracks.js";
import { allHolders } from "./play.js";
import { trackCalled } from "./resisting.js";
import type { OwnTrack } from "./stored.js";

export function campaignChanged(table: Table, before: Campaign): void {
  if (sameData(before.tracks, table.campaign.tracks)) return;
  for (const track of tracksIn(table.rules, true)) {
    const former = before.tracks.find(({ id }) => id === track.id);
    if (former && !former.party === !track.party) tellOfValues(table, former, track);
  }
  const calls = table.records
    .promptsOfKind("track")
    .filter((call) => isKind(call, "track") && !isSwitch(call.trackId) && !trackCalled(table, call));
  for (const { id } of calls) table.records.prompts.remove(id);
  if (calls.length > 0) table.emit({ type: "prompts-withdrawn", kind: "track", count: calls.length }, GMS);
}

/** A new max cuts values off or gives them back, and a new start moves those that have never been changed. */
function tellOfValues(table: Table, former: OwnTrack, track: OwnTrack): void {
  if (former.max === track.max && former.start === track.start) return;
  const npcs = track.party ? [] : table.records.charactersHolding(JSON.stringify(track.id)).filter(({ npc }) => npc);
  for (const holder of [...allHolders(table, track), ...npcs]) {
    const change = changeOf(readingOf(table.rules, former, holder), readingOf(table.rules, track, holder));
    if (change.from !== change.to)
      table.emit(
        { type: "track-changed", who: holder && whoIs(holder), change },
        audienceOfTrack(table, track, holder),
      );
  }
}
