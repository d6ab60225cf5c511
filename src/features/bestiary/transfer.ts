/** NPCs on their way in from a file, and out to one. */

import { GMS } from "../../engine/audience.js";
import type { Context, Step } from "../../engine/context.js";
import { requireUnreserved } from "../../engine/enrolment.js";
import { bestiaryOf, requireCharacter } from "../../engine/lookup.js";
import { vocabularyOf } from "../../engine/rule-lines.js";
import type { Unused } from "../../files/markdown/index.js";
import type { BestiaryReading } from "../../model/bestiary-events.js";
import type { Character } from "../../model/character.js";
import { keyOf, startOf } from "../../model/names.js";
import { batches } from "../../rules/batches.js";
import { attempted, Refusal, refuse } from "../../rules/refusal.js";
import type { Vocabulary } from "../../rules/rule-line/vocabulary.js";
import { writeItem } from "../items/one-item.js";
import { sharersOf } from "../saved-rolls/play.js";
import { type DraftedNpc, draftNpc, type NpcRow, type ReadNpc } from "./drafts.js";
import { addNpc, amend, lineOf } from "./play.js";
import { laidOver, readSpecials, writeSpecials } from "./specials.js";

export interface Bestiary {
  rows: ReadNpc[];
  /** Columns that are no part of an NPC. */
  ignored: string[];
  reading: BestiaryReading;
}

interface DraftedBestiary extends Bestiary {
  rows: DraftedNpc[];
}

const SAMPLED_CELLS = 5;
/** The characters of a slice. Even a short row counts as a thousand. */
const SLICE = 20_000;
const MOST_NOTED = 10;

function inRow<T>({ row, block }: ReadNpc, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(
      `${block ? "Line" : "Row"} ${row}: ${error.message.replace(/ Nothing was added\.$/, "")} Nothing was imported.`,
    );
  }
}

/** Another game's list may have abilities in its own words. A few cells are enough to tell. */
const areRuleLines = (cells: string[], words: Vocabulary): boolean =>
  cells.slice(0, SAMPLED_CELLS).some((cell) => attempted(() => readSpecials(cell, words)).result);

/** The half of an import that writes nothing. It is done apart and in slices, so that other servers have their turns. */
export async function draftNpcs(step: Step, bestiary: Bestiary): Promise<DraftedBestiary> {
  const words = await step((ctx) => vocabularyOf(ctx, true));
  const cells = bestiary.rows.flatMap(({ line }) => line.abilities ?? []);
  const isForeign = cells.length > 0 && !areRuleLines(cells, words);
  const read = bestiary.rows.map((one) => (isForeign ? { ...one, line: { ...one.line, abilities: undefined } } : one));
  const rows: DraftedNpc[] = [];
  for (const slice of batches(read, SLICE, (one) => Math.max(1000, JSON.stringify(one).length)))
    rows.push(...(await step((ctx) => slice.map((one) => inRow(one, () => draftNpc(ctx, one, words))))));
  return { ...bestiary, rows, ignored: isForeign ? [...bestiary.ignored, "abilities"] : bestiary.ignored };
}

/** What the file does not give stays. So does an item that it gives as it is, with its spent uses. */
function update(ctx: Context, entry: Character, { line, sheet, abilities, items }: DraftedNpc): Character {
  amend(ctx, entry, line);
  for (const one of abilities || line.about ? sharersOf(ctx, entry) : []) {
    if (abilities) one.abilities = laidOver(one.abilities, abilities);
    if (line.about) one.about = sheet.about;
  }
  const former = new Map(items && entry.items.map((item) => [writeItem(item), item]));
  entry.items = items?.map((item) => former.get(writeItem(item)) ?? item) ?? entry.items;
  return entry;
}

/** A row with the name of an NPC that is already there replaces its numbers. */
export function importNpcs(ctx: Context, { rows, ignored, reading }: DraftedBestiary): void {
  const known = new Map(bestiaryOf(ctx).map(({ id, name }) => [keyOf(name), id]));
  const players = new Set(ctx.records.cast().map(({ name }) => keyOf(name)));
  let added = 0;
  for (const row of rows) {
    const { name } = row.line;
    inRow(row, () => {
      const id = known.get(keyOf(name));
      requireUnreserved(name);
      if (!id && players.has(keyOf(name))) refuse(`A player's character is already called ${name}.`);
      if (id) update(ctx, requireCharacter(ctx, id), row);
      else addNpc(ctx, row.sheet, known.size + added++);
    });
  }
  const all = rows.flatMap(({ unused }) => unused);
  const first = all.slice(0, MOST_NOTED).map(({ line, text, why }) => ({ line, text: startOf(text), why }));
  const described = rows.filter(({ block, line }) => block && line.about).length || undefined;
  const noted = { ...reading, described, ...(all.length > 0 && { unused: { first, count: all.length } }) };
  ctx.emit({ type: "npcs-imported", added, updated: rows.length - added, ignored, reading: noted }, GMS);
}

/** Stores an adventure's foe in place of `entry`, or as a new NPC, whose name must be free. It emits nothing. */
export function keepNpc(
  ctx: Context,
  read: ReadNpc,
  entry: Character | undefined,
): { npc: Character; unused: Unused[] } {
  // Whatever its text says, a new one is hidden until a fight shows it.
  const line = { ...read.line, hidden: entry ? undefined : true };
  const draft = draftNpc(ctx, { ...read, line }, vocabularyOf(ctx, true));
  const npc = entry ? update(ctx, entry, draft) : addNpc(ctx, draft.sheet, bestiaryOf(ctx).length);
  return { npc, unused: draft.unused };
}

/** In order of name. */
export function exportNpcs(ctx: Context): NpcRow[] {
  const words = vocabularyOf(ctx, true);
  return bestiaryOf(ctx).map(({ id }) => {
    const npc = requireCharacter(ctx, id);
    const gear = npc.items.map(writeItem).join("\n");
    return { ...lineOf(ctx, npc), abilities: writeSpecials(npc.abilities, words), gear, about: npc.about };
  });
}
