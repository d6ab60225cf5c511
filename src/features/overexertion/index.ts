import type { Feature } from "../../engine/context.js";
import { afterRoll } from "./play.js";
import { afterRest, daysPass, sessionStart, strainAfflictions } from "./strain.js";
import { help, question, sheetLines, words } from "./words.js";

export const overexertion: Feature = {
  name: "overexertion",
  setting: "overexertion",
  words,
  questions: { overexert: question },
  help: { overexertion: help },
  sheetLines,
  afflictions: strainAfflictions,
  afterRoll,
  afterRest,
  sessionStart,
  daysPass,
};
