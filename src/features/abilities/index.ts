/** Abilities, and items that do things. */

import type { Feature } from "../../engine/context.js";
import { innateOf } from "../../rules/things.js";
import { presentIn } from "../combat/encounters/combatants.js";
import { returnUses, withSpentUses } from "./returning.js";
import { help, sheetLines, words } from "./words.js";

export const abilities: Feature = {
  name: "abilities",
  words,
  help: { abilities: help },
  sheetLines,
  afflictions: innateOf,
  roundEnd: (fight) => returnUses(fight, presentIn(fight), "round"),
  encounterEnd: (fight) => returnUses(fight, presentIn(fight), "encounter"),
  afterRest: (ctx, character) => returnUses(ctx, [character], "rest"),
  daysPass: (ctx) => returnUses(ctx, withSpentUses(ctx), "day"),
  sessionStart: (ctx) => returnUses(ctx, withSpentUses(ctx), "session"),
};
