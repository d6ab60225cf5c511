/** A member's characters and the whole party, as lists. */

import { counted } from "../../rules/words.js";
import type { Text } from "../../ui/messages.js";
import { bold, dotted, member, plain } from "../../ui/text.js";
import { partyTrackText } from "../combat/screens/board.js";
import { statusWords } from "../combat/status.js";
import { loadReading } from "../load/words.js";
import { readingWords } from "../tracks/words.js";
import type { Party } from "./party.js";
import type { ListedCharacter } from "./play.js";

export function characterList(characters: ListedCharacter[], viewerId: string): Text {
  if (characters.length === 0) return ["No characters yet. /character create makes one."];
  return characters.map(({ name, level, playerId, lentTo, away, retired, active }) =>
    dotted([
      `- ${bold(name)}`,
      `Level ${level}`,
      playerId !== viewerId && playerId && member(playerId),
      active && "active",
      lentTo && `lent to ${member(lentTo)}`,
      away && "away",
      retired && "retired",
    ]),
  );
}

export function partyText({ day, members, tracks: shared }: Party): Text {
  const lines = members.map(({ character: { name, playerId, level, raises }, status, waiting, load, tracks }) =>
    dotted([
      `- ${bold(name)}`,
      playerId && member(playerId),
      `Level ${level}`,
      plain(
        statusWords(status)
          .filter((word) => !tracks.some(({ track, state }) => !track.secret && state?.name === word))
          .join(", "),
      ),
      load && loadReading(load),
      ...tracks.map((reading) => plain(readingWords(reading))),
      raises > 0 && `${counted(raises, "score")} to raise`,
      waiting > 0 && `${counted(waiting, "call")} to answer`,
    ]),
  );
  return [
    `**The party** · Day ${day}`,
    ...shared.map((reading) => partyTrackText(reading)),
    ...(lines.length > 0 ? lines : ["No player has a character yet."]),
  ];
}
