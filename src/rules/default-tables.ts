import { readShipped } from "../model/shipped.js";
import { defaultSettings, type Ruleset } from "./settings.js";
import type { Tables } from "./tables.js";
import { tablesSchema } from "./tables.js";
import { printedSheets } from "./traits.js";

export const defaultTables: Tables = readShipped("rule-tables.json", tablesSchema);

export const defaultRules: Ruleset = {
  ...defaultSettings,
  sheet: printedSheets.traits,
  tables: defaultTables,
  tracks: [],
  partyTracks: [],
};
