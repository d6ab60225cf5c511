/** A character, a campaign and a campaign's tables, as files. No seed and no history is in any of them. */
import { z } from "zod";
import { noteDocumentSchema } from "../campaign/notes/stored.js";
import type { PackedCampaign, PackedCharacter } from "../campaign/transfer.js";
import { isPersonal } from "../engine/audience.js";
import type { Affliction } from "../model/effects.js";
import { sectionSchema } from "../model/sections.js";
import { campaignSchema } from "../rules/campaign.js";
import { type Character, characterSchema, type LooseCharacter, looseCharacterSchema } from "../rules/character.js";
import { declaredIn, type Encounter, encounterSchema } from "../rules/encounter.js";
import { bytesOf, limits, sizeInWords } from "../rules/limits.js";
import { keyOf, type Named, nameSchema } from "../rules/names.js";
import { looseTableSchema, randomTableSchema } from "../rules/random-table.js";
import { refuse } from "../rules/refusal.js";
import { damageTracks, memberIdSchema } from "../rules/shapes.js";
import { type Tables, tablesSchema } from "../rules/tables.js";
import { isPrinted, printedSheets } from "../rules/traits.js";
import { isOffer, promptSchema } from "../store/prompt.js";
import { check, fault } from "./faults.js";
import { readJson, writeJson } from "./json.js";
import { tidyEncounter, tidyPrompts } from "./loose-ends.js";
import { picturesSchema, portraitSchema } from "./packed-pictures.js";

const characterFileSchema = z.object({ character: looseCharacterSchema, pictures: portraitSchema });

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
  pictures: picturesSchema,
});

export const writeCharacter = ({ pictures, ...character }: PackedCharacter): Uint8Array =>
  writeJson("character", { character, pictures });

export function readCharacter(bytes: Uint8Array): PackedCharacter {
  const { character, pictures } = check(characterFileSchema, readJson(bytes, "character"));
  checkSheet(character, "character");
  requireBytes(character, limits.documentBytes, "character");
  return { ...character, pictures };
}

export const writeTables = (tables: Tables): Uint8Array => writeJson("tables", tables);

/** A table that the file leaves out stays as it is. A trait that nothing knows yet is a slip of typing. */
export function readTables(bytes: Uint8Array, current: Tables, ownTraits: string[] = []): Tables {
  const tables = check(tablesSchema, { ...current, ...readJson(bytes, "tables") });
  const known = new Set([...ownTraits, ...traitsNamedIn(current).map(({ trait }) => trait)].map(keyOf));
  const slip = traitsNamedIn(tables).find(({ trait }) => !isPrinted(trait) && !known.has(keyOf(trait)));
  if (slip) fault(slip.place, "is not a trait of any sheet that this campaign has");
  return tables;
}

function traitsNamedIn({ fearStates, injuries, tribulations, conditions }: Tables): { trait: string; place: string }[] {
  const marks = damageTracks.flatMap((on) =>
    conditions[on].map((list, at) => [`conditions.${on}[${at}]`, list] as const),
  );
  return [...Object.entries({ fearStates, injuries, tribulations }), ...marks].flatMap(([table, entries]) =>
    entries.flatMap(({ modifiers = [] }: Affliction, entry) =>
      modifiers.flatMap(({ traits = [] }, modifier) =>
        traits.map((trait, at) => ({ trait, place: `${table}[${entry}].modifiers[${modifier}].traits[${at}]` })),
      ),
    ),
  );
}

