import type { Feature } from "../../engine/context.js";
import { nemesisParts } from "./play.js";
import { help, sheetLines, words } from "./words.js";

export const nemeses: Feature = {
  name: "nemeses",
  setting: "nemeses",
  words,
  help: { nemeses: help },
  sheetLines,
  poolParts: (_, character, enemy) => nemesisParts(character, enemy),
};
