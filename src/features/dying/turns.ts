/** When someone who is dying rolls: in their turn, once in a group round, or at any time outside a fight. */

import type { Context } from "../../engine/context.js";
import { hasRoomToAsk } from "../../engine/limits.js";
import { markAnswered, newPrompt } from "../../engine/prompts.js";
import { type Character, whoIs } from "../../model/character.js";
import { type Encounter, placeOf } from "../../model/encounter.js";
import type { Prompts } from "../../model/prompts.js";
import { isDying } from "../../rules/health.js";
import type { Fight } from "../combat/encounters/finding.js";

export const fightsOf = ({ records }: Context, { id }: Character): Encounter[] =>
  records.runningEncounters().filter((one) => placeOf(one, id));

function isDueIn(encounter: Encounter, { id }: Character): boolean {
  const place = placeOf(encounter, id);
  if (!place || place.clung) return false;
  return encounter.combat === "rounds" || (encounter.turn.includes(id) && !place.acted);
}

/** Gives false if it is not their turn. */
function endTurn(encounter: Encounter, { id }: Character): boolean {
  if (encounter.combat !== "initiative" || !encounter.turn.includes(id) || encounter.done.includes(id)) return false;
  encounter.done.push(id);
  return true;
}

/** The roll is all of their turn. */
export function spendTurn(encounter: Encounter, character: Character): void {
  const place = placeOf(encounter, character.id);
  if (place) place.clung = true;
  endTurn(encounter, character);
}

/** Leaves one prompt waiting on them if a roll is due, and none if not. Each round, and the end of a fight, asks afresh. */
export function askIfDue(ctx: Context, character: Character, asked: Prompts["cling"][]): void {
  const dying = isDying(character, ctx.rules);
  const fights = dying ? fightsOf(ctx, character) : [];
  const fight = fights.find((one) => isDueIn(one, character));
  // Someone who falls after acting has had their turn.
  for (const one of fights)
    if (!isDueIn(one, character) && endTurn(one, character))
      ctx.quietly(() => ctx.in(one).emit({ type: "turn-ended", of: [whoIs(character)] }));
  const isDue = dying && (fight !== undefined || fights.length === 0);
  const kept = asked.find(({ encounterId, round }) => isDue && encounterId === fight?.id && round === fight?.round);
  for (const prompt of asked) if (prompt !== kept) markAnswered(ctx, prompt, [character]);
  if (isDue && !kept && hasRoomToAsk(ctx.records, "cling"))
    ctx.records.prompts.put({
      ...newPrompt(ctx, [character], { kind: "cling" as const }),
      encounterId: fight?.id,
      round: fight?.round,
    });
}

/** The roll is no Action, so one that was lost does not take it away. */
export function turnStart({ encounter, rules }: Fight, character: Character): void {
  const place = placeOf(encounter, character.id);
  if (place && isDying(character, rules)) place.acted = undefined;
}

export function roundEnd({ encounter }: Fight): void {
  for (const place of encounter.places) place.clung = undefined;
}
