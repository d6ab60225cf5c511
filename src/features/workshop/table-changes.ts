/** What replacing a campaign's tables changes in them. */

import type { Events } from "../../model/events.js";
import { exactly, type Named } from "../../model/names.js";
import type { RuleTables } from "../../model/rule-tables.js";
import { damageTypes } from "../../model/shapes.js";
import { sameData } from "../../rules/equality.js";

function listsOf(tables: RuleTables): Map<string, Named[]> {
  const { intensities, fearStates, locations, injuries, tribulations, conditions } = tables;
  const named = Object.entries({ intensities, "fear states": fearStates, locations, injuries, tribulations });
  const tiers = damageTypes.flatMap((on) =>
    conditions[on].map((list, at) => [`${on} conditions ${at + 1}`, list] as const),
  );
  return new Map<string, Named[]>([...named, ...tiers]);
}

/** One for each table that differs. With nothing added, changed or removed, only its order is new. */
export function differences(before: RuleTables, after: RuleTables): Events["tables-changed"]["tables"] {
  const olds = listsOf(before);
  const namesOf = (entries: Named[]): string[] => entries.map(({ name }) => name);
  return [...listsOf(after)].flatMap(([table, list]) => {
    const old = olds.get(table) ?? [];
    if (sameData(old, list)) return [];
    const isChanged = (entry: Named): boolean => !sameData(exactly(entry.name, old) ?? entry, entry);
    return {
      table,
      adds: namesOf(list.filter(({ name }) => !exactly(name, old))),
      changes: namesOf(list.filter(isChanged)),
      removes: namesOf(old.filter(({ name }) => !exactly(name, list))),
    };
  });
}
