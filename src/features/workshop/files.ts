/** A pack and the rule tables, as files. */

import { check, fault, requireDistinct } from "../../files/faults.js";
import { readJson, writeJson } from "../../files/json.js";
import type { Affliction } from "../../model/effects.js";
import { keyOf } from "../../model/names.js";
import { type Pack, packSchema } from "../../model/pack.js";
import { type RuleTables, ruleTablesSchema } from "../../model/rule-tables.js";
import { damageTypes } from "../../model/shapes.js";
import { isPrinted } from "../../model/traits.js";

/** A random table's entry, which indenting spreads over five lines. No text holds a bare line break, so none matches. */
const SPREAD_ENTRY = /\[\n +(\d+),\n +(\d+),\n +(".*")\n +\]/g;

export function writePack(pack: Pack): Uint8Array {
  const text = new TextDecoder().decode(writeJson("pack", pack));
  return new TextEncoder().encode(text.replace(SPREAD_ENTRY, "[$1, $2, $3]"));
}

export function readPack(bytes: Uint8Array): Pack {
  const pack = check(packSchema, readJson(bytes, "pack"));
  for (const list of ["tracks", "randomTables"] as const) requireDistinct(pack[list], list);
  return pack;
}

export const writeTables = (tables: RuleTables): Uint8Array => writeJson("tables", tables);

/** A table that the file leaves out stays as it is. A trait that nothing knows yet is a slip of typing. */
export function readTables(bytes: Uint8Array, current: RuleTables, ownTraits: string[] = []): RuleTables {
  const tables = check(ruleTablesSchema, { ...current, ...readJson(bytes, "tables") });
  const known = new Set([...ownTraits, ...traitsNamedIn(current).map(({ trait }) => trait)].map(keyOf));
  const slip = traitsNamedIn(tables).find(({ trait }) => !isPrinted(trait) && !known.has(keyOf(trait)));
  if (slip) fault(slip.place, "is not a trait of any sheet that this campaign has");
  return tables;
}

function traitsNamedIn(tables: RuleTables): { trait: string; place: string }[] {
  const { fearStates, injuries, tribulations, conditions } = tables;
  const marks = damageTypes.flatMap((on) =>
    conditions[on].map((list, at) => [`conditions.${on}[${at}]`, list] as const),
  );
  return [...Object.entries({ fearStates, injuries, tribulations }), ...marks].flatMap(([table, entries]) =>
    entries.flatMap(({ modifiers = [] }: Affliction, entry) =>
      modifiers.flatMap(({ traits = [] }, modifier) =>
        traits.map((trait, at) => ({ trait, place: `${table}[${entry}].modifiers[${modifier}].traits[${at}]` })),
      ),
    ),
  );
}
