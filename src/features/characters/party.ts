/** The whole party at a glance, for a GM. */

import type { Context } from "../../engine/context.js";
import { party } from "../../engine/lookup.js";
import { isInPlay } from "../../engine/questions.js";
import { requireGm } from "../../engine/rights.js";
import type { Character } from "../../model/character.js";
import type { Load } from "../../model/load.js";
import { ownReadings, partyReadings, type TrackReading } from "../../rules/tracks.js";
import { type Status, statusOf } from "../combat/status.js";
import { loadOf } from "../load/rule.js";

export interface PartyMember {
  character: Character;
  status: Status;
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

export function seeParty(ctx: Context): Party {
  requireGm(ctx, "see the whole party at once");
  const awaited = ctx.records.questions().flatMap((prompt) => (isInPlay(ctx, prompt) ? prompt.waitingOn : []));
  const members = party(ctx, true).map((character) => ({
    character,
    status: statusOf(ctx, character, ctx.viewer),
    load: loadOf(character, ctx.rules),
    waiting: awaited.filter((id) => id === character.id).length,
    tracks: ownReadings(character, ctx.rules, true),
  }));
  return { day: ctx.day, members, tracks: partyReadings(ctx.rules, true) };
}
