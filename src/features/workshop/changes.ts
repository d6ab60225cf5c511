/** What adding a pack would change. Whatever it has that the campaign already has, just so, is no change. */

import type { Context } from "../../engine/context.js";
import { findRandomTable, isSecretTable } from "../../engine/random-tables.js";
import { exactly } from "../../model/names.js";
import type { Pack } from "../../model/pack.js";
import { type Settings, settingNames, settingsSchema } from "../../model/settings.js";
import { namesIn } from "../../model/traits.js";
import type { PackChange } from "../../model/workshop-events.js";
import { sameData } from "../../rules/equality.js";
import { listed, numeral } from "../../rules/words.js";
import { diceInBrief } from "../procedures/words.js";
import { tableSummary } from "../random-tables/words.js";
import { definitionOf } from "../tracks/definitions.js";
import { differences } from "./table-changes.js";

export const settingsWith = (current: Settings, { settings, sheet, dice }: Pack): Settings =>
  settingsSchema.parse({ ...current, ...settings, ...(sheet && { sheet: "own" }), ...(dice && { dice: "own" }) });

/** A pack never makes a secret track public. */
export const keepingSecrets = ({ campaign }: Context, pack: Pack): Pack => ({
  ...pack,
  tracks: pack.tracks.map((track) =>
    exactly(track.name, campaign.tracks)?.secret ? { ...track, secret: true } : track,
  ),
});

export function changesBy(ctx: Context, pack: Pack): PackChange[] {
  return [...ruleChanges(ctx, pack), ...trackChanges(ctx, pack), ...randomTableChanges(ctx, pack)];
}

function* ruleChanges({ campaign, rules }: Context, pack: Pack): Generator<PackChange> {
  const settings = settingsWith(campaign.settings, pack);
  for (const name of settingNames) {
    const [from, to] = [campaign.settings[name], settings[name]];
    if (from !== to) yield { kind: "setting", name, does: "replaces", detail: `${from} → ${to}` };
  }
  if (pack.sheet && !sameData(pack.sheet, campaign.ownSheet))
    yield { kind: "sheet", name: listed(namesIn(pack.sheet.traits)), does: campaign.ownSheet ? "replaces" : "adds" };
  if (pack.dice && !sameData(pack.dice, campaign.ownDice))
    yield { kind: "dice", name: diceInBrief(pack.dice), does: campaign.ownDice ? "replaces" : "adds" };
  const tables = differences(rules.tables, pack.tables ?? rules.tables).map(({ table }) => table);
  if (tables.length > 0) yield { kind: "tables", name: listed(tables), does: "replaces" };
}

function* trackChanges({ campaign }: Context, { tracks }: Pack): Generator<PackChange> {
  for (const track of tracks) {
    const old = exactly(track.name, campaign.tracks);
    const does = !old ? "adds" : !sameData(definitionOf(old), track) ? "replaces" : old.hidden && "restores";
    const detail = track.states.map(({ name, from }) => `${name} from ${numeral(from)}`).join(", ") || undefined;
    if (does) yield { kind: "track", name: track.name, does, detail, secret: track.secret };
  }
}

function* randomTableChanges(ctx: Context, { randomTables, tracks }: Pack): Generator<PackChange> {
  for (const { name, die, entries, noRepeats } of randomTables) {
    const old = findRandomTable(ctx, name);
    if (old && sameData([old.die, old.entries, !old.noRepeats], [die, entries, !noRepeats])) continue;
    const secret = isSecretTable(name, tracks) || undefined;
    const detail = tableSummary(die, entries.length);
    yield { kind: "random-table", name, secret, does: old ? "replaces" : "adds", detail };
  }
}
