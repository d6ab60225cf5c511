/** Once an encounter, a character may take one action to aid their Bond, whatever the turn order. */

import type { Context } from "../../engine/context.js";
import type { Character } from "../../model/character.js";
import { type Encounter, type Place, placeOf } from "../../model/encounter.js";

/** With bonds off there is no aid, whatever is stored. */
export function aidOf(ctx: Pick<Context, "encounter" | "rules">, id: string): Place["aid"] | undefined {
  return ctx.encounter && ctx.rules.bonds === "on" ? placeOf(ctx.encounter, id)?.aid : undefined;
}

export const hasAidOpen = (ctx: Context, id: string): boolean => aidOf(ctx, id) === "open";

export const mayStillAid = (ctx: Context, { id, bond }: Character): boolean => !!bond && aidOf(ctx, id) === "unspent";

/** Those who have left count too, so coming back restores nothing. */
export const hasAided = ({ places }: Encounter, { id }: Character): boolean =>
  places.some((place) => place.id === id && place.aid !== "unspent");

export function setAid(encounter: Encounter, id: string, aid: "open" | "spent"): void {
  const place = placeOf(encounter, id);
  if (place) place.aid = aid;
}

/** In initiative, a deed done out of turn is the action that the aid gave. */
export function spendAidOutOfTurn(ctx: Context, { id }: Character): void {
  if (ctx.encounter?.combat === "initiative" && !ctx.encounter.turn.includes(id) && hasAidOpen(ctx, id))
    setAid(ctx.encounter, id, "spent");
}

/** An aid that was opened and not used is lost with the round. */
export function closeAids({ places }: Encounter): void {
  for (const place of places) if (place.aid === "open") place.aid = "spent";
}
