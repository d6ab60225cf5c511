/** Keeping random tables, which is for GMs, and rolling on them, which is for anyone. */
import { GMS, toMembers } from "../../engine/audience.js";
import type { Scene } from "../../engine/mechanic.js";
import { rollRandomTable } from "../../engine/random-tables.js";
import { requireGm } from "../../engine/rights.js";
import { newId, Stale, type Table } from "../../engine/table.js";
import type { Campaign } from "../../rules/campaign.js";
import { choose, exactly, sameName } from "../../rules/names.js";
import type { Pack } from "../../rules/pack.js";
import type { LooseTable, RandomTable } from "../../rules/random-table.js";
import { refuse } from "../../rules/refusal.js";
import type { TableListing } from "../../store/records.js";
import { sheetless } from "../rolls/index.js";
import type { TableReading } from "./stored.js";

const SAMPLE = 4;

/** Whether only secret tracks roll on it. */
export function isSecretTable(name: string, tracks: Pack["tracks"]): boolean {
  const rolling = tracks.filter(({ states }) => states.some((state) => rollsOn(state, name)));
  return rolling.length > 0 && rolling.every(({ secret }) => secret);
}

/** A table that came in a pack for a secret track is as secret as the track. */
export function knownTables({ records, rules, isGm }: Table): TableListing[] {
  const tracks = rules.tracks.filter(({ pack, secret }) => pack || !secret);
  return records.randomTableListings().filter(({ name }) => isGm || !isSecretTable(name, tracks));
}

/** By as much of its name as a member has typed. */
export function requireRandomTable(table: Table, typed: string): RandomTable {
  const listings = knownTables(table);
  if (listings.length === 0) refuse("This campaign has no random tables. A GM makes one with /table create.");
  return requireStored(table, choose(typed, listings, "table").id);
}

function requireStored({ records }: Pick<Scene, "records">, id: string): RandomTable {
  const found = records.randomTables.get(id);
  if (!found) throw new Stale("That table has been deleted.");
  return found;
}

/** A table with its entries, which players may not read. */
export function openRandomTable(table: Table, which: { name: string } | { id: string }): RandomTable {
  requireGm(table, "read or change a table's entries");
  return "id" in which ? requireStored(table, which.id) : requireRandomTable(table, which.name);
}

export function requireFreeTableName(table: Table, name: string, selfId?: string): void {
  requireGm(table, "make a table");
  const taken = exactly(name, table.records.randomTableListings());
  if (taken && taken.id !== selfId)
    refuse(`There is already a table called ${taken.name}. Change it with /table edit, or choose another name.`);
}

/** With an `id`, it takes the place of that table. */
export function saveRandomTable(table: Table, loose: LooseTable, reading: TableReading, id?: string): void {
  requireFreeTableName(table, loose.name, id);
  const { name, die, entries } = loose;
  const former = id === undefined ? undefined : requireStored(table, id).name;
  table.records.randomTables.put({ id: id ?? newId(), name, die, entries });
  if (former !== undefined && former !== name) renameInStates(table.campaign, former, name);
  const sample = entries
    .filter((_, at) => at < SAMPLE - 1 || at === entries.length - 1)
    .map(([from, to, text]) => ({ from, to, text }));
  table.emit({ type: "random-table-saved", name, former, die, entries: entries.length, sample, reading }, GMS);
}

/** A track's state knows its table by name, as a pack holds no ids. */
const rollsOn = ({ table }: { table?: string | undefined }, name: string): boolean =>
  table !== undefined && sameName(table, name);

function renameInStates(campaign: Campaign, former: string, name: string): void {
  campaign.tracks = campaign.tracks.map((track) => ({
    ...track,
    states: track.states.map((state) => (rollsOn(state, former) ? { ...state, table: name } : state)),
  }));
}

export function deleteRandomTable(table: Table, options: { name: string }): void {
  requireGm(table, "delete a table");
  const { id, name } = requireRandomTable(table, options.name);
  table.records.randomTables.remove(id);
  const users = table.campaign.tracks.filter(({ states }) => states.some((state) => rollsOn(state, name)));
  table.emit({ type: "random-table-deleted", name, rolledBy: users.map((track) => track.name) }, GMS);
}

export function rollNamedTable(
  table: Table,
  { name, modifier, secret }: { name: string; modifier?: number | undefined; secret?: boolean | undefined },
): void {
  const who = sheetless(table);
  const audience = secret ? toMembers(table.member.id) : undefined;
  rollRandomTable(table, requireRandomTable(table, name), { who, modifier, audience });
  if (secret) table.emit({ type: "rolled-in-secret", who });
}
