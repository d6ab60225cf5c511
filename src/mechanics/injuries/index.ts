import type { Mechanic } from "../../engine/mechanic.js";
import { injuriesOf } from "../../rules/health.js";
import { daysPass, tablesChanged } from "./play.js";
import { help, question, sheetLines, words } from "./words.js";

export { injuryControl } from "./controls.js";
export { chooseInjury, cure, findHarm, findLocation, giveInjury, injureByAttack } from "./play.js";
export { harmsOf, injuryName } from "./rule.js";

export const injuries: Mechanic = {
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
