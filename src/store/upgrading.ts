/** Brings a database's documents to today's format. The log may be vast, so each entry is upgraded as it is read instead. */

import type { Database } from "better-sqlite3";
import { type CollectionName, collectionNames } from "../model/collections.js";
import { FORMAT, upgrade } from "../model/upgrades/index.js";
import { objectsIn } from "../model/upgrades/json.js";
import type { Row } from "./documents.js";
import { IN_CAMPAIGN, query, Scope } from "./query.js";
import { Records } from "./records.js";

const IMAGES = `FROM before_images WHERE ${IN_CAMPAIGN}`;

/** Each collection's documents in today's format, from its texts in an older one. */
function upgraded(textsOf: (name: CollectionName) => string[], from: number): [CollectionName, string][] {
  const keyOf = (name: CollectionName): string => (name === "campaigns" ? "campaign" : name);
  const old = collectionNames.map((name) => [keyOf(name), textsOf(name).map((text) => JSON.parse(text))]);
  const bundle = upgrade(Object.fromEntries(old), from);
  return collectionNames.flatMap((name) =>
    objectsIn(bundle[keyOf(name)]).map((one): [CollectionName, string] => [name, JSON.stringify(one)]),
  );
}

export function upgradeDocuments(db: Database): void {
  const from = query<{ version: number }>(db, "SELECT version FROM documents_format").get()?.version ?? FORMAT;
  const campaigns = query<{ guildId: string; id: string }>(db, "SELECT guild_id AS guildId, id FROM campaigns");
  for (const { guildId, id } of from < FORMAT ? campaigns.all() : []) {
    const scope = new Scope(db, guildId, id);
    const records = new Records(scope);
    for (const [name, doc] of upgraded((name) => records.of(name).texts(), from)) records.of(name).load(doc);
    for (const { number } of scope.all<{ number: number }>(`SELECT DISTINCT number ${IMAGES}`)) {
      const images = `SELECT id, doc ${IMAGES} AND number = ? AND collection = ? AND doc NOT NULL`;
      const imagesOf = (name: string): string[] => scope.all<Row>(images, number, name).map(({ doc }) => doc);
      for (const [name, doc] of upgraded(imagesOf, from))
        scope.run("REPLACE INTO before_images VALUES (?, ?, ?, ?, @doc ->> 'id', @doc)", number, name, { doc });
    }
    for (const pack of scope.all<Row>(`SELECT id, doc FROM waiting_packs WHERE ${IN_CAMPAIGN}`))
      records.waitingPack.keep(pack.id, JSON.stringify(upgrade({ pack: JSON.parse(pack.doc) }, from).pack));
  }
  query(db, "UPDATE documents_format SET version = ?").run(FORMAT);
}
