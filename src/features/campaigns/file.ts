/** A campaign's file. No seed and no history is in it. */

import { z } from "zod";
import { isPersonal } from "../../engine/audience.js";
import { check, fault, requireBytes, requireDistinct } from "../../files/faults.js";
import { writeJson } from "../../files/json.js";
import { picturesSchema } from "../../files/packed-pictures.js";
import { type Adventure, adventureSchema, type Scene, sceneSchema } from "../../model/adventures.js";
import { campaignSchema } from "../../model/campaign.js";
import { type Character, characterSchema, isEntry } from "../../model/character.js";
import { declaredIn, ENVIRONMENT, type Encounter, encounterSchema } from "../../model/encounter.js";
import { bytesOf, limits, sizeInWords } from "../../model/limits.js";
import { nameSchema } from "../../model/names.js";
import { noteDocumentSchema } from "../../model/notes.js";
import { charactersIn, isOffer, type Prompt, promptSchema } from "../../model/prompts.js";
import { looseTableSchema, randomTableSchema } from "../../model/random-tables.js";
import { sectionSchema } from "../../model/sections.js";
import { memberIdSchema } from "../../model/shapes.js";
import { refuse } from "../../rules/refusal.js";
import { checkSheet } from "../characters/file.js";
import type { PackedCampaign } from "./transfer.js";

const gmsSchema = z.array(memberIdSchema).max(limits.imported.gms).default([]);

const campaignFileSchema = z.object({
  server: z.string(),
  campaign: campaignSchema.omit({ id: true, channels: true }).extend({ gms: gmsSchema, gmRoles: gmsSchema }),
  sections: z.array(sectionSchema).default([]),
  characters: z.array(characterSchema).max(limits.imported.characters),
  encounters: z.array(encounterSchema).max(limits.imported.encounters),
  prompts: z.array(promptSchema).max(limits.imported.prompts).default([]),
  randomTables: z.array(randomTableSchema).max(limits.randomTables).default([]),
  notes: z.array(noteDocumentSchema).max(limits.notes).default([]),
  adventures: z.array(adventureSchema).max(limits.adventures).default([]),
  scenes: z.array(sceneSchema).max(limits.allHeadings).default([]),
  pictures: picturesSchema,
});

/** Laid out for reading where there is room, and otherwise as tightly as JSON goes, so that it fits back in. */
export function writeCampaign(packed: PackedCampaign): Uint8Array {
  const { characters, encounters, prompts, randomTables, notes, sections, adventures, scenes, ...rest } = packed;
  const lists = Object.entries({ sections, encounters, prompts, notes, characters, randomTables, adventures, scenes });
  const texts = [...lists.flatMap(([, list]) => list), ...(rest.pictures ?? [])];
  const length = texts.reduce((sum, text) => sum + Buffer.byteLength(text), bytesOf(rest.campaign));
  if (length > limits.exportBytes)
    refuse(
      `This campaign takes more than the ${sizeInWords(limits.exportBytes)} that a file can hold. Delete some notes, adventures or random tables, and try again.`,
    );
  const read = lists.map(([name, list]) => [name, list.map((text): unknown => JSON.parse(text))]);
  const body = { ...rest, ...Object.fromEntries(read) };
  // Indents at least double a file, and a layout that cannot fit is not worth its memory.
  const laidOut = 2 * length <= limits.fileBytes && writeJson("campaign", body);
  return laidOut && laidOut.length <= limits.fileBytes ? laidOut : writeJson("campaign", body, 0);
}

