/** The whole party at a glance, for a GM. */

import { type Glance, glanceAt } from "../combat/glance.js";
import { party } from "../engine/lookup.js";
import { isInPlay } from "../engine/questions.js";
import { requireGm } from "../engine/rights.js";
import type { Table } from "../engine/table.js";
import { loadOf } from "../mechanics/load/rule.js";
import type { Load } from "../mechanics/load/stored.js";
import type { Character } from "../rules/character.js";
import { ownReadings, partyReadings, type TrackReading } from "../rules/tracks.js";

export interface PartyMember {
  character: Character;
  glance: Glance;
  load: Load | undefined;
  /** How many rolls or choices wait on them. */
  waiting: number;
  tracks: TrackReading[];
}

export interface Party {
  day: number;
  members: PartyMember[];
  tracks: TrackReading[];
}

export function seeParty(table: Table): Party {
  requireGm(table, "see the whole party at once");
  const awaited = table.records.questions().flatMap((prompt) => (isInPlay(table, prompt) ? prompt.waitingOn : []));
  const members = party(table, true).map((character) => ({
    character,
    glance: glanceAt(table, character, table.viewer),
    load: loadOf(character, table.rules),
    waiting: awaited.filter((id) => id === character.id).length,
    tracks: ownReadings(character, table.rules, true),
  }));
  return { day: table.day, members, tracks: partyReadings(table.rules, true) };
}
