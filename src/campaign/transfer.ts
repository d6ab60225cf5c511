/** Characters and whole campaigns, out to a file and in from one. */
import { previewActor } from "../engine/actors.js";
import { enrol, requireUnreserved } from "../engine/enrolment.js";
import { findEvenRetired } from "../engine/lookup.js";
import { isBlank, openTable } from "../engine/opening.js";
import { requireGm, requireSheetEdits } from "../engine/rights.js";
import { newId, type Step, type Table } from "../engine/table.js";
import { bondOf } from "../mechanics/bonds/index.js";
import { tracksById, tracksByName, unknownTracks } from "../mechanics/tracks/transfer.js";
import { type ContentName, contentNames } from "../model/collections.js";
import type { Sections } from "../model/sections.js";
import type { Campaign } from "../rules/campaign.js";
import { type LooseCharacter, looseCharacterSchema } from "../rules/character.js";
import { whoIs } from "../rules/facts.js";
import { exactly, freeName } from "../rules/names.js";
import { refuse } from "../rules/refusal.js";
import type { PackedPictures } from "../store/pictures.js";
import { claimHere, heldHere, requireRoomForCampaign } from "./campaigns.js";
import { requireOwn } from "./characters.js";
import { planPictures } from "./picture-files.js";
import { timeImportedWaits } from "./waiting.js";

/** A slice of an import is about this long, so that no other table's roll waits on it. */
const SLICE_CHARACTERS = 128 * 1024;

export type PackedCharacter = LooseCharacter & { pictures?: PackedPictures | undefined };

/**
 * Documents stay as JSON text, which passes between threads far faster than objects do. Offers stay behind with the
 * log entries that made them, and so do the notes that members keep to themselves.
 */
export interface PackedCampaign extends Record<ContentName, string[]> {
  server: string;
  campaign: Omit<Campaign, "id" | "channels">;
  pictures?: PackedPictures | undefined;
}

export function packCharacter(table: Table, typed: string | undefined): PackedCharacter {
  const character = requireOwn(
    table,
    typed === undefined ? previewActor(table, undefined) : findEvenRetired(table, typed),
  );
  const loose = looseCharacterSchema.parse(character);
  const bond = bondOf(table, character);
  const pictures = loose.portrait === undefined ? undefined : table.records.pictures.pack([loose.portrait]);
  return { ...loose, ...tracksByName(character, table.rules), bond: bond && { name: bond.name }, pictures };
}

export function importCharacter(
  table: Table,
  { pictures = [], ...loose }: PackedCharacter,
  name: string = loose.name,
): void {
  requireSheetEdits(table);
  const fresh = { id: newId(), playerId: table.member.id, activeSince: 0, starter: false, away: false, retired: false };
  const taken = exactly(name, table.records.cast());
  if (taken) refuse(`This campaign already has someone called ${taken.name}. Give another with the name option.`);
  requireUnreserved(name);
  table.records.pictures.sweep();
  const [portrait] = table.records.pictures.unpack(pictures.slice(0, 1));
  const character = enrol(table, {
    ...loose,
    ...tracksById(loose, table.rules),
    ...fresh,
    name,
    portrait,
    bond: loose.bond && { name: loose.bond.name },
  });
  const { id: sheet } = table.rules.sheet;
  const scored = Object.entries(loose.scores).flatMap(([kind, scores]) =>
    Object.keys(scores ?? {}).length > 0 ? kind : [],
  );
  const mismatch = scored[0] && !scored.includes(sheet) ? { file: scored[0], campaign: sheet } : undefined;
  table.emit({ type: "character-imported", who: whoIs(character), mismatch });
  const names = unknownTracks(loose, table.rules);
  if (names.length > 0) table.emit({ type: "tracks-not-imported", names });
}

export interface Export {
  packed: PackedCampaign;
  sessions: Sections["sessions"];
  pictureFiles: number;
  /** The notes that whoever exports keeps to themselves, which stay behind. */
  ownNotes: number;
}

export function packCampaign(table: Table): Export {
  requireGm(table, "export the campaign; /character export gives you your own character");
  const { id: _, channels, ...campaign } = table.campaign;
  const { notes } = table.records;
  const { pictures, files } = planPictures(table);
  return {
    packed: { server: table.guild.id, campaign, ...table.records.exported(), pictures },
    sessions: table.records.section("sessions"),
    pictureFiles: files,
    ownNotes: notes.size(table.member.id).count,
  };
}

/** Writes the campaign out of sight, and gives its id. If that fails midway, none of it is ever seen. */
export async function stageCampaign(step: Step, packed: PackedCampaign): Promise<string> {
  const id = newId();
  await step((table) => {
    requireRoomForCampaign(table);
    table.guild.addCampaign({ ...packed.campaign, id, channels: {} }, "importing");
    table.guild.records(id).pictures.unpack(packed.pictures ?? []);
  });
  for (const collection of contentNames) {
    const texts = packed[collection];
    for (let next = 0; next < texts.length; ) {
      await step(({ guild }) => {
        const documents = guild.records(id)[collection];
        for (let size = 0; size < SLICE_CHARACTERS && next < texts.length; next++) {
          const text = texts[next] ?? "";
          documents.load(text);
          size += text.length;
        }
      });
    }
  }
  return id;
}

export interface Import {
  sessions: Sections["sessions"];
  /** How many of its pictures are in other files. */
  missing: number;
}

/** The import becomes a new campaign with fresh seeds, bound to this channel. A blank first campaign gives way to it. */
export function openStaged(table: Table, id: string, packed: PackedCampaign): Import {
  requireRoomForCampaign(table);
  const { guild, member, request } = table;
  if (guild.campaigns().length === 1 && isBlank(table)) guild.setState(table.campaign.id, "deleted");

  const records = guild.records(id);
  const name = freeName(packed.campaign.name, guild.campaigns());
  // Roles belong to one server. Whoever imports stays in charge, in case no GM of the file is here.
  const gmRoles = packed.server === guild.id ? packed.campaign.gmRoles : [];
  const named = packed.campaign.gms.length + gmRoles.length > 0;
  const gms = named ? [...new Set([...packed.campaign.gms, member.id])] : [];
  records.campaigns.put({ ...packed.campaign, id, name, gms, gmRoles, channels: claimHere(table) });
  // Not in a thread, which may be private: a reminder's ping would bring the players into it.
  const homeId = request.channel.threadHomeId ?? request.channel.id;
  const atHome = { ...request, channel: { id: homeId, lineage: [homeId], isThread: false } };
  records.boards.awaitChannels(homeId);
  guild.setState(id, "live");
  timeImportedWaits(openTable({ game: table.game, guild, request: atHome, campaignId: id }).table);
  table.emit({
    type: "campaign-imported",
    name,
    characters: records.cast().length,
    npcs: records.bestiary().length,
    encounters: packed.encounters.length,
    held: heldHere(table),
  });
  return { sessions: records.section("sessions"), missing: records.pictures.missing() };
}
