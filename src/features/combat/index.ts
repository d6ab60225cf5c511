/** What combat gives the engine. */

import type { Feature } from "../../engine/context.js";
import type { WordsFor } from "../../engine/passages.js";
import type { combatEvents } from "../../model/combat.js";
import { presentIn } from "./encounters/combatants.js";
import { encounterWords } from "./encounters/words.js";
import { allowTreatment } from "./harm.js";
import { help } from "./help.js";
import { sharedTurnParts, spendSharedDie } from "./initiative/shared-turn.js";
import { roundsWords } from "./rounds/words.js";
import { attackWords, questions } from "./words.js";

const words: WordsFor<typeof combatEvents> = { ...attackWords, ...encounterWords, ...roundsWords };

export const combat: Feature = {
  name: "combat",
  words,
  questions,
  help,
  poolParts: sharedTurnParts,
  roundEnd: (fight) => allowTreatment(presentIn(fight)),
  afterRest: (_, character) => allowTreatment([character]),
  daysPass: ({ records }) => allowTreatment(records.charactersHolding('"treated":true')),
  afterRoll: (ctx, character, { pool }) => {
    if (pool.parts.some(({ source }) => source === combat.name)) spendSharedDie(ctx, character);
  },
};