/** Laid out for reading where there is room, and otherwise as tightly as JSON goes, so that it fits back in. */
export function writeCampaign(packed: PackedCampaign): Uint8Array {
  const { characters, encounters, prompts, randomTables, notes, sections, ...rest } = packed;
  const lists = Object.entries({ sections, encounters, prompts, notes, characters, randomTables });
  const texts = [...lists.flatMap(([, list]) => list), ...(rest.pictures ?? [])];
  const length = texts.reduce((sum, text) => sum + Buffer.byteLength(text), bytesOf(rest.campaign));
  if (length > limits.exportBytes)
    refuse(
      `This campaign takes more than the ${sizeInWords(limits.exportBytes)} that a file can hold. Delete some notes or random tables, and try again.`,
    );
  const read = lists.map(([name, list]) => [name, list.map((text): unknown => JSON.parse(text))]);
  const body = { ...rest, ...Object.fromEntries(read) };
  // Indents at least double a file, and a layout that cannot fit is not worth its memory.
  const laidOut = 2 * length <= limits.fileBytes && writeJson("campaign", body);
  return laidOut && laidOut.length <= limits.fileBytes ? laidOut : writeJson("campaign", body, 0);
}

export function readCampaign(body: unknown): PackedCampaign {
  const file = check(campaignFileSchema, body);
  const { campaign, sections, characters, encounters, prompts, randomTables, notes } = file;
  if (campaign.settings.sheet === "own" && !campaign.ownSheet)
    fault("campaign.ownSheet", "it is missing, though the sheet setting is own");
  requireBytes(campaign, limits.imported.documentBytes, "campaign");
  requireBytes(characters, limits.imported.allSheetsBytes, "characters");
  for (const [place, all] of Object.entries({ characters, encounters, prompts, randomTables, notes })) {
    for (const [at, one] of all.entries()) requireBytes(one, limits.imported.documentBytes, `${place}[${at}]`);
    requireDistinct(
      all.map(({ id }) => ({ name: id })),
      place,
    );
  }
  checkCast(characters);
  for (const [at, encounter] of encounters.entries()) checkEncounter(encounter, `encounters[${at}]`);
  for (const [at, { id: _, ...one }] of randomTables.entries()) check(looseTableSchema, one, `randomTables[${at}]`);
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
  };
}

function requireBytes(value: unknown, most: number, place: string): void {
  if (bytesOf(value) > most) fault(place, `it takes more than ${sizeInWords(most)}`);
}

function checkEncounter(encounter: Encounter, place: string): void {
  if (encounter.places.filter(({ left }) => !left).length > limits.combatants)
    fault(place, `it has more than ${limits.combatants} combatants`);
  if (declaredIn(encounter).length > limits.roundActions)
    fault(place, `its round has more than ${limits.roundActions} actions. Resolve it, and export again`);
}

function checkCast(characters: Character[]): void {
  for (const [at, character] of characters.entries()) {
    if (!character.npc === !character.playerId) fault(`characters[${at}]`, "it must have either a playerId or an npc");
    if (!character.npc) checkSheet(character, `characters[${at}]`);
  }
  const cast = characters.filter(({ npc }) => !npc);
  const bestiary = characters.filter(({ npc }) => npc && !npc.copyOf);
  for (const named of [cast, bestiary]) requireDistinct(named, "characters");
  if (bestiary.length > limits.npcs) fault("characters", `there are more than ${limits.npcs} NPCs`);
  const counts = new Map<string | undefined, number>();
  for (const { playerId } of cast) counts.set(playerId, (counts.get(playerId) ?? 0) + 1);
  if ([...counts.values()].some((count) => count > limits.characters))
    fault("characters", `a player has more than ${limits.characters} characters`);
}

function checkSheet({ scores, items }: LooseCharacter, place: string): void {
  for (const kind of ["traits", "skills"] as const) {
    const { traits, max } = printedSheets[kind];
    for (const [trait, score] of Object.entries(scores[kind])) {
      if (!traits.includes(trait)) fault(`${place}.scores.${kind}.${trait}`, "that kind of sheet has no such score");
      if (score > max) fault(`${place}.scores.${kind}.${trait}`, `it must be from 0 to ${max}`);
    }
  }
  requireDistinct(items, `${place}.items`);
}

export function requireDistinct(all: Named[], place: string): void {
  const seen = new Set<string>();
  for (const { name } of all) {
    if (seen.has(keyOf(name))) fault(place, `“${name}” is there twice`);
    seen.add(keyOf(name));
  }
}
