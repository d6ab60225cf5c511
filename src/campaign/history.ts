/** Reading the log, with each person shown only what they may see. */
import { isHidden, isPublic, peopleIn, see } from "../engine/audience.js";
import { knows } from "../engine/encounters.js";
import { findEvenRetired } from "../engine/lookup.js";
import type { Context } from "../engine/passages.js";
import type { Step, Table } from "../engine/table.js";
import type { Encounter } from "../rules/encounter.js";
import { choose } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import type { Entry } from "../store/entry.js";
import type { GameEvent } from "../store/event.js";
import type { Filter } from "../store/log.js";

const PAGE = 8;
const RECENT_ENCOUNTERS = 100;

export interface SeenEntry {
  number: number;
  at: number;
  memberName: string;
  undone: boolean;
  events: GameEvent[];
  context: Context;
}

/** A place in the log. `subject` is the id of the character or encounter that it is narrowed to. */
export interface Bookmark {
  subject?: string | undefined;
  direction: "older" | "newer";
  from: number;
}

export interface LogPage {
  /** Oldest first. */
  entries: SeenEntry[];
  subject: string | undefined;
  older: boolean;
  newer: boolean;
}

function filterOf(table: Table, subjectId: string | undefined): Filter {
  return { reader: { id: table.member.id, isGm: table.isGm }, subjectId };
}

function seeEntry({ game, rules, viewer }: Table, { number, at, memberName, undone, events }: Entry): SeenEntry {
  return { number, at, memberName, undone, events: see(events, viewer), context: { game, rules, entry: number } };
}

/** Borrowing a character tells nothing of a private encounter that it was in before. */
function wasToldOf(table: Table, { id, private: isPrivate }: Encounter): boolean {
  if (!isPrivate || table.isGm) return true;
  const { log } = table.records;
  const { entries } = log.page("older", log.lastNumber() + 1, PAGE, filterOf(table, id));
  return entries.some(({ events }) => see(events, table.viewer).some(({ audience }) => !isPublic(audience)));
}

export function recentEncounters(table: Table): { id: string; name: string }[] {
  const known = table.records
    .latestEncounters(RECENT_ENCOUNTERS)
    .filter((one) => (one.ended ? wasToldOf(table, one) : knows(table, one)));
  // Of two with one name, the later is meant.
  return known.filter(({ name }, at) => known.findIndex((other) => other.name === name) === at);
}

export function findSubject(
  table: Table,
  { character, encounter }: { character?: string | undefined; encounter?: string | undefined },
): string | undefined {
  if (character !== undefined && encounter !== undefined) refuse("Name either a character or an encounter, not both.");
  if (encounter !== undefined) return choose(encounter, recentEncounters(table), "encounter").id;
  return character && findEvenRetired(table, character).id;
}

export function readLog(table: Table, { subject, direction, from }: Bookmark): LogPage {
  const { entries, more } = table.records.log.page(direction, from, PAGE, filterOf(table, subject));
  entries.sort((a, b) => a.number - b.number);
  return {
    entries: entries.filter((entry) => !unmasks(table, entry, subject)).map((entry) => seeEntry(table, entry)),
    subject,
    older: direction === "newer" || more,
    newer: direction === "newer" ? more : from <= table.records.log.lastNumber(),
  };
}

/** Listing what "Something" did under a name would say who it was. */
function unmasks(table: Table, { events }: Entry, subject: string | undefined): boolean {
  return !table.isGm && events.flatMap(peopleIn).some((who) => isHidden(who) && "id" in who && who.id === subject);
}

interface Walk {
  from?: number;
  through?: number;
  subject?: string | undefined;
  everything?: boolean;
}

/** Walks the log from after entry `from`, a slice to a transaction, so that a long one holds nobody up. */
export async function* walkLog<T>(
  step: Step,
  read: (entry: Entry, table: Table) => T[],
  { from = 0, through = Number.MAX_SAFE_INTEGER, subject, everything = false }: Walk = {},
): AsyncGenerator<T[]> {
  for (let after = from; after < through; ) {
    const slice = await step((table) => {
      const { log } = table.records;
      const last = log.sliceEnd(after);
      if (last === undefined) return undefined;
      const entries = log.between(after, Math.min(last, through), everything ? {} : filterOf(table, subject));
      return { found: entries.flatMap((entry) => read(entry, table)), last };
    });
    if (!slice) return;
    yield slice.found;
    after = slice.last;
  }
}

export function walkStory(step: Step, subject: string | undefined, from: number = 0): AsyncGenerator<SeenEntry[]> {
  return walkLog(step, (entry, table) => (unmasks(table, entry, subject) ? [] : [seeEntry(table, entry)]), {
    subject,
    from,
  });
}

/** One entry in full, as far as the member may see it. */
export function readEntry(table: Table, number: number): SeenEntry {
  const entry = table.records.log.get(number);
  const seen = entry && seeEntry(table, entry);
  return seen && seen.events.length > 0 ? seen : refuse(`There is no entry ${number}. /log shows their numbers.`);
}
