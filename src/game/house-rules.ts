/** Changing a campaign's settings and tables. */
import { defaultTables } from "../rules/default-tables.js";
import { chooseWord } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { type Preset, presets, type Settings, settingNames, settingsSchema, valuesOf } from "../rules/settings.js";
import { differences, refresh } from "../rules/table-changes.js";
import type { Tables } from "../rules/tables.js";
import { requireGm } from "./rights.js";
import { say, strong } from "./story.js";
import type { Table } from "./table.js";

function changeSettings(table: Table, settings: Settings): string[] {
  const before = table.campaign.settings;
  table.changeCampaign({ settings });
  return settingNames
    .filter((name) => before[name] !== settings[name])
    .map((name) => `${name}: ${before[name]} → ${settings[name]}`);
}

export function applyPreset(table: Table, { name }: { name: Preset }): void {
  requireGm(table, "change the rules");
  const changes = changeSettings(table, { ...presets[name] });
  table.tell(
    say`This campaign plays by the ${strong(name)} preset. ${changes.length > 0 ? changes.join(" · ") : "Nothing differs."}`,
  );
  if (changes.length > 0) table.tell(say`/help topic:rules explains the rules as they now are.`);
}

export function setSetting(table: Table, options: { setting: string; value: string }): void {
  requireGm(table, "change the rules");
  const hyphenated = (typed: string): string => typed.replace(/[\s_]+/g, "-");
  const setting = chooseWord(hyphenated(options.setting), settingNames, "setting");
  const values = valuesOf(setting);
  const value = Array.isArray(values)
    ? chooseWord(hyphenated(options.value), values, `choice for ${setting}`)
    : Number(options.value);
  const result = settingsSchema.safeParse({ ...table.campaign.settings, [setting]: value });
  if (!result.success)
    refuse(`${setting} must be a whole number${Array.isArray(values) ? "" : ` from ${values.min} to ${values.max}`}.`);
  const [change = `${setting} stays ${value}`] = changeSettings(table, result.data);
  table.tell(say`House rule changed, ${strong(change)}.`);
}

export function currentTables(table: Table): Tables {
  requireGm(table, "see or change the tables");
  return table.rules.tables;
}

export function replaceTables(table: Table, tables: Tables): void {
  const before = currentTables(table);
  const changes = differences(before, tables);
  if (changes.length === 0) refuse("Those tables are the ones that this campaign already has, so nothing changed.");
  table.changeCampaign({ tables: differences(defaultTables, tables).length > 0 ? tables : undefined });
  for (const character of table.records.afflictedCharacters()) refresh(character, before, tables);
  table.tell(
    say`${strong("The tables have changed.")} Characters keep what they already suffer from. /undo takes this back.`,
  );
  for (const change of changes) table.tell([change]);
}
