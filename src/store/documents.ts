/**
 * One collection's documents, as one transaction sees them. The game changes them in place. `save` finds what
 * differs, and remembers how it was before, which is all that undo needs.
 */

import { z } from "zod";
import { type CollectionName, collections, type Stored } from "../model/collections.js";
import { type Parser, parserOf } from "../model/parser.js";
import { IN_CAMPAIGN, type Query, query, type Scope } from "./query.js";

export interface BeforeImage {
  collection: CollectionName;
  id: string;
  doc: string | null;
}

export interface Row {
  id: string;
  doc: string;
}

/** A collection's table has its name, in snake case. */
export const tableOf = (name: CollectionName): string => name.replace(/[A-Z]/g, "_$&");

interface Collection<T> {
  name: CollectionName;
  parse: Parser<T>;
  select(condition: string): Query<Row>;
  write: Query<never>;
  remove: Query<never>;
}

const schemas: { [Name in CollectionName]: z.ZodType<Stored[Name]> } = collections;
const made: { [Name in CollectionName]?: Collection<Stored[Name]> } = {};

/** Each is made once, so that its queries stay prepared and its parser compiled. */
export function collection<Name extends CollectionName>(name: Name): Collection<Stored[Name]> {
  const known: { [One in Name]?: Collection<Stored[One]> } = made;
  known[name] ??= { name, parse: parserOf(schemas[name]), ...queriesOf(tableOf(name)) };
  return known[name];
}

function queriesOf(table: string): Pick<Collection<unknown>, "select" | "write" | "remove"> {
  const selects: Record<string, Query<Row>> = {};
  return {
    select(condition) {
      selects[condition] ??= query(`SELECT id, doc FROM ${table} WHERE ${IN_CAMPAIGN} AND ${condition}`);
      return selects[condition];
    },
    write: query(`INSERT INTO ${table} (guild_id, campaign_id, doc) VALUES (?, ?, ?)
      ON CONFLICT DO UPDATE SET doc = excluded.doc`),
    remove: query(`DELETE FROM ${table} WHERE ${IN_CAMPAIGN} AND id = ?`),
  };
}

interface Held<T> {
  doc: T | undefined;
  /** Its text when the transaction began, and its text in the database now. */
  before: string | null;
  stored: string | null;
  /** `before`, as this release would write it. */
  rewritten?: string;
}

export class Documents<T extends { id: string }> {
  readonly #held = new Map<string, Held<T>>();

  constructor(
    protected readonly scope: Scope,
    private readonly collection: Collection<T>,
  ) {}

  get(id: string): T | undefined {
    const held = this.#held.get(id);
    return held ? held.doc : this.where("id = ?", id)[0];
  }

  /** For a document that is stored only once it differs from `blank`. */
  getOr(id: string, blank: () => T): T {
    return this.get(id) ?? this.#hold({ id, doc: JSON.stringify(blank()) });
  }

  /** The documents as they were last saved, oldest first, unread. */
  texts(condition: string = "TRUE"): string[] {
    return this.scope.all(this.collection.select(`${condition} ORDER BY serial`)).map(({ doc }) => doc);
  }

  /** `condition` is fixed SQL, and sees what was last saved. A document already in hand comes back as that same object. */
  where(condition: string, ...values: unknown[]): T[] {
    const rows = this.scope.all(this.collection.select(condition), ...values);
    return rows.map((row) => this.#held.get(row.id)?.doc ?? this.#hold(row));
  }

  /** Those that hold this text anywhere, oldest first: a quick first sieve, so that few are read. */
  holding(text: string): T[] {
    return this.where("instr(doc, ?) ORDER BY serial", text);
  }

  put(doc: T): T {
    this.#write(doc.id, doc);
    return doc;
  }

  remove(id: string): void {
    this.#write(id, undefined);
  }

  parse(text: string): T {
    return this.collection.parse(JSON.parse(text));
  }

  isValid(text: string): boolean {
    try {
      this.parse(text);
      return true;
    } catch (error) {
      if (error instanceof z.ZodError) return false;
      throw error;
    }
  }

  /** Writes a document that was validated elsewhere, with no before-image. */
  load(text: string): void {
    this.scope.run(this.collection.write, text);
  }

  /** Writes what has changed, and gives a before-image for each document that this transaction has changed. */
  save(): BeforeImage[] {
    const images: BeforeImage[] = [];
    for (const [id, held] of this.#held) {
      if (held.doc && this.#isStale(held)) this.#write(id, held.doc);
      if (!this.#isAsBefore(held.stored, held)) images.push({ collection: this.collection.name, id, doc: held.before });
    }
    return images;
  }

  #hold({ id, doc: text }: Row): T {
    const doc = this.parse(text);
    this.#held.set(id, { doc, before: text, stored: text });
    return doc;
  }

  #isStale(held: Held<T>): boolean {
    const text = JSON.stringify(held.doc);
    return held.stored === held.before ? !this.#isAsBefore(text, held) : text !== held.stored;
  }

  /** An older release's text lacks the defaults that reading it adds, and those are no change. */
  #isAsBefore(text: string | null, held: Held<T>): boolean {
    if (text === held.before || text === null || held.before === null) return text === held.before;
    held.rewritten ??= JSON.stringify(this.parse(held.before));
    return text === held.rewritten;
  }

  /** Validates on the way in, so nothing is ever stored that could not be read back. */
  #write(id: string, doc: T | undefined): void {
    this.get(id);
    const held = this.#held.get(id) ?? { doc, before: null, stored: null };
    const text = doc ? JSON.stringify(this.collection.parse(doc)) : null;
    if (text === null) this.scope.run(this.collection.remove, id);
    else if (text !== held.stored) this.scope.run(this.collection.write, text);
    this.#held.set(id, Object.assign(held, { doc, stored: text }));
  }
}
