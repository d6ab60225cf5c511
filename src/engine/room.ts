/**
 * Room to grow. A limit refuses only what would add to something, so whatever is already past one still plays and shrinks.
 * A refusal takes dice back, so what dice can add is given or denied its room first, and the rest is checked at the end.
 */

import type { CollectionName } from "../model/collections.js";
import type { Character } from "../rules/character.js";
import { budget, bytesOf, limits, sizeInWords } from "../rules/limits.js";
import { refuse } from "../rules/refusal.js";
import type { BeforeImage } from "../store/documents.js";
import type { Note } from "../store/notes.js";
import { type Prompt, questionKinds } from "../store/prompt.js";
import type { Records } from "../store/records.js";
import { isPersonal } from "./audience.js";
import type { Scene } from "./mechanic.js";
import { promptName } from "./passages.js";

/** A document that gains no more bytes than this has only had its numbers changed, which is play and not growth. */
const TRIFLE = 40;

const SHEETS_FULL = `This campaign's characters and NPCs have filled their ${sizeInWords(budget.characters)}. /character delete, /npc delete and /item drop make room.`;

/** An offer always has room, since it soon ends by itself. */
export function hasRoomToAsk({ sizes }: Records, kind: Prompt["kind"]): boolean {
  if (!questionKinds.includes(kind)) return true;
  const { count, bytes } = sizes.prompts(kind);
  return count < limits.prompts && bytes < budget.prompts;
}

export function requireRoomToAsk(scene: Scene, kind: Prompt["kind"]): void {
  if (!hasRoomToAsk(scene.records, kind)) refuseQuestion(scene, kind);
}

function refuseQuestion({ game }: Scene, kind: Prompt["kind"]): never {
  refuse(
    `A campaign can have ${limits.prompts} ${promptName(game, kind)}s waiting, or ${sizeInWords(budget.prompts)} of them. Answer some, or have a GM use /gm withdraw kind:${kind}.`,
  );
}

/** Sets room aside for something that dice have just put on a sheet. Gives false if there is none. */
export function reserveOnSheet({ sizes }: Records, character: Character, added: unknown): boolean {
  return bytesOf(character) <= limits.sheetBytes && sizes.reserve(bytesOf(added), budget.characters);
}

export function reserveForCopies({ sizes }: Records, npc: Character, count: number): void {
  if (!sizes.reserve(bytesOf(npc) * count, budget.characters)) refuse(SHEETS_FULL);
}

/** For when a document that has gained a picture has been saved. */
export function requireRoomForPictures({ pictures }: Records): void {
  if (pictures.bytesInUse() > limits.pictureBytes)
    refuse(
      `This campaign's pictures have filled their ${sizeInWords(limits.pictureBytes)}. Clear a portrait or delete a note with a picture to make room.`,
    );
}

/** A member's own notes are counted apart, so that a refusal tells nobody of them. */
export function requireRoomForNote({ notes }: Records, { audience, author }: Note, joining: number): void {
  const own = isPersonal(audience);
  const { count, bytes, pictures } = notes.size(own ? author?.id : undefined);
  if (own && (count + joining > limits.ownNotes || pictures > limits.ownPictures))
    refuse(
      `You can keep ${limits.ownNotes} notes to yourself, ${limits.ownPictures} of them with a picture. /note delete makes room.`,
    );
  if (!own && (count + joining > limits.notes || bytes > budget.notes))
    refuse(
      `A campaign can have ${limits.notes} notes, or ${sizeInWords(budget.notes)} of them. /note delete makes room.`,
    );
}

export function requireRoomInCast(records: Records, joining: number): void {
  if (records.cast().length + joining > limits.cast)
    refuse(`A campaign can have ${limits.cast} players' characters. /character delete makes room.`);
}

