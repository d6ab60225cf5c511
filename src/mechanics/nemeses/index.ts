import type { Mechanic } from "../../engine/mechanic.js";
import { nemesisParts } from "./rule.js";
import { help, sheetLines, words } from "./words.js";

export { clearNemesis, enemyCalled, findEnemy, setNemesis } from "./play.js";

export const nemeses: Mechanic = {
  name: "nemeses",
  setting: "nemeses",
  words,
  help: { nemeses: help },
  sheetLines,
  poolParts: (_, character, enemy) => nemesisParts(character, enemy),
};
