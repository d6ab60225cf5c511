/** Numbers that a GM makes: hunger, coin, ammunition, clocks. */

import type { Mechanic } from "../../engine/mechanic.js";
import { trackAfflictions, trackDice } from "../../rules/tracks.js";
import { passDays, resetAfterEncounter, resetAtRest, resetForSession } from "./play.js";
import { campaignChanged } from "./redefining.js";
import { glance, help, question, sheetLines, words } from "./words.js";

export const tracks: Mechanic = {
  name: "tracks",
  poolParts: ({ rules }, character) => trackDice(character, rules),
  words,
  questions: { track: question },
  help: { tracks: help },
  sheetLines,

  glance,
  afflictions: trackAfflictions,
  rest: resetAtRest,
  sessionStart: resetForSession,
  daysPass: passDays,
  encounterEnd: resetAfterEncounter,
  campaignChanged,
};
