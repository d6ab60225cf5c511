/**
 * One collection's documents, as one transaction sees them. The game changes them in place. `save` finds what
 * differs, and remembers how it was before, which is all that undo needs.
 */

import { z } from "zod";
import { type CollectionName, collectionNames, collections, type Stored } from "../model/collections.js";
import { type Parser, parserOf } from "../model/parser.js";
import { bySerial, IN_CAMPAIGN, type Scope } from "./query.js";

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
export const tableOf = (name: CollectionName): string => tables.get(name) ?? name;
const tables = new Map(collectionNames.map((name) => [name, name.replace(/[A-Z]/g, "_$&")]));

const schemas: { [Name in CollectionName]: z.ZodType<Stored[Name]> } = collections;
const parsers: { [Name in CollectionName]?: Parser<Stored[Name]> } = {};

/** Each is compiled once. */
export function parserFor<Name extends CollectionName>(name: Name): Parser<Stored[Name]> {
  const known: { [One in Name]?: Parser<Stored[One]> } = parsers;
  known[name] ??= parserOf(schemas[name]);
  return known[name];
}

interface Held<T> {
  doc: T | undefined;
  /** Its text when the transaction began, and its text in the database now. */
  before: string | null;
  stored: string | null;
  /** `before`, as this release would write it. */
  rewritten?: string;
  /** It was stored as text, and is read only if someone asks for it. */
  shelved?: boolean;
}

export class Documents<T extends { id: string }> {
  readonly #held = new Map<string, Held<T>>();
  readonly #table: string;

  constructor(
    protected readonly scope: Scope,
    private readonly name: CollectionName,
    private readonly parser: Parser<T>,
  ) {
    this.#table = tableOf(name);
  }

  get(id: string): T | undefined {
    const held = this.#held.get(id);
    if (held?.shelved && held.stored) Object.assign(held, { doc: this.parse(held.stored), shelved: false });
    return held ? held.doc : this.where("id = ?", id)[0];
  }

  /** Those that are still there. */
  getAll(ids: readonly string[]): T[] {
    return ids.map((id) => this.get(id)).filter((doc) => doc !== undefined);
  }

  /** Of a document that is in hand, as it was last saved. */
  bytesOf(id: string): number {
    return Buffer.byteLength(this.#held.get(id)?.stored ?? "");
  }

  /** For a document that is stored only once it differs from `blank`. */
  getOr(id: string, blank: () => T): T {
    return this.get(id) ?? this.#hold({ id, doc: JSON.stringify(blank()) });
  }

  /** The documents as they were last saved, oldest first, unread. */
  texts(condition: string = "TRUE"): string[] {
    return this.#rows(`${condition} ORDER BY serial`).map(({ doc }) => doc);
  }

  /** `condition` is fixed SQL, and sees what was last saved. A document already in hand comes back as that same object. */
  where(condition: string, ...values: unknown[]): T[] {
    return this.#docsOf(this.#rows(condition, ...values));
  }

  /** Like `where`, oldest first. */
  inOrder(condition: string, ...values: unknown[]): T[] {
    return this.#docsOf(this.#rows(condition, ...values).sort(bySerial));
  }

  /** Those that hold this text anywhere, oldest first: a quick first sieve, so that few are read. */
  holding(text: string): T[] {
    return this.inOrder("instr(doc, ?)", text);
  }

  put(doc: T): T {
    this.#write(doc.id, doc);
    return doc;
  }

  /** Like `put`, for a document that was validated elsewhere. */
  protected shelve(id: string, text: string): void {
    this.get(id);
    this.load(text);
    this.#held.set(id, { before: null, ...this.#held.get(id), doc: undefined, stored: text, shelved: true });
  }

  remove(id: string): void {
    this.#write(id, undefined);
  }

  parse(text: string): T {
    return this.parser(JSON.parse(text));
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
    const insert = `INSERT INTO ${this.#table} (guild_id, campaign_id, doc) VALUES (?, ?, ?)`;
    this.scope.run(`${insert} ON CONFLICT DO UPDATE SET doc = excluded.doc`, text);
  }

  /** Writes what has changed, and gives a before-image for each document that this transaction has changed. */
  save(): BeforeImage[] {
    const images: BeforeImage[] = [];
    for (const [id, held] of this.#held) {
      if (held.doc && this.#isStale(held)) this.#write(id, held.doc);
      if (!this.#isAsBefore(held.stored, held)) images.push({ collection: this.name, id, doc: held.before });
    }
    return images;
  }

  #rows(condition: string, ...values: unknown[]): (Row & { serial: number })[] {
    return this.scope.all(
      `SELECT id, doc, serial FROM ${this.#table} WHERE ${IN_CAMPAIGN} AND ${condition}`,
      ...values,
    );
  }

  #docsOf(rows: Row[]): T[] {
    return rows.map((row) => (this.#held.has(row.id) && this.get(row.id)) || this.#hold(row));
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
    const text = doc ? JSON.stringify(this.parser(doc)) : null;
    if (text === null) this.scope.run(`DELETE FROM ${this.#table} WHERE ${IN_CAMPAIGN} AND id = ?`, id);
    else if (text !== held.stored) this.load(text);
    this.#held.set(id, Object.assign(held, { doc, stored: text }));
  }
}
