/** The conditions that damage brings. `src/rules/health.ts` gives and lifts them, and this puts them into sums. */

import type { Feature } from "../../engine/context.js";
import { exactly } from "../../model/names.js";
import { conditionsOf, MARKS } from "../../rules/health.js";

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
