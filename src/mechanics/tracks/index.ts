/** Numbers that a GM makes: hunger, coin, ammunition, clocks. */

import type { Mechanic } from "../../engine/mechanic.js";
import { passDays, resetAfterEncounter, resetAtRest, resetForSession } from "./play.js";
import { campaignChanged } from "./redefining.js";
import { afflictionsIn, ownReadings, sheetReadings, trackDice } from "./rule.js";
import { help, question, sheetLines, words } from "./words.js";

export { definitionOf, putTrack, switchTrack } from "./definitions.js";
export { createTrack, deleteTrack, editTrack, NEVER, NO_STATE, setState } from "./making.js";
export { findTrack } from "./moving.js";
export { addToTrack, counterpartsOf, giveFromTrack, listTracks, setTrack } from "./play.js";
export { answerTest, testTrack } from "./resisting.js";
export { isClock, ownReadings, partyReadings, sheetReadings, type TrackReading, tracksIn } from "./rule.js";
export { findSpendable, requireStock, rollAndSpend, spend, spentBy, type Use } from "./spending.js";
export { resetTimes } from "./stored.js";
export { tracksById, tracksByName, unknownTracks } from "./transfer.js";
export { listLines, readingName, readingWords, trackChangeLine } from "./words.js";

export const tracks: Mechanic = {
  name: "tracks",
  poolParts: ({ rules }, character) => trackDice(character, rules),
  words,
  questions: { track: question },
  help: { tracks: help },
  sheetLines,
  // The party's states would stand beside every hero.
  glance: (character, rules) => afflictionsIn(ownReadings(character, rules)).map(({ name }) => name),
  afflictions: (character, rules) => afflictionsIn(sheetReadings(character, rules)),
  rest: resetAtRest,
  sessionStart: resetForSession,
  daysPass: passDays,
  encounterEnd: resetAfterEncounter,
  campaignChanged,
};
