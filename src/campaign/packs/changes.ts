/** What adding a pack would change. Whatever it has that the campaign already has, just so, is no change. */

import { findRandomTable } from "../../engine/random-tables.js";
import type { Table } from "../../engine/table.js";
import { isSecretTable } from "../../mechanics/random-tables/play.js";
import { tableSummary } from "../../mechanics/random-tables/words.js";
import { definitionOf } from "../../mechanics/tracks/definitions.js";
import { sameData } from "../../rules/equality.js";
import { exactly } from "../../rules/names.js";
import type { Pack } from "../../rules/pack.js";
import { type Settings, settingNames, settingsSchema } from "../../rules/settings.js";
import { namesIn } from "../../rules/traits.js";
import { listed } from "../../rules/words.js";
import { differences } from "../table-changes.js";
import type { PackChange } from "./stored.js";

export const settingsWith = (current: Settings, { settings, sheet }: Pack): Settings =>
  settingsSchema.parse({ ...current, ...settings, ...(sheet && { sheet: "own" }) });

/** A pack never makes a secret track public. */
export const keepingSecrets = ({ campaign }: Table, pack: Pack): Pack => ({
  ...pack,
  tracks: pack.tracks.map((track) =>
    exactly(track.name, campaign.tracks)?.secret ? { ...track, secret: true } : track,
  ),
});

export function changesBy(table: Table, pack: Pack): PackChange[] {
  return [...ruleChanges(table, pack), ...trackChanges(table, pack), ...randomTableChanges(table, pack)];
}

function* ruleChanges({ campaign, rules }: Table, pack: Pack): Generator<PackChange> {
  const settings = settingsWith(campaign.settings, pack);
  for (const name of settingNames) {
    const [from, to] = [campaign.settings[name], settings[name]];
    if (from !== to) yield { kind: "setting", name, does: "replaces", detail: `${from} → ${to}` };
  }
  if (pack.sheet && !sameData(pack.sheet, campaign.ownSheet))
    yield { kind: "sheet", name: listed(namesIn(pack.sheet.traits)), does: campaign.ownSheet ? "replaces" : "adds" };
  const tables = differences(rules.tables, pack.tables ?? rules.tables).map(({ table }) => table);
  if (tables.length > 0) yield { kind: "tables", name: listed(tables), does: "replaces" };
}

function* trackChanges({ campaign }: Table, { tracks }: Pack): Generator<PackChange> {
  for (const track of tracks) {
    const old = exactly(track.name, campaign.tracks);
    const does = !old ? "adds" : !sameData(definitionOf(old), track) ? "replaces" : old.hidden && "restores";
    const detail = track.states.map(({ name, from }) => `${name} from ${from}`).join(", ") || undefined;
    if (does) yield { kind: "track", name: track.name, does, detail, secret: track.secret };
  }
}

function* randomTableChanges(table: Table, { randomTables, tracks }: Pack): Generator<PackChange> {
  for (const { name, die, entries } of randomTables) {
    const old = findRandomTable(table, name);
    if (old && JSON.stringify([old.die, old.entries]) === JSON.stringify([die, entries])) continue;
    const secret = isSecretTable(name, tracks) || undefined;
    yield {
      kind: "random-table",
      name,
      secret,
      does: old ? "replaces" : "adds",
      detail: tableSummary(die, entries.length),
    };
  }
}
