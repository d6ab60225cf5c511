/** Who acts. Only the functions named `ensure…` give a member with no sheet a starter. */
import type { Character } from "../rules/character.js";
import { exactly, match } from "../rules/names.js";
import { Refusal } from "../rules/refusal.js";
import { makeStarter, starterFor } from "./enrolment.js";
import { castInPlay, findMany, findOne, party, requireCharacter, requireSeen } from "./lookup.js";
import { plays, requireControl } from "./rights.js";
import type { Table } from "./table.js";

/** Its reply offers to make one. */
export class NoCharacter extends Refusal {
  constructor(readonly campaignId: string) {
    super("Whom do you mean? You have no character here, so name one with the as, target or character option.");
  }
}

export interface Acting {
  as?: string | undefined;
}

/** The character that `as` names, or else the member's active one. Among a player's own, a prefix need only be unique there. */
export function findActor(table: Table, as: string | undefined): Character | undefined {
  if (as === undefined) return table.records.activeCharacter(table.member.id);
  const cast = castInPlay(table);
  const own = table.isGm || exactly(as, cast) ? [] : cast.filter((one) => plays(table, one));
  const found = match(as, own);
  const character = found ? requireCharacter(table, found.id) : findOne(table, as);
  requireControl(table, character);
  return character;
}

/** A GM who has players and no character, and so more likely forgot to name someone than wants a sheet. */
export function runsTheGameOnly(table: Table): boolean {
  const own = table.isGm && findActor(table, undefined);
  return table.isGm && (!own || !!own.outsideParty) && party(table, true).length > 0;
}

function requireWantsSheet(table: Table): void {
  if (runsTheGameOnly(table)) throw new NoCharacter(table.campaign.id);
}

/** For looking: with no sheet, the starter that the member would be given. */
export function previewActor(table: Table, as: string | undefined): Character {
  const found = findActor(table, as);
  if (!found) requireWantsSheet(table);
  return found ?? starterFor(table);
}

export function ensureActor(table: Table, as: string | undefined): Character {
  const found = findActor(table, as);
  if (!found) requireWantsSheet(table);
  return found ?? makeStarter(table);
}

export function ensureActors(table: Table, as: string | undefined): Character[] {
  return as !== undefined && table.isGm ? findMany(table, as) : [ensureActor(table, as)];
}

/** Those that a command changes. They default to the actor, and must be under the member's control. */
export function ensureTargets(
  table: Table,
  { target, as }: Acting & { target?: string | undefined },
  find: (table: Table, typed: string) => Character[] = findMany,
): Character[] {
  const found = target === undefined ? ensureActors(table, as) : find(table, target);
  for (const character of found) requireControl(table, character);
  return found;
}

/** The character that a button or form names. */
export function requireControlled(table: Table, id: string): Character {
  const character = requireSeen(table, id);
  requireControl(table, character);
  return character;
}

/** A form that was made for a member with no sheet names none. */
export const ensureNamed = (table: Table, id: string | undefined): Character =>
  id === undefined ? ensureActor(table, undefined) : requireControlled(table, id);

/** What a button or form carries for a character, which is nothing for a starter that is not stored yet. */
export const storedId = (table: Table, { id }: Character): string | undefined => table.records.characters.get(id)?.id;
