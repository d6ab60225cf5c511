/** A campaign's own rules: its settings, and its tables. */
import type { Character } from "../rules/character.js";
import { defaultTables } from "../rules/default-tables.js";
import { MARKS } from "../rules/health.js";
import { injuryOf } from "../rules/injuries.js";
import { chooseWord, exactly, type Named } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import { type Preset, presets, type Settings, settingNames, settingsSchema, valuesOf } from "../rules/settings.js";
import { type Tables, tracks } from "../rules/tables.js";
import { listed } from "../rules/words.js";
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
}

export function setSetting(table: Table, options: { setting: string; value: string }): void {
  requireGm(table, "change the rules");
  const hyphenated = (typed: string): string => typed.replace(/[\s_]+/g, "-");
  const setting = chooseWord(hyphenated(options.setting), settingNames, "setting");
  const values = valuesOf(setting);
  const value = Array.isArray(values)
    ? chooseWord(hyphenated(options.value), values, `value of ${setting}`)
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

function listsOf({ conditions, ...lists }: Tables): Map<string, Named[]> {
  const tiers = tracks.flatMap((track) =>
    conditions[track].map((list, at): [string, Named[]] => [`${track} conditions ${at + 1}`, list]),
  );
  const { intensities, fearStates, locations, injuries, tribulations } = lists;
  return new Map([
    ...Object.entries({ intensities, "fear states": fearStates, locations, injuries, tribulations }),
    ...tiers,
  ]);
}

/** The same data gives the same text, whatever the order of its keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === "object" && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a.localeCompare(b)))
      : inner,
  );

function differences(before: Tables, after: Tables): string[] {
  const olds = listsOf(before);
  return [...listsOf(after)].flatMap(([title, list]) => {
    const old = olds.get(title) ?? [];
    if (canonical(old) === canonical(list)) return [];
    const kinds = {
      adds: list.filter(({ name }) => !exactly(name, old)),
      changes: list.filter(
        (entry) => exactly(entry.name, old) && canonical(exactly(entry.name, old)) !== canonical(entry),
      ),
      removes: old.filter(({ name }) => !exactly(name, list)),
    };
    const said = Object.entries(kinds).flatMap(([verb, entries]) =>
      entries.length > 0
        ? [
            `${verb} ${listed(
              entries.map(({ name }) => name),
              "and",
              25,
            )}`,
          ]
        : [],
    );
    return [`In ${title}: ${said.join("; ") || "a new order"}.`];
  });
}

/** What a character suffers from follows a changed entry, keeps its time left, and stays as it was if the entry goes. */
function refresh(character: Character, before: Tables, after: Tables): void {
  character.injuries = character.injuries.map((injury) => {
    const kind = exactly(injury.name, after.injuries);
    if (!kind) return injury;
    const fresh = injuryOf(kind, injury.location, injury.days, after);
    return { ...fresh, tribulation: injury.tribulation && (fresh.tribulation ?? injury.tribulation) };
  });
  character.conditions = character.conditions.map((condition) => {
    const entry = exactly(condition.name, after.conditions[condition.on][MARKS.indexOf(condition.mark)] ?? []);
    return entry ? { ...entry, on: condition.on, mark: condition.mark } : condition;
  });
  character.effects = character.effects.map((effect) => {
    const entry = exactly(effect.name, after.tribulations);
    const typed = canonical(effect.modifiers) !== canonical(exactly(effect.name, before.tribulations)?.modifiers);
    return entry
      ? { ...entry, ...(typed && { modifiers: effect.modifiers }), rounds: effect.rounds, days: effect.days }
      : effect;
  });
}