export function readCampaign(body: unknown): PackedCampaign {
  const file = check(campaignFileSchema, body);
  const { campaign, sections, characters, encounters, prompts, randomTables, notes, adventures, scenes } = file;
  if (campaign.settings.sheet === "own" && !campaign.ownSheet)
    fault("campaign.ownSheet", "it is missing, though the sheet setting is own");
  if (campaign.settings.dice === "own" && !campaign.ownDice)
    fault("campaign.ownDice", "it is missing, though the dice setting is own");
  requireBytes(campaign, limits.imported.documentBytes, "campaign");
  requireBytes(characters, limits.imported.allSheetsBytes, "characters");
  const lists = { characters, encounters, prompts, randomTables, notes, adventures, scenes };
  for (const [place, all] of Object.entries(lists)) {
    for (const [at, one] of all.entries()) requireBytes(one, limits.imported.documentBytes, `${place}[${at}]`);
    const ids = all.map(({ id }) => ({ name: id }));
    requireDistinct(ids, place);
  }
  checkCast(characters);
  checkAdventures(adventures, scenes);
  for (const [at, encounter] of encounters.entries()) checkEncounter(encounter, `encounters[${at}]`);
  for (const [at, { id: _, hidden, drawn, ...one }] of randomTables.entries())
    check(looseTableSchema, one, `randomTables[${at}]`);
  requireDistinct(randomTables, "randomTables");
  for (const [at, prompt] of prompts.entries())
    if (prompt.kind === "injury") check(nameSchema, prompt.location, `prompts[${at}].location`);
  if (prompts.some(isOffer)) fault("prompts", "an offer belongs to its log entry, and cannot be imported");
  if (notes.some(({ audience }) => isPersonal(audience)))
    fault("notes", "a note that someone keeps to themselves cannot be imported");
  for (const one of sections) if (one.id === "stash") requireDistinct(one.items, "the stash");
  const cast = new Set(characters.map(({ id }) => id));
  const write = (documents: object[]): string[] => documents.map((one) => JSON.stringify(one));
  return {
    ...file,
    characters: write(characters),
    encounters: write(encounters.map((encounter) => tidyEncounter(encounter, cast))),
    prompts: write(tidyPrompts(prompts, cast)),
    randomTables: write(randomTables),
    notes: write(notes),
    sections: write(sections),
    adventures: write(adventures),
    scenes: write(scenes),
  };
}

function checkEncounter(encounter: Encounter, place: string): void {
  if (encounter.places.filter(({ left }) => !left).length > limits.combatants)
    fault(place, `it has more than ${limits.combatants} combatants`);
  if (declaredIn(encounter).length > limits.roundActions)
    fault(place, `its round has more than ${limits.roundActions} actions. Resolve it, and export again`);
}

function checkAdventures(adventures: Adventure[], scenes: Scene[]): void {
  const homes = new Map(adventures.flatMap(({ id, order }) => order.map((sceneId) => [sceneId, id] as const)));
  const stray = scenes.findIndex(({ id, adventureId }) => homes.get(id) !== adventureId);
  if (stray >= 0) fault(`scenes[${stray}]`, "it is not in the order of its adventure");
  if (adventures.reduce((sum, { order }) => sum + order.length, 0) !== scenes.length)
    fault("adventures", "an order lists a scene twice, or one that is not in the file");
}

function checkCast(characters: Character[]): void {
  for (const [at, character] of characters.entries()) {
    if (!character.npc === !character.playerId) fault(`characters[${at}]`, "it must have either a playerId or an npc");
    if (!character.npc) checkSheet(character, `characters[${at}]`);
  }
  const cast = characters.filter(({ npc }) => !npc);
  const bestiary = characters.filter(isEntry);
  for (const named of [cast, bestiary]) requireDistinct(named, "characters");
  if (bestiary.length > limits.npcs) fault("characters", `there are more than ${limits.npcs} NPCs`);
  const counts = new Map<string | undefined, number>();
  for (const { playerId } of cast) counts.set(playerId, (counts.get(playerId) ?? 0) + 1);
  if ([...counts.values()].some((count) => count > limits.characters))
    fault("characters", `a player has more than ${limits.characters} characters`);
}

/** `cast` holds the ids of the file's characters. */
function tidyEncounter(encounter: Encounter, cast: Set<string>): Encounter {
  const isHere = (id: string | undefined): boolean => id === undefined || id === ENVIRONMENT.id || cast.has(id);
  const places = encounter.places.filter(({ id }) => isHere(id));
  const lastActions = encounter.lastActions.filter(({ actorId }) => isHere(actorId));
  if (encounter.combat === "rounds") {
    const actions = encounter.actions.filter(({ actorId, targetId }) => isHere(actorId) && isHere(targetId));
    return { ...encounter, places, lastActions, actions };
  }
  const turn = encounter.turn.filter(isHere);
  // If the turn was theirs alone, the board offers Begin, which gives it to whoever is next.
  const begun = encounter.begun && (turn.length > 0 || encounter.turn.length === 0);
  return { ...encounter, places, lastActions, turn, begun };
}

function tidyPrompts(prompts: Prompt[], cast: Set<string>): Prompt[] {
  return prompts
    .map((prompt) => ({ ...prompt, waitingOn: [...new Set(prompt.waitingOn)].filter((id) => cast.has(id)) }))
    .filter((prompt) => prompt.waitingOn.length > 0 && charactersIn(prompt).every((id) => cast.has(id)));
}
