/** A character's file names its tracks, since their ids mean nothing in another campaign. Secret ones stay behind. */
import type { Character } from "../../model/character.js";
import { capitalised, exactly } from "../../model/names.js";
import { isSwitch } from "../../model/settings.js";
import type { Track } from "../../model/tracks.js";
import type { Ruleset } from "../../rules/ruleset.js";

type Tracked = Pick<Character, "tracks" | "savedRolls">;

const openTracks = ({ tracks }: Ruleset): Track[] => tracks.filter(({ secret }) => !secret);

/** Whatever `keyFor` does not know is left out. */
function rekeyed({ tracks, savedRolls }: Tracked, keyFor: (key: string) => string | undefined): Tracked {
  return {
    tracks: tracks.flatMap(({ track: key, value }) => {
      const track = keyFor(key);
      return track === undefined ? [] : { track, value };
    }),
    savedRolls: savedRolls.map((roll) => ({ ...roll, spends: roll.spends && keyFor(roll.spends) })),
  };
}

/** The game's tracks go by their ids, which no name may pass for. */
const nameInFile = (track: Track | undefined): string | undefined =>
  track && (isSwitch(track.name) ? capitalised(track.name) : track.name);

export const tracksByName = (character: Tracked, rules: Ruleset): Tracked =>
  rekeyed(character, (id) => (isSwitch(id) ? id : nameInFile(openTracks(rules).find((track) => track.id === id))));

export const tracksById = (character: Tracked, rules: Ruleset): Tracked =>
  rekeyed(character, (name) => (isSwitch(name) ? name : exactly(name, openTracks(rules))?.id));

/** The tracks of a file that this campaign lacks. */
export function unknownTracks({ tracks, savedRolls }: Tracked, rules: Ruleset): string[] {
  const names = [...tracks.map(({ track }) => track), ...savedRolls.flatMap(({ spends }) => spends ?? [])];
  return [...new Set(names)].filter((name) => !isSwitch(name) && !exactly(name, openTracks(rules)));
}
