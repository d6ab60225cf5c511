/** Who is in an encounter, and who knows of it. */
import type { Character } from "../rules/character.js";
import type { Encounter } from "../rules/encounter.js";
import type { Records } from "../store/records.js";
import type { Table } from "./table.js";

/** In the order of joining. */
export function combatantsOf(records: Records, encounter: Encounter): Character[] {
  const present = encounter.places.filter(({ left }) => !left).map(({ id }) => records.characters.get(id));
  return present.filter((character): character is Character => character?.retired === false);
}

/** The members who play or have borrowed a combatant. Once it has ended, a borrower may have had no part in it. */
export function membersIn(records: Records, encounter: Encounter): string[] {
  return combatantsOf(records, encounter)
    .flatMap(({ playerId, lentTo }) => [playerId, encounter.ended ? undefined : lentTo])
    .filter((id) => id !== undefined);
}

/** A private encounter is known only to GMs, to those who are in it, and in its thread. */
export function knows(table: Table, encounter: Encounter): boolean {
  if (!encounter.private || table.isGm || encounter === table.encounter) return true;
  return membersIn(table.records, encounter).includes(table.member.id);
}

export const knownEncounters = (table: Table): Encounter[] =>
  table.records.runningEncounters().filter((one) => knows(table, one));
