/** Who may do what. A player controls their own characters and any lent to them, and a GM everything in the campaign. */

import type { Campaign } from "../model/campaign.js";
import { type Character, isRunByGm } from "../model/character.js";
import { isDown, playsDying } from "../rules/health.js";
import { refuse } from "../rules/refusal.js";
import type { Context, Request } from "./context.js";

interface Held {
  name: string;
  playerId?: string | null | undefined;
  lentTo?: string | null | undefined;
}

export function isGmOf({ gms, gmRoles }: Campaign, member: Request["member"]): boolean {
  if (gms.length + gmRoles.length === 0) return member.managesServer;
  return gms.includes(member.id) || gmRoles.some((role) => member.roleIds.includes(role));
}

const owns = (ctx: Context, { playerId }: Held): boolean => playerId === ctx.member.id;

export const plays = (ctx: Context, held: Held): boolean => owns(ctx, held) || held.lentTo === ctx.member.id;

export const mayActFor = (ctx: Context, held: Held): boolean => ctx.isGm || plays(ctx, held);

/** Whom a tap means when nobody is named: the member's own characters, and for a GM the NPCs. */
export const actsFor = (ctx: Context, character: Character): boolean =>
  isRunByGm(character) ? ctx.isGm : plays(ctx, character);

export function requireGm(ctx: Context, deed: string): void {
  if (!ctx.isGm) refuse(`Only a GM can ${deed}. Ask one: /campaign show names them.`);
}

export function requireManager(ctx: Context, deed: string): void {
  if (!ctx.member.managesServer) refuse(`Only someone with the Manage Server permission can ${deed}.`);
}

export function requireControl(ctx: Context, held: Held): void {
  if (!mayActFor(ctx, held)) refuse(`You do not control ${held.name}. Only their player or a GM can do that.`);
}

/** Borrowing a character is no right to rename, lend, retire, export or delete it. */
export function requireOwner(ctx: Context, held: Held): void {
  if (!ctx.isGm && !owns(ctx, held)) refuse(`${held.name} is not yours. Only their player or a GM can do that.`);
}

/** A GM allows someone on the brink to act by acting for them. */
export function requireNotOnTheBrink(ctx: Context, character: Character): void {
  if (!ctx.isGm && isDown(character, ctx.rules))
    refuse(
      `${character.name} is ${playsDying(ctx.rules) ? "Dying" : "on the brink"} and cannot act. A GM can allow it by acting as them.`,
    );
}

export const mayEditSheets = (ctx: Context): boolean => ctx.isGm || ctx.rules["sheet-edits"] === "open";

export function requireSheetEdits(ctx: Context): void {
  if (!mayEditSheets(ctx))
    refuse("Sheets are locked in this campaign, so only a GM can change scores, items and effects.");
}
