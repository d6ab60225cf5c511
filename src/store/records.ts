/** Everything stored for one campaign, as one transaction sees it. */

import type { Campaign } from "../model/campaign.js";
import type { Character } from "../model/character.js";
import { type CollectionName, type ContentName, collectionNames, type Stored } from "../model/collections.js";
import type { Encounter } from "../model/encounter.js";
import { isOffer, type Prompt, questionKinds } from "../model/prompts.js";
import type { RandomTable } from "../model/random-tables.js";
import { type Section, type Sections, sectionSchema } from "../model/sections.js";
import { Boards } from "./boards.js";
import { type BeforeImage, collection, Documents, type Row } from "./documents.js";
import { Log } from "./log.js";
import { Notes } from "./notes.js";
import { Pictures } from "./pictures.js";
import { IN_CAMPAIGN, query, type Scope } from "./query.js";
import { Seeds } from "./seeds.js";
import { WaitTimes } from "./wait-times.js";
import { WaitingPack } from "./waiting-pack.js";

/** Enough of a character to find it by name, without reading its sheet. */
export interface Listing {
  id: string;
  name: string;
  playerId: string | null;
  lentTo: string | null;
  retired: 0 | 1;
}

/** A random table, without its entries. */
export interface TableListing {
  id: string;
  name: string;
  die: string;
  entries: number;
}

const campaigns = collection("campaigns");
const sections = collection("sections");
const characters = collection("characters");
const encounters = collection("encounters");
const prompts = collection("prompts");
const randomTables = collection("randomTables");

const CHARACTERS = `SELECT id, doc FROM characters WHERE ${IN_CAMPAIGN}`;
const LISTINGS = `SELECT id, name, player_id AS playerId, lent_to AS lentTo, retired FROM characters WHERE ${IN_CAMPAIGN}`;
const active = query<Row>(`${CHARACTERS} AND player_id = ? AND retired = 0 ORDER BY active_since DESC LIMIT 1`);
const owned = query<Row>(`${CHARACTERS} AND player_id = ? ORDER BY serial`);
const copies = query<Row>(`${CHARACTERS} AND player_id IS NULL AND copy_of = ? ORDER BY serial`);
const charactersHolding = query<Row>(`${CHARACTERS} AND instr(lower(doc), lower(?)) ORDER BY serial`);
const cast = query<Listing>(`${LISTINGS} AND player_id IS NOT NULL ORDER BY serial`);
const bestiary = query<Listing>(`${LISTINGS} AND player_id IS NULL AND copy_of IS NULL ORDER BY name COLLATE NOCASE`);
const withAny = query<Row>(`${CHARACTERS} AND json_array_length(doc, '$.' || ?) > 0 ORDER BY serial`);
const sheetBytes = query<{ bytes: number }>(
  `SELECT total(octet_length(doc)) AS bytes FROM characters INDEXED BY characters_by_size WHERE ${IN_CAMPAIGN}`,
);

const ENCOUNTERS = `SELECT id, doc FROM encounters WHERE ${IN_CAMPAIGN}`;
const running = query<Row>(`${ENCOUNTERS} AND ended = 0 ORDER BY serial`);
const latestEncounters = query<Row>(`${ENCOUNTERS} ORDER BY serial DESC LIMIT ?`);
const encountersHolding = query<Row>(`${ENCOUNTERS} AND instr(doc, ?)`);

const PROMPTS = `SELECT id, doc FROM prompts WHERE ${IN_CAMPAIGN}`;
const WAITING = "instr(waiting_on, json_quote(?))";
const waitingOn = query<Row>(`${PROMPTS} AND ${WAITING} ORDER BY serial`);
const OF_KIND = `SELECT id, doc FROM prompts INDEXED BY prompts_by_kind WHERE ${IN_CAMPAIGN} AND kind = ?`;
const ofKindFor = query<Row>(`${OF_KIND} AND ${WAITING} ORDER BY serial`);
const ofKind = query<Row>(`${OF_KIND} ORDER BY serial`);
const QUESTION_KINDS = questionKinds.map((kind) => `'${kind}'`).join();
const questions = query<Row>(`${PROMPTS} AND kind IN (${QUESTION_KINDS}) ORDER BY serial`);
const promptCount = query<{ count: number }>(`SELECT count(*) AS count FROM prompts WHERE ${IN_CAMPAIGN} AND kind = ?`);
const promptsIn = query<Row>(`${PROMPTS} AND encounter_id = ? ORDER BY serial`);
const promptsHolding = query<Row>(`${PROMPTS} AND instr(doc, ?)`);

const tableListings = query<TableListing>(`SELECT id, name, die, entry_count AS entries
  FROM random_tables WHERE ${IN_CAMPAIGN} ORDER BY name COLLATE NOCASE`);

