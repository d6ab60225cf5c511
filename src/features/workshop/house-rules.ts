/** Changing a campaign's settings and tables. */

import type { Context } from "../../engine/context.js";
import { requireGm } from "../../engine/rights.js";
import { whoIs } from "../../model/character.js";
import { limits } from "../../model/limits.js";
import type { OwnSheet } from "../../model/own-sheet.js";
import type { RuleTables } from "../../model/rule-tables.js";
import { settingNames, settingsSchema, valuesOf } from "../../model/settings.js";
import { chooseWord } from "../../rules/names.js";
import { sheetKindOf } from "../../rules/own-sheet.js";
import { refuse } from "../../rules/refusal.js";
import { defaultTables, sheetNamed } from "../../rules/ruleset.js";
import { keepScores, scoreOf } from "../../rules/scores.js";
import { hasTrait } from "../../rules/traits.js";
import { differences } from "./table-changes.js";

const HOURS_IN: Record<string, number> = { h: 1, d: 24, w: 168 };

/** `24`, `24h`, `2 days` or `off` */
function readHours(typed: string): number {
  if (/^(off|none|never)$/i.test(typed)) return 0;
  const [, count, unit = "h"] = /^(\d+(?:\.\d+)?) ?(h|hrs?|hours?|d|days?|w|weeks?)?$/.exec(typed.toLowerCase()) ?? [];
  const hours = Number(count) * (HOURS_IN[unit.charAt(0)] ?? 1);
  const most = limits.reminderHours;
  if (Number.isInteger(hours) && hours <= most) return hours;
  return refuse(`reminders takes whole hours, from 0 to ${most}. Give a time such as 12 hours or 2 days, or off.`);
}

export function setSetting(ctx: Context, options: { setting: string; value: string }): void {
  requireGm(ctx, "change the rules");
  const hyphenated = (typed: string): string => typed.replace(/[\s_]+/g, "-");
  const setting = chooseWord(hyphenated(options.setting), settingNames, "setting");
  const values = valuesOf(setting);
  const value = Array.isArray(values)
    ? chooseWord(hyphenated(options.value), values, `choice for ${setting}`)
    : (setting === "reminders" ? readHours : Number)(options.value);
  const result = settingsSchema.safeParse({ ...ctx.campaign.settings, [setting]: value });
  const range = Array.isArray(values) ? "" : ` from ${values.min} to ${values.max}`;
  if (!result.success) refuse(`${setting} must be a whole number${range}.`, `That must be a whole number${range}.`);
  sheetNamed(result.data.sheet, ctx.campaign.ownSheet);
  if (result.data.dice === "own" && !ctx.campaign.ownDice)
    refuse("This campaign has no dice of its own yet. Make them with /campaign dice.");
  ctx.emit({ type: "setting-changed", setting, from: ctx.campaign.settings[setting], to: value });
  ctx.campaign.settings = result.data;
}

/** Gives the campaign this sheet, and puts it in play. */
export function applyOwnSheet(ctx: Context, sheet: OwnSheet): void {
  const { campaign, records } = ctx;
  if (campaign.ownSheet) {
    const [former, next] = [sheetKindOf(campaign.ownSheet), sheetKindOf(sheet)];
    for (const character of records.cast().flatMap(({ id }) => records.characters.get(id) ?? [])) {
      keepScores(character, former, next);
      const changes = next.traits
        .filter((name) => hasTrait(former, name))
        .map((name) => ({ name, from: scoreOf(character, name, former), to: scoreOf(character, name, next) }))
        .filter(({ from, to }) => from !== to && former.max !== next.max);
      if (changes.length > 0) ctx.emit({ type: "sheet-edited", who: whoIs(character), changes });
    }
  }
  campaign.ownSheet = sheet;
  campaign.settings = { ...campaign.settings, sheet: "own" };
}

export function currentTables(ctx: Context): RuleTables {
  requireGm(ctx, "see or change the tables");
  return ctx.rules.tables;
}

export function replaceTables(ctx: Context, tables: RuleTables): void {
  const before = currentTables(ctx);
  const changes = differences(before, tables);
  if (changes.length === 0) refuse("Those tables are the ones that this campaign already has, so nothing changed.");
  ctx.campaign.tables = differences(defaultTables, tables).length > 0 ? tables : undefined;
  for (const feature of ctx.game.features) feature.tablesChanged?.(ctx, before);
  ctx.emit({ type: "tables-changed", tables: changes });
}
