/** Who may do what. A player controls their own characters and any lent to them, and a GM everything in the campaign. */
import { refuse } from "../rules/refusal.js";
import type { Table } from "./table.js";

interface Held {
  name: string;
  playerId?: string | null | undefined;
  lentTo?: string | null | undefined;
}

const owns = (table: Table, { playerId }: Held): boolean => playerId === table.member.id;

export const plays = (table: Table, held: Held): boolean => owns(table, held) || held.lentTo === table.member.id;

export const controls = (table: Table, held: Held): boolean => table.isGm || plays(table, held);

export function requireGm(table: Table, deed: string): void {
  if (!table.isGm) refuse(`Only a GM can ${deed}. Ask one: /campaign show names them.`);
}

export function requireManager(table: Table, deed: string): void {
  if (!table.member.managesServer) refuse(`Only someone with the Manage Server permission can ${deed}.`);
}

export function requireControl(table: Table, held: Held): void {
  if (!controls(table, held)) refuse(`You do not control ${held.name}. Only their player or a GM can do that.`);
}

/** Borrowing a character is no right to rename, lend, retire, export or delete it. */
export function requireOwner(table: Table, held: Held): void {
  if (!table.isGm && !owns(table, held)) refuse(`${held.name} is not yours. Only their player or a GM can do that.`);
}

export const mayEditSheets = (table: Table): boolean => table.isGm || table.rules["sheet-edits"] === "open";

export function requireSheetEdits(table: Table): void {
  if (!mayEditSheets(table))
    refuse("Sheets are locked in this campaign, so only a GM can change scores, items and effects.");
}
