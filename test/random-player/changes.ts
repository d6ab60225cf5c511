/**
 * The promise that an undo destroys no later change. It follows which entry wrote each value of each stored document, and
 * knows nothing of their shapes.
 */
import type { Database } from "better-sqlite3";
import { isIn } from "../../src/engine/audience.js";
import type { Entry } from "../../src/model/entry.js";

/** What waits on someone is withdrawn when they are gone, so prompts are not followed. */
const TABLES = ["campaigns", "sections", "characters", "encounters", "random_tables", "notes", "adventures", "scenes"];
const DOCUMENTS = TABLES.map((table) => `SELECT doc FROM ${table} WHERE guild_id = @guild AND campaign_id = @campaign`);
/** These tell a stale button from a live one and never go back, or follow from the rest. */
const BOOKKEEPING = /\/(revision|usedPanels|phase)\b/;

/** Each value by its path, which starts with its document's id. */
type Values = Map<string, unknown>;

/** A list's members go by what names them, so that taking one out does not seem to change the rest. */
function labelOf(member: unknown): string {
  const { id, track, name } = Object(member);
  return id ?? name ?? track ?? JSON.stringify(member);
}

function valuesIn(value: unknown, path: string): [string, unknown][] {
  if (typeof value !== "object" || value === null) return BOOKKEEPING.test(path) ? [] : [[path, value]];
  const parts = Array.isArray(value) ? value.map((one) => [labelOf(one), one]) : Object.entries(value);
  return parts.flatMap(([label, part]) => valuesIn(part, `${path}/${label}`));
}

const valuesOf = (documents: string[]): Values =>
  new Map(documents.map((text) => JSON.parse(text)).flatMap((document) => valuesIn(document, document.id)));

const documentOf = (path: string): string => path.slice(0, path.indexOf("/"));

interface History {
  documents: Set<string>;
  /** What each entry that still stands wrote. A value that it took away is `undefined`. */
  writes: Map<number, { entry: Entry; written: Values }>;
}

const wasToldOf = ({ events }: Entry, { asGm, memberId }: Entry): boolean =>
  asGm || events.some(({ audience }) => isIn(audience, { isGm: false, id: memberId }));

export class Changes {
  readonly #histories = new Map<string, History>();
  readonly #documents;

  constructor(
    db: Database,
    private readonly guild: string,
    private readonly count: (name: string) => void,
  ) {
    this.#documents = db.prepare<object, string>(DOCUMENTS.join(" UNION ALL ")).pluck();
  }

  /** For a campaign that has changed, with the entries that it gained. */
  judge(campaign: string, entries: Entry[]): string[] {
    const { documents: before, writes } = this.#histories.get(campaign) ?? { documents: new Set(), writes: new Map() };
    const after = new Set(this.#documents.all({ guild: this.guild, campaign }));
    this.#histories.set(campaign, { documents: after, writes });
    const was = valuesOf([...before].filter((text) => !after.has(text)));
    const is = valuesOf([...after].filter((text) => !before.has(text)));
    const paths = [...new Set([...was.keys(), ...is.keys()])].filter((path) => was.get(path) !== is.get(path));

    const entry = entries.at(-1);
    const undo = entry?.events.find((event) => event.type === "undone");
    if (!undo) {
      if (entry) writes.set(entry.number, { entry, written: new Map(paths.map((path) => [path, is.get(path)])) });
      return [];
    }
    // Play may move on after an undo, as when a turn passes, so only the entry's own documents are held against it.
    const own = new Set([...(writes.get(undo.entry)?.written.keys() ?? [])].map(documentOf));
    const restored = paths.filter((path) => own.has(documentOf(path)));
    const kept = [...after].join();
    const unmade = restored.flatMap((path) => (path.endsWith("/id") ? String(was.get(path) ?? "") || [] : []));
    // A member is named by id too, and is not made by any entry.
    const orphaned = unmade.filter(
      (id) => !/^\d{17,}$/.test(id) && !kept.includes(`"id":"${id}"`) && kept.includes(`"${id}"`),
    );
    writes.delete(undo.entry);
    const later = [...writes].filter(([number, { written }]) => number > undo.entry && written.size > 0);
    if (later.length > 0) this.count("undos past a later change");
    // A player may unmake what is theirs though a secret has touched it, since a refusal would give that away.
    return later.flatMap(([number, { entry: other, written }]) =>
      [...written]
        .filter(
          ([path, value]) => wasToldOf(other, entry) || !unmade.some((id) => id === documentOf(path) || id === value),
        )
        .filter(([path, value]) => restored.includes(path) || orphaned.includes(value))
        .map(([path, value]) => `undoing entry ${undo.entry} destroyed what entry ${number} did: ${path} = ${value}`),
    );
  }
}
