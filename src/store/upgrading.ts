/** Brings a database's documents to today's format. The log may be vast, so each entry is upgraded as it is read instead. */

import type { Database } from "better-sqlite3";
import { type CollectionName, collectionNames } from "../model/collections.js";
import { FORMAT, upgrade } from "../model/upgrades/index.js";
import { objectsIn } from "../model/upgrades/json.js";
import type { Row } from "./documents.js";
import { IN_CAMPAIGN, query, Scope } from "./query.js";
import { Records } from "./records.js";

const format = query<{ version: number }>("SELECT version FROM documents_format");
const setFormat = query("UPDATE documents_format SET version = ?");
const campaigns = query<{ guildId: string; id: string }>("SELECT guild_id AS guildId, id FROM campaigns");
const imaged = query<{ number: number }>(`SELECT DISTINCT number FROM before_images WHERE ${IN_CAMPAIGN}`);
const images = query<StoredText>(
  `SELECT collection, doc FROM before_images WHERE ${IN_CAMPAIGN} AND number = ? AND doc NOT NULL`,
);
const putImage = query("REPLACE INTO before_images VALUES (?, ?, ?, ?, @doc ->> 'id', @doc)");
const waitingPack = query<Row>(`SELECT id, doc FROM waiting_packs WHERE ${IN_CAMPAIGN}`);

interface StoredText {
  collection: string;
  doc: string;
}

function upgraded(texts: StoredText[], from: number): { collection: CollectionName; doc: string }[] {
  const keyOf = (name: string): string => (name === "campaigns" ? "campaign" : name);
  const of = (name: string): unknown[] =>
    texts.flatMap(({ collection, doc }) => (collection === name ? JSON.parse(doc) : []));
  const bundle = upgrade(Object.fromEntries(collectionNames.map((name) => [keyOf(name), of(name)])), from);
  return collectionNames.flatMap((collection) =>
    objectsIn(bundle[keyOf(collection)]).map((one) => ({ collection, doc: JSON.stringify(one) })),
  );
}

export function upgradeDocuments(db: Database): void {
  const from = format(db).get()?.version ?? FORMAT;
  for (const { guildId, id } of from < FORMAT ? campaigns(db).all() : []) {
    const scope = new Scope(db, guildId, id);
    const records = new Records(scope);
    const texts = collectionNames.flatMap((collection) =>
      records
        .of(collection)
        .texts()
        .map((doc) => ({ collection, doc })),
    );
    for (const { collection, doc } of upgraded(texts, from)) records.of(collection).load(doc);
    for (const { number } of scope.all(imaged))
      for (const { collection, doc } of upgraded(scope.all(images, number), from))
        scope.run(putImage, number, collection, { doc });
    for (const pack of scope.all(waitingPack))
      records.waitingPack.keep(pack.id, JSON.stringify(upgrade({ pack: JSON.parse(pack.doc) }, from).pack));
  }
  setFormat(db).run(FORMAT);
}
