/** What combat gives the engine, in the same form as a mechanic. */
import type { Mechanic } from "../engine/mechanic.js";
import type { WordsFor } from "../engine/passages.js";
import { presentIn } from "./encounter/combatants.js";
import { encounterWords } from "./encounter/words.js";
import { allowTreatment } from "./harm.js";
import { help } from "./help.js";
import { sharedTurnParts, spendSharedDie } from "./initiative/shared-turn.js";
import { roundsWords } from "./rounds/words.js";
import type { combatEvents } from "./stored.js";
import { attackWords, questions } from "./words.js";

const words: WordsFor<typeof combatEvents> = { ...attackWords, ...encounterWords, ...roundsWords };

export const combat: Mechanic = {
  name: "combat",
  words,
  questions,
  help,
  poolParts: sharedTurnParts,
  roundEnd: (fight) => allowTreatment(presentIn(fight)),
  rest: (_, character) => allowTreatment([character]),
  daysPass: ({ records }) => allowTreatment(records.charactersHolding('"treated":true')),
  afterRoll: (table, character, { pool }) => {
    if (pool.parts.some(({ source }) => source === combat.name)) spendSharedDie(table, character);
  },
};
