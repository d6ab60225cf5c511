/** Changing a campaign's settings and tables. */
import { requireGm } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import { whoIs } from "../rules/facts.js";
import { limits } from "../rules/limits.js";
import { chooseWord } from "../rules/names.js";
import { type OwnSheet, sheetKindOf } from "../rules/own-sheet.js";
import { refuse } from "../rules/refusal.js";
import { defaultTables, sheetNamed } from "../rules/ruleset.js";
import { keepScores, scoreOf } from "../rules/scores.js";
import { settingNames, settingsSchema, valuesOf } from "../rules/settings.js";
import type { Tables } from "../rules/tables.js";
import { hasTrait } from "../rules/traits.js";
import { differences } from "./table-changes.js";

const HOURS_IN: Record<string, number> = { h: 1, d: 24, w: 168 };

/** `24`, `24h`, `2 days` or `off` */
function readHours(typed: string): number {
  if (/^(off|none|never)$/i.test(typed)) return 0;
  const [, count, unit = "h"] = /^(\d+(?:\.\d+)?) ?(h|hrs?|hours?|d|days?|w|weeks?)?$/.exec(typed.toLowerCase()) ?? [];
  const hours = Number(count) * (HOURS_IN[unit.charAt(0)] ?? 1);
  return Number.isInteger(hours) && hours <= limits.reminderHours
    ? hours
    : refuse(
        `reminders takes whole hours, from 0 to ${limits.reminderHours}. Give a time such as 12 hours or 2 days, or off.`,
      );
}

export function setSetting(table: Table, options: { setting: string; value: string }): void {
  requireGm(table, "change the rules");
  const hyphenated = (typed: string): string => typed.replace(/[\s_]+/g, "-");
  const setting = chooseWord(hyphenated(options.setting), settingNames, "setting");
  const values = valuesOf(setting);
  const value = Array.isArray(values)
    ? chooseWord(hyphenated(options.value), values, `choice for ${setting}`)
    : (setting === "reminders" ? readHours : Number)(options.value);
  const result = settingsSchema.safeParse({ ...table.campaign.settings, [setting]: value });
  if (!result.success)
    refuse(`${setting} must be a whole number${Array.isArray(values) ? "" : ` from ${values.min} to ${values.max}`}.`);
  sheetNamed(result.data.sheet, table.campaign.ownSheet);
  table.emit({ type: "setting-changed", setting, from: table.campaign.settings[setting], to: value });
  table.campaign.settings = result.data;
}

/** Gives the campaign this sheet, and puts it in play. */
export function applyOwnSheet(table: Table, sheet: OwnSheet): void {
  const { campaign, records } = table;
  if (campaign.ownSheet) {
    const [former, next] = [sheetKindOf(campaign.ownSheet), sheetKindOf(sheet)];
    for (const character of records.cast().flatMap(({ id }) => records.characters.get(id) ?? [])) {
      keepScores(character, former, next);
      const changes = next.traits
        .filter((name) => hasTrait(former, name))
        .map((name) => ({ name, from: scoreOf(character, name, former), to: scoreOf(character, name, next) }))
        .filter(({ from, to }) => from !== to && former.max !== next.max);
      if (changes.length > 0) table.emit({ type: "sheet-edited", who: whoIs(character), changes });
    }
  }
  campaign.ownSheet = sheet;
  campaign.settings = { ...campaign.settings, sheet: "own" };
}

export function currentTables(table: Table): Tables {
  requireGm(table, "see or change the tables");
  return table.rules.tables;
}

export function replaceTables(table: Table, tables: Tables): void {
  const before = currentTables(table);
  const changes = differences(before, tables);
  if (changes.length === 0) refuse("Those tables are the ones that this campaign already has, so nothing changed.");
  table.campaign.tables = differences(defaultTables, tables).length > 0 ? tables : undefined;
  for (const mechanic of table.game.mechanics) mechanic.tablesChanged?.(table, before);
  table.emit({ type: "tables-changed", tables: changes });
}
