/** A campaign's list of tracks. It is replaced and never edited, and these emit nothing, so that a pack can use them too. */

import { type Context, newId } from "../../engine/context.js";
import type { Campaign } from "../../model/campaign.js";
import { limits } from "../../model/limits.js";
import { exactly } from "../../model/names.js";
import type { Track, TrackDefinition } from "../../model/tracks.js";
import { refuse } from "../../rules/refusal.js";
import { minOf, tracksIn } from "../../rules/tracks.js";
import { numeral } from "../../rules/words.js";

export const definitionOf = ({ id: _, hidden, pack, ...definition }: Track): TrackDefinition => definition;

/** A GM also knows those that are secret or switched off. */
export const knownTracks = ({ rules, isGm }: Context): Track[] => (isGm ? rules.tracks : tracksIn(rules));

export function replaceTrack(campaign: Campaign, track: Track): Track {
  const { name, start, max = limits.trackValue } = track;
  if (start > max) refuse(`${name} cannot start at ${start}, above its max of ${max}.`);
  if (start < minOf(track))
    refuse(`${name} cannot start at ${numeral(start)}, below its min of ${numeral(minOf(track))}.`);
  const { tracks } = campaign;
  const at = tracks.findIndex(({ id }) => id === track.id);
  if (at < 0 && tracks.length >= limits.tracks)
    refuse(`A campaign can have ${limits.tracks} tracks. /track delete makes room.`);
  campaign.tracks = at < 0 ? [...tracks, track] : tracks.with(at, track);
  return track;
}

/** It takes the place of a track of the same name, if there is one, and keeps that one's values. */
export function putTrack(campaign: Campaign, definition: TrackDefinition, pack?: string): Track {
  return replaceTrack(campaign, { ...definition, id: exactly(definition.name, campaign.tracks)?.id ?? newId(), pack });
}

export function switchTrack(campaign: Campaign, track: Track, on: boolean): void {
  replaceTrack(campaign, { ...track, hidden: !on || undefined });
}