/** For an interaction in which no die fell, once its changes are saved. */
export function requireRoom(scene: Scene, changes: BeforeImage[]): void {
  const { records } = scene;
  const growthOf = ({ collection, id, doc }: BeforeImage): number =>
    records[collection].bytesOf(id) - Buffer.byteLength(doc ?? "") - TRIFLE;
  const changed = (name: CollectionName): BeforeImage[] => changes.filter(({ collection }) => collection === name);
  const grew = (name: CollectionName): boolean => changed(name).reduce((sum, one) => sum + growthOf(one), 0) > 0;

  for (const image of changed("characters")) if (growthOf(image) > 0) requireRoomOnSheet(records, image);
  if (changed("characters").some((image) => hasGainedPortrait(records, image))) requireRoomForPictures(records);
  if (grew("characters") && records.sizes.characters().bytes > budget.characters) refuse(SHEETS_FULL);

  if (
    changed("encounters").some((image) => hasStarted(records, image)) &&
    records.sizes.runningEncounters().count > limits.encounters
  )
    refuse(`A campaign can have ${limits.encounters} encounters running. /encounter end makes room.`);
  if (grew("encounters") && records.sizes.runningEncounters().bytes > budget.encounters)
    refuse(
      `This campaign's running encounters have filled their ${sizeInWords(budget.encounters)}. /encounter end makes room.`,
    );

  // Undo brings prompts back without asking them.
  const revived = changed("prompts").flatMap(({ id, doc }) => (doc === null && records.prompts.get(id)?.kind) || []);
  for (const kind of new Set(revived))
    if (questionKinds.includes(kind) && records.sizes.prompts(kind).count > limits.prompts) refuseQuestion(scene, kind);

  if (changed("randomTables").length > 0) requireRoomForTables(records, changed("randomTables"));
  for (const image of changed("notes")) requireRoomInNotes(records, image);
  for (const image of changed("campaigns")) requireRoomInCampaign(records, image);
}

function requireRoomForTables({ randomTables, sizes }: Records, changes: BeforeImage[]): void {
  const { count, bytes } = sizes.randomTables();
  if (count > limits.randomTables || bytes > budget.randomTables)
    refuse(
      `A campaign can have ${limits.randomTables} random tables, or ${sizeInWords(budget.randomTables)} of them. /table delete makes room.`,
    );
  if (changes.some(({ id }) => randomTables.bytesOf(id) > limits.randomTableBytes))
    refuse(`A random table can take ${sizeInWords(limits.randomTableBytes)}. Shorten its entries, or split it.`);
}

function requireRoomOnSheet(records: Records, { id, doc }: BeforeImage): void {
  const character = records.characters.get(id);
  if (doc === null) {
    if (character?.playerId) requireRoomInCast(records, 0);
  } else if (records.characters.bytesOf(id) > limits.sheetBytes) {
    refuse(
      `The sheet of ${character?.name} has filled its ${sizeInWords(limits.sheetBytes)}. /item drop, /effect remove and /gm cure make room.`,
    );
  }
}

function requireRoomInNotes(records: Records, { id }: BeforeImage): void {
  const note = records.notes.get(id);
  if (!note) return;
  requireRoomForNote(records, note, 0);
  if (note.picture) requireRoomForPictures(records);
}

function hasGainedPortrait({ characters }: Records, { id, doc }: BeforeImage): boolean {
  const key = characters.get(id)?.portrait;
  return key !== undefined && !doc?.includes(key);
}

function hasStarted({ encounters }: Records, { id, doc }: BeforeImage): boolean {
  return encounters.get(id)?.ended === false && (doc === null || encounters.parse(doc).ended);
}

function requireRoomInCampaign({ campaigns }: Records, { id, doc }: BeforeImage): void {
  const [before, now] = [doc === null ? undefined : campaigns.parse(doc), campaigns.get(id)];
  if (!before || !now) return;
  if (Object.keys(now.channels).length > Math.max(limits.channels, Object.keys(before.channels).length))
    refuse(
      `A campaign can have ${limits.channels} channels. Bind a category, or make room with /campaign channel remove.`,
    );
  if (bytesOf(now.tables) > Math.max(budget.tables, bytesOf(before.tables)))
    refuse(`A campaign's tables can take ${sizeInWords(budget.tables)}. Shorten their lists, and try again.`);
}
