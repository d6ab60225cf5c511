/** What combat gives the engine. */

import type { Feature } from "../../engine/context.js";
import type { WordsFor } from "../../engine/passages.js";
import type { combatEvents } from "../../model/combat.js";
import { exactly } from "../../model/names.js";
import { conditionsOf, MARKS } from "../../rules/health.js";
import { wornArmor } from "./armor.js";
import { presentIn } from "./encounters/combatants.js";
import { encounterWords } from "./encounters/words.js";
import { allowTreatment } from "./harm.js";
import { help } from "./help.js";
import { roundsWords } from "./rounds/words.js";
import { sourceDice } from "./suffering.js";
import { attackWords, questions } from "./words.js";

const words: WordsFor<typeof combatEvents> = { ...attackWords, ...encounterWords, ...roundsWords };

export const combat: Feature = {
  name: "combat",
  words,
  questions,
  help,
  poolParts: sourceDice,
  afflictions: wornArmor,
  roundEnd: (fight) => allowTreatment(presentIn(fight)),
  afterRest: (_, character) => allowTreatment([character]),
  daysPass: ({ records }) =>
    allowTreatment(["treated", "tended"].flatMap((mark) => records.characters.holding(`"${mark}":true`))),
  encounterEnd: (fight) => allowTreatment(presentIn(fight)),
  sessionStart: ({ records }) => allowTreatment(records.characters.holding('"tended":true')),
};

/** The conditions that damage brings. `src/rules/health.ts` gives and lifts them, and this puts them into sums. */
export const conditions: Feature = {
  name: "conditions",
  afflictions: conditionsOf,
  tablesChanged({ records, rules }) {
    for (const character of records.charactersWithAny("conditions"))
      character.conditions = character.conditions.map((condition) => {
        const { name, on, mark } = condition;
        const entry = exactly(name, rules.tables.conditions[on][MARKS.indexOf(mark)] ?? []);
        return entry ? { ...entry, on, mark } : condition;
      });
  },
};
