import type { Feature } from "../../engine/context.js";
import { closeAids } from "./rule.js";
import { help, sheetLines, words } from "./words.js";

export const bonds: Feature = {
  name: "bonds",
  setting: "bonds",
  words,
  help: { bonds: help },
  sheetLines,
  roundEnd: ({ encounter }) => closeAids(encounter),
};
