/** Everything stored for one campaign, as one transaction sees it. */

import type { Character } from "../model/character.js";
import { type CollectionName, type ContentName, collectionNames, type Stored } from "../model/collections.js";
import type { Encounter } from "../model/encounter.js";
import { type Prompt, questionKinds } from "../model/prompts.js";
import type { Section, Sections } from "../model/sections.js";
import { Boards } from "./boards.js";
import { type BeforeImage, Documents, parserFor } from "./documents.js";
import { Log } from "./log.js";
import { Notes } from "./notes.js";
import { Pictures } from "./pictures.js";
import { IN_CAMPAIGN, type Scope } from "./query.js";
import { Scenes } from "./scenes.js";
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
  hidden: 0 | 1 | null;
}

export interface AdventureListing {
  id: string;
  name: string;
  activeSince: number;
  offered: 0 | 1 | null;
}

const LISTINGS = `SELECT id, name, player_id AS playerId, lent_to AS lentTo, retired FROM characters WHERE ${IN_CAMPAIGN}`;
const WAITING = "instr(waiting_on, json_quote(?))";
const QUESTION = `kind IN (${questionKinds.map((kind) => `'${kind}'`).join()})`;

/** Every collection that the model declares, each opened when it is first wanted. */
class Collections {
  readonly notes: Notes;
  readonly scenes: Scenes;
  readonly #opened: { [Name in CollectionName]?: Documents<Stored[Name]> };

  constructor(readonly scope: Scope) {
    this.notes = new Notes(scope);
    this.scenes = new Scenes(scope);
    this.#opened = { notes: this.notes, scenes: this.scenes };
  }

  of<Name extends CollectionName>(name: Name): Documents<Stored[Name]> {
    const opened: { [One in Name]?: Documents<Stored[One]> } = this.#opened;
    opened[name] ??= new Documents(this.scope, name, parserFor(name));
    return opened[name];
  }

  save(): BeforeImage[] {
    const images: BeforeImage[] = [];
    for (const name of collectionNames) for (const image of this.#opened[name]?.save() ?? []) images.push(image);
    return images;
  }
}

export class Records extends Collections {
  readonly campaigns = this.of("campaigns");
  readonly sections = this.of("sections");
  readonly characters = this.of("characters");
  readonly encounters = this.of("encounters");
  readonly prompts = this.of("prompts");
  readonly randomTables = this.of("randomTables");
  readonly adventures = this.of("adventures");
  readonly log = new Log(this.scope);
  readonly seeds = new Seeds(this.scope, this.log);
  readonly boards = new Boards(this.scope);
  readonly waitingPack = new WaitingPack(this.scope);
  readonly waitTimes = new WaitTimes(this.scope);
  readonly pictures = new Pictures(this.scope);

  section<Id extends keyof Sections>(id: Id): Sections[Id] {
    const isIt = (section: Section): section is Sections[Id] => section.id === id;
    const section = this.sections.getOr(id, () => parserFor("sections")({ id }));
    if (isIt(section)) return section;
    throw new Error(`The section ${id} is stored under another id`);
  }

  activeCharacter(playerId: string): Character | undefined {
    return this.characters.where("player_id = ? AND retired = 0 ORDER BY active_since DESC LIMIT 1", playerId)[0];
  }

  charactersOf(playerId: string): Character[] {
    return this.characters.inOrder("player_id = ?", playerId);
  }

  copiesOf(npcId: string): Character[] {
    return this.characters.inOrder("player_id IS NULL AND copy_of = ?", npcId);
  }

  /** Those who have anything in one of a sheet's lists. */
  charactersWithAny(list: keyof Character): Character[] {
    return this.characters.inOrder("doc -> ('$.' || ?) NOT IN ('[]', '{}')", list);
  }

  /** What an export holds, as text for a worker thread to read. Members' own notes stay behind. */
  exported(): Record<ContentName, string[]> {
    const textsOf = (some: object[]): string[] => some.map((one) => JSON.stringify(one));
    return {
      sections: this.sections.texts(),
      characters: this.characters.texts(),
      encounters: textsOf(this.runningEncounters()),
      prompts: textsOf(this.questions()),
      randomTables: this.randomTables.texts(),
      notes: this.notes.texts("owner_id IS NULL"),
      adventures: this.adventures.texts(),
      scenes: this.scenes.texts(),
    };
  }

  /** The players' characters, oldest first. */
  cast(): Listing[] {
    return this.scope.all(`${LISTINGS} AND player_id IS NOT NULL ORDER BY serial`);
  }

  bestiary(): Listing[] {
    return this.scope.all(`${LISTINGS} AND player_id IS NULL AND copy_of IS NULL ORDER BY name COLLATE NOCASE`);
  }

  /** Of every character and NPC together, as stored. */
  sheetBytes(): number {
    const sql = `SELECT total(octet_length(doc)) FROM characters INDEXED BY characters_by_size WHERE ${IN_CAMPAIGN}`;
    return this.scope.value(sql) ?? 0;
  }

  randomTableListings(): TableListing[] {
    return this.scope.all(`SELECT id, name, die, entry_count AS entries, hidden
      FROM random_tables WHERE ${IN_CAMPAIGN} ORDER BY name COLLATE NOCASE`);
  }

  /** The running one first. */
  adventureListings(): AdventureListing[] {
    return this.scope.all(`SELECT id, name, active_since AS activeSince, offered
      FROM adventures WHERE ${IN_CAMPAIGN} ORDER BY active_since DESC, serial DESC`);
  }

  runningEncounters(): Encounter[] {
    return this.encounters.inOrder("ended = 0");
  }

  latestEncounters(most: number): Encounter[] {
    return this.encounters.where("TRUE ORDER BY serial DESC LIMIT ?", most);
  }

  /** Oldest first. */
  promptsWaitingOn(characterId: string): Prompt[] {
    return this.prompts.inOrder(WAITING, characterId);
  }

  countPrompts(kind: Prompt["kind"]): number {
    return this.scope.value(`SELECT count(*) FROM prompts WHERE ${IN_CAMPAIGN} AND kind = ?`, kind) ?? 0;
  }

  /** All of one kind, or those that wait on one character. */
  promptsOfKind(kind: Prompt["kind"], characterId?: string): Prompt[] {
    if (!characterId) return this.prompts.inOrder("kind = ?", kind);
    return this.prompts.inOrder(`kind = ? AND ${WAITING}`, kind, characterId);
  }

  /** Every prompt but the offers, oldest first. */
  questions(): Prompt[] {
    return this.prompts.inOrder(QUESTION);
  }

  promptsIn(encounterId: string): Prompt[] {
    return this.prompts.inOrder("encounter_id = ?", encounterId);
  }
}
