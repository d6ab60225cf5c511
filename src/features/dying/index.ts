import type { Feature } from "../../engine/context.js";
import { isDying } from "../../rules/health.js";
import { catchUp, isKnockedOut, wakeIfHealed } from "./play.js";
import { roundEnd, turnStart } from "./turns.js";
import { help, question, sheetLines, words } from "./words.js";

export const dying: Feature = {
  name: "dying",
  setting: "paths",
  words,
  questions: { cling: question },
  help: { dying: help },
  sheetLines,
  afflictions: (character, rules) => (isKnockedOut(character, rules) ? [{ name: "Unconscious" }] : []),
  struggling: isDying,
  afterHealing: wakeIfHealed,
  turnStart,
  roundEnd,
  catchUp,
};
