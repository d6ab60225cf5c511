import type { Feature } from "../../engine/context.js";
import { injuriesOf } from "../../rules/health.js";
import { daysPass, tablesChanged } from "./play.js";
import { help, question, sheetLines, words } from "./words.js";

export const injuries: Feature = {
  name: "injuries",
  setting: "injuries",
  words,
  questions: { injury: question },
  help: { injuries: help },
  sheetLines,
  afflictions: injuriesOf,
  daysPass,
  tablesChanged,
};
