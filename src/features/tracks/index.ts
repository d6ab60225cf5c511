/** Numbers that a GM makes: hunger, coin, ammunition, clocks. */

import type { Feature } from "../../engine/context.js";
import { trackAfflictions, trackDice } from "../../rules/tracks.js";
import { passDays, resetAfterEncounter, resetAtRest, resetForSession } from "./play.js";
import { campaignChanged } from "./redefining.js";
import { threaten } from "./resisting.js";
import { help, question, sheetLines, statusNames, words } from "./words.js";

export const tracks: Feature = {
  name: "tracks",
  poolParts: ({ rules }, character) => trackDice(character, rules),
  words,
  questions: { track: question },
  help: { tracks: help },
  sheetLines,

  statusNames,
  afflictions: trackAfflictions,
  threaten,
  afterRest: resetAtRest,
  sessionStart: resetForSession,
  daysPass: passDays,
  encounterEnd: resetAfterEncounter,
  campaignChanged,
};
