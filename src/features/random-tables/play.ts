/** Keeping random tables, which is for GMs, and rolling on them, which is for anyone. */

import { findActor } from "../../engine/actors.js";
import { GMS, toMembers } from "../../engine/audience.js";
import { type Context, newId, Stale } from "../../engine/context.js";
import { applyEffects } from "../../engine/effects.js";
import { knownTables, rollRandomTable, rollsOn } from "../../engine/random-tables.js";
import { renameInRuleLines } from "../../engine/renaming.js";
import { mayEditSheets, requireGm } from "../../engine/rights.js";
import { readOutcome } from "../../engine/rule-lines.js";
import type { Campaign } from "../../model/campaign.js";
import { limits } from "../../model/limits.js";
import { exactly, keyOf, sameName } from "../../model/names.js";
import type { RandomTable, TableEntry } from "../../model/random-tables.js";
import { AS_WRITTEN, DOES } from "../../model/random-tables.js";
import { BRACKETED } from "../../model/simple-dice.js";
import { entriesLeft, linksIn } from "../../rules/draws.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import { listed } from "../../rules/words.js";
import { sheetless } from "../rolls/play.js";
import type { NamedTable, ReadTable } from "./reading/index.js";

const SAMPLE = 4;

/** By as much of its name as a member has typed. */
export function requireRandomTable(ctx: Context, typed: string): RandomTable {
  const listings = knownTables(ctx);
  if (listings.length === 0) refuse("This campaign has no random tables. A GM makes one with /table create.");
  return requireStored(ctx, choose(typed, listings, "table").id);
}

function requireStored({ records }: Context, id: string): RandomTable {
  const found = records.randomTables.get(id);
  if (!found) throw new Stale("That table has been deleted.");
  return found;
}

/** A table with its entries, which players may not read. */
export function openRandomTable(ctx: Context, which: { name: string } | { id: string }): RandomTable {
  requireGm(ctx, "read or change a table's entries");
  return "id" in which ? requireStored(ctx, which.id) : requireRandomTable(ctx, which.name);
}

export function requireFreeTableName(ctx: Context, name: string, selfId?: string): void {
  requireGm(ctx, "make a table");
  const taken = exactly(name, ctx.records.randomTableListings());
  if (taken && taken.id !== selfId)
    refuse(`There is already a table called ${taken.name}. Change it with /table edit, or choose another name.`);
}

/** An entry may end with a rule line, after “Does:”. Its text keeps that, to be edited. */
function withEffects(ctx: Context, [from, to, text]: TableEntry): TableEntry {
  const [, line] = text.split(DOES);
  return line === undefined ? [from, to, text] : [from, to, text, readOutcome(ctx, line, true)];
}

/** With an `id`, it takes the place of that table, and the entries that were out stay out. */
export function saveRandomTable(ctx: Context, name: string, read: ReadTable, id?: string): void {
  requireFreeTableName(ctx, name, id);
  const { die, entries, reading } = read;
  const old = id === undefined ? undefined : requireStored(ctx, id);
  const former = old?.name;
  const noRepeats = (read.noRepeats ?? old?.noRepeats) || undefined;
  ctx.records.randomTables.put({
    id: id ?? newId(),
    hidden: old?.hidden,
    name,
    die,
    entries: entries.map((entry) => withEffects(ctx, entry)),
    noRepeats,
    drawn: noRepeats && ((old && stillDrawn(old, entries)) ?? []),
  });
  if (former !== undefined && former !== name) {
    renameInStates(ctx.campaign, former, name);
    renameInEntries(ctx, former, name);
    renameInRuleLines(ctx, { deeds: ["roll-table"], former, name });
  }
  const sample = entries
    .filter((_, at) => at < SAMPLE - 1 || at === entries.length - 1)
    .map(([from, to, text]) => ({ from, to, text }));
  const named = new Set(entries.flatMap(([, , text]) => linksIn(text).map(keyOf)));
  const rolls = ctx.records.randomTableListings().flatMap((one) => (named.has(keyOf(one.name)) ? one.name : []));
  const saved = { name, former, die, entries: entries.length, sample, reading, noRepeats };
  ctx.emit({ type: "random-table-saved", ...saved, ...(rolls.length > 0 && { rolls }) }, GMS);
}

