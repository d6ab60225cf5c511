/** Reading the log, with each person shown only what they may see. */

import { isHidden, peopleIn, see } from "../../engine/audience.js";
import type { Context, Step } from "../../engine/context.js";
import { findEvenRetired, knows } from "../../engine/lookup.js";
import type { Wording } from "../../engine/passages.js";
import { asEdited } from "../../engine/speech.js";
import type { Encounter } from "../../model/encounter.js";
import type { Entry } from "../../model/entry.js";
import type { Who } from "../../model/facts.js";
import { choose } from "../../rules/names.js";
import { refuse } from "../../rules/refusal.js";
import type { Filter } from "../../store/log.js";

const PAGE = 8;
const RECENT_ENCOUNTERS = 100;

export interface SeenEntry extends Pick<Entry, "number" | "at" | "memberName" | "undone" | "events"> {
  wording: Wording;
  /** Only a GM is told of a secret roll's number. */
  rolls: { number: number; secret: boolean }[];
}

/** A place in the log. `subject` is the id of the character or encounter that it is narrowed to. */
interface Bookmark {
  subject?: string;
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

function filterOf(ctx: Context, subjectId: string | undefined): Filter {
  return { reader: { id: ctx.member.id, isGm: ctx.isGm }, subjectId };
}

function seeEntry({ game, rules, viewer, records, isGm }: Context, entry: Entry): SeenEntry {
  const { number, at, memberName, undone } = entry;
  return {
    number,
    at,
    memberName,
    undone,
    events: see(asEdited(records, entry), viewer),
    wording: { game, rules, entry: number },
    rolls: entry.draws
      .map((draw) => ({ number: draw.number, secret: draw.stream === "secret" }))
      .filter(({ secret }) => isGm || !secret),
  };
}

/** Only those who heard its own news know of a private encounter: not a later borrower, nor an outsider whom it touched. */
function wasToldOf(ctx: Context, { id, private: isPrivate }: Encounter): boolean {
  if (!isPrivate || ctx.isGm) return true;
  const { log } = ctx.records;
  const { entries } = log.page("older", log.lastNumber() + 1, PAGE, filterOf(ctx, id));
  return entries.some(({ events }) => see(events, ctx.viewer).some(({ audience }) => audience.to === "encounter"));
}

export function recentEncounters(ctx: Context): { id: string; name: string }[] {
  const known = ctx.records
    .latestEncounters(RECENT_ENCOUNTERS)
    .filter((one) => (one.ended ? wasToldOf(ctx, one) : knows(ctx, one)));
  // Of two with one name, the later is meant.
  return known.filter(({ name }, at) => known.findIndex((other) => other.name === name) === at);
}

export function findSubject(
  ctx: Context,
  { character, encounter }: { character?: string; encounter?: string },
): string | undefined {
  if (character !== undefined && encounter !== undefined) refuse("Name either a character or an encounter, not both.");
  if (encounter !== undefined) return choose(encounter, recentEncounters(ctx), "encounter").id;
  return character && findEvenRetired(ctx, character).id;
}

export function readLog(ctx: Context, { subject, direction, from }: Bookmark): LogPage {
  const { entries, more } = ctx.records.log.page(direction, from, PAGE, filterOf(ctx, subject));
  entries.sort((a, b) => a.number - b.number);
  return {
    entries: entries.flatMap((entry) => seeAbout(ctx, entry, subject)),
    subject,
    older: direction === "newer" || more,
    newer: direction === "newer" ? more : from <= ctx.records.log.lastNumber(),
  };
}

/** Listing what "Something" did under a name would say who it was, so such an entry is left out. */
export function seeAbout(ctx: Context, entry: Entry, subject: string | undefined): SeenEntry[] {
  const isSubject = (who: Who): boolean => isHidden(who) && "id" in who && who.id === subject;
  return !ctx.isGm && entry.events.flatMap(peopleIn).some(isSubject) ? [] : [seeEntry(ctx, entry)];
}

interface Walk {
  from?: number;
  through?: number;
  subject?: string;
  everything?: boolean;
}

/** Walks the log from after entry `from`, a slice to a transaction, so that a long one holds nobody up. */
export async function* walkLog<T>(
  step: Step,
  read: (entry: Entry, ctx: Context) => T[],
  { from = 0, through = Number.MAX_SAFE_INTEGER, subject, everything = false }: Walk = {},
): AsyncGenerator<T[]> {
  for (let after = from; after < through; ) {
    const slice = await step((ctx) => {
      const { log } = ctx.records;
      const last = log.sliceEnd(after);
      if (last === undefined) return undefined;
      const entries = log.between(after, Math.min(last, through), everything ? {} : filterOf(ctx, subject));
      return { found: entries.flatMap((entry) => read(entry, ctx)), last };
    });
    if (!slice) return;
    yield slice.found;
    after = slice.last;
  }
}

/** One entry in full, as far as the member may see it. */
export function readEntry(ctx: Context, number: number): SeenEntry {
  const entry = ctx.records.log.get(number);
  const seen = entry && seeEntry(ctx, entry);
  return seen && seen.events.length > 0 ? seen : refuse(`There is no entry ${number}. /log shows their numbers.`);
}