export class Records {
  readonly campaigns: Documents<Campaign>;
  readonly sections: Documents<Section>;
  readonly characters: Documents<Character>;
  readonly encounters: Documents<Encounter>;
  readonly prompts: Documents<Prompt>;
  readonly randomTables: Documents<RandomTable>;
  readonly notes: Notes;
  readonly log: Log;
  readonly seeds: Seeds;
  readonly boards: Boards;
  readonly waitingPack: WaitingPack;
  readonly waitTimes: WaitTimes;
  readonly pictures: Pictures;

  constructor(readonly scope: Scope) {
    this.campaigns = new Documents(scope, campaigns);
    this.sections = new Documents(scope, sections);
    this.characters = new Documents(scope, characters);
    this.encounters = new Documents(scope, encounters);
    this.prompts = new Documents(scope, prompts);
    this.randomTables = new Documents(scope, randomTables);
    this.notes = new Notes(scope);
    this.log = new Log(scope);
    this.seeds = new Seeds(scope, this.log);
    this.boards = new Boards(scope);
    this.waitingPack = new WaitingPack(scope);
    this.waitTimes = new WaitTimes(scope);
    this.pictures = new Pictures(scope);
  }

  of(name: CollectionName): Documents<Stored[CollectionName]> {
    return this[name];
  }

  save(): BeforeImage[] {
    return collectionNames.flatMap((name) => this[name].save());
  }

  section<Id extends keyof Sections>(id: Id): Sections[Id] {
    const isIt = (section: Section): section is Sections[Id] => section.id === id;
    const section = this.sections.getOr(id, () => sectionSchema.parse({ id }));
    if (isIt(section)) return section;
    throw new Error(`The section ${id} is stored under another id`);
  }

  activeCharacter(playerId: string): Character | undefined {
    return this.characters.where(active, playerId)[0];
  }

  charactersOf(playerId: string): Character[] {
    return this.characters.where(owned, playerId);
  }

  copiesOf(npcId: string): Character[] {
    return this.characters.where(copies, npcId);
  }

  /** The characters whose document holds this text anywhere: a quick first sieve, so that few sheets are read. */
  charactersHolding(text: string): Character[] {
    return this.characters.where(charactersHolding, text);
  }

  /** Those who have anything in one of a sheet's lists. */
  charactersWithAny(list: keyof Character): Character[] {
    return this.characters.where(withAny, list);
  }

  /** What an export holds, as text for a worker thread to read. */
  exported(): Record<ContentName, string[]> {
    const textsOf = (some: object[]): string[] => some.map((one) => JSON.stringify(one));
    return {
      sections: this.sections.texts(),
      characters: this.characters.texts(),
      encounters: textsOf(this.runningEncounters()),
      prompts: textsOf(
        this.prompts
          .texts()
          .map((text) => this.prompts.parse(text))
          .filter((one) => !isOffer(one)),
      ),
      randomTables: this.randomTables.texts(),
      notes: this.notes.shared(),
    };
  }

  /** The players' characters, oldest first. */
  cast(): Listing[] {
    return this.scope.all(cast);
  }

  bestiary(): Listing[] {
    return this.scope.all(bestiary);
  }

  /** Of every character and NPC together, as stored. */
  sheetBytes(): number {
    return this.scope.get(sheetBytes)?.bytes ?? 0;
  }

  randomTableListings(): TableListing[] {
    return this.scope.all(tableListings);
  }

  runningEncounters(): Encounter[] {
    return this.encounters.where(running);
  }

  latestEncounters(most: number): Encounter[] {
    return this.encounters.where(latestEncounters, most);
  }

  encountersHolding(text: string): Encounter[] {
    return this.encounters.where(encountersHolding, text);
  }

  /** Oldest first. */
  promptsWaitingOn(characterId: string): Prompt[] {
    return this.prompts.where(waitingOn, characterId);
  }

  countPrompts(kind: Prompt["kind"]): number {
    return this.scope.get(promptCount, kind)?.count ?? 0;
  }

  /** All of one kind, or those that wait on one character. */
  promptsOfKind(kind: Prompt["kind"], characterId?: string): Prompt[] {
    return characterId ? this.prompts.where(ofKindFor, kind, characterId) : this.prompts.where(ofKind, kind);
  }

  /** Every prompt but the offers, oldest first. */
  questions(): Prompt[] {
    return this.prompts.where(questions);
  }

  promptsIn(encounterId: string): Prompt[] {
    return this.prompts.where(promptsIn, encounterId);
  }

  promptsHolding(text: string): Prompt[] {
    return this.prompts.where(promptsHolding, text);
  }
}