/** All that one text holds. A table that is being changed, by its `id`, takes only the one of its name. */
export function saveRandomTables(
  ctx: Context,
  name: string,
  tables: NamedTable[],
  { id, noRepeats }: { id?: string | undefined; noRepeats?: boolean | undefined },
): void {
  const names = listed(tables.map((one) => one.name));
  const several = `That holds ${tables.length} tables, ${names}, and none is called ${name}. /table create makes them all.`;
  const wanted = id === undefined || tables.length === 1 ? tables : [exactly(name, tables) ?? refuse(several)];
  for (const one of wanted) saveRandomTable(ctx, one.name, { ...one, noRepeats: noRepeats ?? one.noRepeats }, id);
}

/** An entry is known by its words, as its numbers may have moved. */
function stillDrawn({ entries, drawn = [] }: RandomTable, now: TableEntry[]): number[] {
  const out = entries.filter(([from]) => drawn.includes(from)).map(([, , text]) => text);
  return now.flatMap(([from, , text]) => {
    const at = out.indexOf(text);
    if (at >= 0) out.splice(at, 1);
    return at >= 0 ? from : [];
  });
}

export function setNoRepeats(ctx: Context, { id, name, die, entries }: RandomTable, noRepeats: boolean): void {
  saveRandomTable(ctx, name, { die, entries, noRepeats, reading: AS_WRITTEN }, id);
}

export function resetRandomTable(ctx: Context, options: { name: string }): void {
  requireGm(ctx, "reset a table");
  const random = requireRandomTable(ctx, options.name);
  const { name, noRepeats, drawn = [] } = random;
  if (!noRepeats) refuse(`${name} puts every entry back already. “No repeats” on its screen changes that.`);
  if (drawn.length === 0) refuse(`Nothing has been drawn from ${name}.`);
  random.drawn = [];
  ctx.emit({ type: "random-table-reset", name, entries: drawn.length }, GMS);
}

function renameInEntries(ctx: Context, former: string, name: string): void {
  const renamed = (text: string): string => {
    const now = text.replace(BRACKETED, (whole, inside: string) => (sameName(inside, former) ? `[[${name}]]` : whole));
    return now.length > limits.entryText ? text : now;
  };
  for (const { id } of ctx.records.randomTableListings())
    for (const entry of requireStored(ctx, id).entries) entry[2] = renamed(entry[2]);
}

/** A track's state knows its table by name, as a pack holds no ids. */
function renameInStates(campaign: Campaign, former: string, name: string): void {
  campaign.tracks = campaign.tracks.map((track) => ({
    ...track,
    states: track.states.map((state) => ({
      ...state,
      table: state.table && sameName(state.table, former) ? name : state.table,
    })),
  }));
}

export function deleteRandomTable(ctx: Context, options: { name: string }): void {
  requireGm(ctx, "delete a table");
  const { id, name } = requireRandomTable(ctx, options.name);
  ctx.records.randomTables.remove(id);
  const users = ctx.campaign.tracks.filter(({ states }) => states.some((state) => rollsOn(state, name)));
  ctx.emit({ type: "random-table-deleted", name, rolledBy: users.map((track) => track.name) }, GMS);
}

export function rollNamedTable(
  ctx: Context,
  { name, modifier, secret }: { name: string; modifier?: number; secret?: boolean },
): void {
  const who = sheetless(ctx);
  const audience = secret ? toMembers(ctx.member.id) : undefined;
  const random = requireRandomTable(ctx, name);
  if (entriesLeft(random).length === 0)
    refuse(`Every entry of ${random.name} has been drawn. A GM puts them back with /table reset.`);
  const follows = rollRandomTable(ctx, random, { who, modifier, audience });
  // A GM rolls for the party. Under locked sheets a player could roll until they liked what came.
  const own = ctx.isGm ? undefined : findActor(ctx, undefined);
  if (!secret && (ctx.isGm || (own && mayEditSheets(ctx)))) applyEffects(ctx, own, follows);
  if (secret) ctx.emit({ type: "rolled-in-secret", who });
}
