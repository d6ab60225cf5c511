/** A character, a campaign and a campaign's tables, as files. No seed and no history is in any of them. */
import { z } from "zod";
import { noteDocumentSchema } from "../campaign/notes/stored.js";
import type { LooseCharacter, PackedCampaign, PackedCharacter } from "../campaign/transfer.js";
import { isPersonal } from "../engine/audience.js";
import { sectionSchema } from "../model/sections.js";
import { campaignSchema } from "../rules/campaign.js";
import { type Character, characterSchema } from "../rules/character.js";
import { encounterSchema } from "../rules/encounter.js";
import { limits } from "../rules/limits.js";
import { keyOf, type Named } from "../rules/names.js";
import { looseTableSchema, randomTableSchema } from "../rules/random-table.js";
import { refuse } from "../rules/refusal.js";
import { type Affliction, damageTracks, type Tables, tablesSchema } from "../rules/tables.js";
import { isPrinted, printedSheets } from "../rules/traits.js";
import { isOffer, promptSchema } from "../store/prompt.js";
import { check, fault } from "./faults.js";
import { readJson, writeJson } from "./json.js";
import { tidyEncounter, tidyPrompts } from "./loose-ends.js";
import { picturesSchema, portraitSchema } from "./packed-pictures.js";
import { checkLengths, checkPlayInProgress, checkRandomTables, checkSizeOfSheets, fitSheet } from "./sizes.js";

const looseSchema = characterSchema.omit({
  id: true,
  playerId: true,
  npc: true,
  lentTo: true,
  activeSince: true,
  starter: true,
  outsideParty: true,
  treated: true,
  away: true,
  retired: true,
});

const characterFileSchema = z.object({ character: z.unknown(), pictures: portraitSchema });

const campaignFileSchema = z.object({
  server: z.string(),
  campaign: campaignSchema.omit({ id: true, channels: true }),
  sections: z.array(sectionSchema).default([]),
  characters: z.array(z.unknown()),
  encounters: z.array(z.unknown()),
  prompts: z.array(z.unknown()).default([]),
  randomTables: z.array(randomTableSchema).max(limits.randomTables).default([]),
  notes: z.array(noteDocumentSchema).max(limits.notes).default([]),
  pictures: picturesSchema,
});

export const writeCharacter = ({ pictures, ...character }: PackedCharacter): Uint8Array =>
  writeJson("character", { character, pictures });

export function readCharacter(bytes: Uint8Array): PackedCharacter {
  const file = check(characterFileSchema, readJson(bytes, "character"));
  const character = check(looseSchema, file.character, "character");
  checkSheet(character, "character");
  fitSheet(character, "character");
  return { ...character, pictures: file.pictures };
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
  const read = (texts: string[]): unknown[] => texts.map((text): unknown => JSON.parse(text));
  const length = [characters, encounters, prompts, randomTables, notes]
    .flat()
    .reduce((sum, text) => sum + text.length, 0);
  // Indents about double a file, and a layout that cannot fit is not worth its memory.
  const roomAt = (indent: number): number => (indent ? limits.fileBytes : limits.exportBytes);
  const indents = [2, 0].filter((indent) => length * (indent ? 2 : 1) <= roomAt(indent));
  // An import allows only notes and pictures to take a file past the usual size.
  const importable = length - notes.reduce((sum, text) => sum + text.length, 0) <= limits.fileBytes;
  for (const indent of importable ? indents : []) {
    const body = {
      ...rest,
      sections: read(sections),
      encounters: read(encounters),
      prompts: read(prompts),
      notes: read(notes),
      characters: read(characters),
      randomTables: read(randomTables),
    };
    const bytes = writeJson("campaign", body, indent);
    if (bytes.length <= roomAt(indent)) return bytes;
  }
  return refuse(
    `This campaign is larger than an import can take. Export some characters one by one, delete them, and try again.`,
  );
}

export function readCampaign(body: unknown): PackedCampaign {
  const file = check(campaignFileSchema, body);
  checkLengths(file);
  if (file.campaign.settings.sheet === "own" && !file.campaign.ownSheet)
    fault("campaign.ownSheet", "it is missing, though the sheet setting is own");
  let size = 0;
  const characters = file.characters.map((value, at) => {
    const character = check(characterSchema, value, `characters[${at}]`);
    if (!character.npc === !character.playerId) fault(`characters[${at}]`, "it must have either a playerId or an npc");
    if (!character.npc) checkSheet(character, `characters[${at}]`);
    fitSheet(character, `characters[${at}]`);
    // Only its text is kept, which takes a fraction of the memory.
    const { id, name, playerId, npc } = character;
    const text = JSON.stringify(character);
    size += text.length;
    checkSizeOfSheets(size);
    return { id, name, playerId, npc, text };
  });
  const encounters = file.encounters.map((value, at) => {
    const encounter = check(encounterSchema, value, `encounters[${at}]`);
    if (encounter.places.filter(({ left }) => !left).length > limits.combatants)
      fault(`encounters[${at}]`, `it has more than ${limits.combatants} combatants`);
    return encounter;
  });
  const prompts = file.prompts.map((value, at) => check(promptSchema, value, `prompts[${at}]`));
  checkPlayInProgress(encounters, prompts);
  const { randomTables } = file;
  for (const [at, { id: _, ...one }] of randomTables.entries()) check(looseTableSchema, one, `randomTables[${at}]`);
  checkRandomTables(randomTables);
  requireDistinct(randomTables, "randomTables");
  for (const [place, all] of Object.entries({ characters, encounters, prompts, randomTables, notes: file.notes }))
    requireDistinct(
      all.map(({ id }) => ({ name: id })),
      place,
    );
  if (prompts.some(isOffer)) fault("prompts", "an offer belongs to its log entry, and cannot be imported");
  if (file.notes.some(({ audience }) => isPersonal(audience)))
    fault("notes", "a note that someone keeps to themselves cannot be imported");
  checkCast(characters);
  for (const one of file.sections) if (one.id === "stash") requireDistinct(one.items, "the stash");
  const cast = new Set(characters.map(({ id }) => id));
  const write = (documents: object[]): string[] => documents.map((one) => JSON.stringify(one));
  return {
    ...file,
    characters: characters.map(({ text }) => text),
    encounters: write(encounters.map((encounter) => tidyEncounter(encounter, cast))),
    prompts: write(tidyPrompts(prompts, cast)),
    randomTables: write(randomTables),
    notes: write(file.notes),
    sections: write(file.sections),
  };
}

function checkCast(characters: Pick<Character, "name" | "playerId" | "npc">[]): void {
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
