import type { Mechanic } from "../../engine/mechanic.js";
import { closeAids } from "./rule.js";
import { help, sheetLines, words } from "./words.js";

export { bondOf, clearBond, mayStillAid, openAid, requireAid, setBond, spendAidOutOfTurn } from "./play.js";
export { aidOf, hasAidOpen, setAid } from "./rule.js";

export const bonds: Mechanic = {
  name: "bonds",
  setting: "bonds",
  words,
  help: { bonds: help },
  sheetLines,
  roundEnd: ({ encounter }) => closeAids(encounter),
};
