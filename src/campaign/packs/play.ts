/** Packs, out of a campaign and into one, and the switches of its own tracks. */
import { GMS } from "../../engine/audience.js";
import { hashOf } from "../../engine/dice-source.js";
import { isBlank } from "../../engine/opening.js";
import { findRandomTable } from "../../engine/random-tables.js";
import { requireGm } from "../../engine/rights.js";
import { newId, Stale, type Table } from "../../engine/table.js";
import { definitionOf, putTrack, switchTrack } from "../../mechanics/tracks/definitions.js";
import { choose, chooseWord, exactly } from "../../rules/names.js";
import { type Pack, packSchema } from "../../rules/pack.js";
import { refuse } from "../../rules/refusal.js";
import { settingNames, sharedSettings } from "../../rules/settings.js";
import { tracksIn } from "../../rules/tracks.js";
import { applyOwnSheet, replaceTables } from "../house-rules.js";
import { changesBy, keepingSecrets, settingsWith } from "./changes.js";
import { presets } from "./shipped.js";
import type { PackChange } from "./stored.js";

const DIGEST = 16;

/** What a GM must agree to before a pack is added. */
export interface Proposal {
  name: string;
  changes: PackChange[];
  /** Stands for the pack and its changes, so that a yes holds only for what was listed. */
  digest: string;
}

export function packOf(table: Table, name: string = table.campaign.name): Pack {
  requireGm(table, "export a pack");
  const { campaign, records, rules } = table;
  const randomTables = records.randomTableListings().flatMap(({ id }) => records.randomTables.get(id) ?? []);
  return {
    name,
    settings: sharedSettings(campaign.settings),
    sheet: campaign.settings.sheet === "own" ? campaign.ownSheet : undefined,
    tables: campaign.tables,
    tracks: tracksIn(rules, true).map(definitionOf),
    randomTables: randomTables.map(({ id: _, ...loose }) => loose),
  };
}

/** Adds the pack, unless that would replace something and has not been `agreed` to: then it gives what to ask. */
export function addPack(table: Table, given: Pack, agreed?: string): Proposal | undefined {
  requireGm(table, "add a pack");
  const pack = keepingSecrets(table, given);
  const { name } = pack;
  const changes = changesBy(table, pack);
  if (changes.length === 0) refuse(`This campaign already has all that is in ${name}, so nothing changed.`);
  const digest = hashOf(JSON.stringify(pack)).slice(0, DIGEST) + hashOf(JSON.stringify(changes)).slice(0, DIGEST);
  const replaces = changes.some(({ does }) => does === "replaces") && !isBlank(table);
  if (replaces && agreed !== digest) return { name, changes, digest };

  const [open, secret] = [changes.filter((one) => !one.secret), changes.filter((one) => one.secret)];
  // A pack is often named after its track.
  const known = pack.tracks.some((track) => track.secret) ? undefined : name;
  if (open.length > 0) table.emit({ type: "pack-added", name: known, changes: open });
  if (known === undefined) table.emit({ type: "pack-added", name, changes: secret }, GMS);
  apply(table, pack, changes);
  return undefined;
}

export function applyPreset(table: Table, { name }: { name: string }): void {
  requireGm(table, "change the rules");
  const pack = keepingSecrets(table, choose(name, presets, "preset"));
  const before = table.campaign.settings;
  const after = settingsWith(before, pack);
  const changes = settingNames.map((setting) => ({ setting, from: before[setting], to: after[setting] }));
  table.emit({ type: "preset-applied", name, changes: changes.filter(({ from, to }) => from !== to) });
  apply(table, pack, changesBy(table, pack));
}

function apply(table: Table, pack: Pack, changes: PackChange[]): void {
  const { campaign, records } = table;
  const changed = (kind: PackChange["kind"]): PackChange[] => changes.filter((one) => one.kind === kind);
  if (pack.sheet) applyOwnSheet(table, pack.sheet);
  campaign.settings = settingsWith(campaign.settings, pack);
  if (pack.tables && changed("tables").length > 0) replaceTables(table, pack.tables);
  for (const track of pack.tracks)
    if (track.secret || exactly(track.name, changed("track"))) putTrack(campaign, track, pack.name);
  for (const random of pack.randomTables) {
    if (exactly(random.name, changed("random-table")))
      records.randomTables.put({ id: findRandomTable(table, random.name)?.id ?? newId(), ...random });
  }
}

/** A button cannot carry a file, so an uploaded pack is stored while its question is open. */
export function importPack(table: Table, pack: Pack, agreed?: string): Proposal | undefined {
  const proposal = addPack(table, pack, agreed);
  if (proposal) table.records.waitingPack.keep(proposal.digest.slice(0, DIGEST), JSON.stringify(pack));
  else table.records.waitingPack.drop();
  return proposal;
}

export function importWaitingPack(table: Table, agreed: string): Proposal | undefined {
  requireGm(table, "add a pack");
  const text = table.records.waitingPack.get(agreed.slice(0, DIGEST));
  if (text === undefined) throw new Stale("That file has been added, or another came after it. Import it again.");
  return importPack(table, packSchema.parse(JSON.parse(text)), agreed);
}

/** The packs that have a track in play. Only a GM is told, as a pack may be named after a secret one. */
export const packsInPlay = ({ rules, isGm }: Table): string[] =>
  isGm ? [...new Set(tracksIn(rules, true).flatMap(({ pack }) => pack ?? []))] : [];

export function removePack(table: Table, options: { name: string }): void {
  requireGm(table, "remove a pack");
  const packs = packsInPlay(table);
  if (packs.length === 0) refuse("No pack has a track in play here. /undo takes back the rest of what a pack brings.");
  const name = chooseWord(options.name, packs, "pack in play");
  const tracks = tracksIn(table.rules, true).filter(({ pack }) => pack === name);
  for (const track of tracks) switchTrack(table.campaign, track, false);
  for (const secret of [false, true]) {
    const names = tracks.filter((track) => !!track.secret === secret).map((track) => track.name);
    const known = secret || names.length === tracks.length ? name : undefined;
    if (names.length > 0)
      table.emit({ type: "pack-removed", name: known, tracks: names }, secret ? GMS : table.audience);
  }
}

/** One that is already so, or has gone, is left alone: the menu that was used is out of date. */
export function switchOwnTrack(table: Table, id: string, on: boolean): void {
  requireGm(table, "change the rules");
  const track = table.campaign.tracks.find((one) => one.id === id);
  if (!track || !track.hidden === on) return;
  switchTrack(table.campaign, track, on);
  table.emit({ type: "track-switched", name: track.name, on }, track.secret ? GMS : table.audience);
}
