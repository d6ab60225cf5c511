/** Who in an encounter can act, and who is waited for. */

import type { ReadContext } from "../../../engine/context.js";
import { combatantsOf } from "../../../engine/encounters.js";
import { type Character, isFoe, isRunByGm } from "../../../model/character.js";
import type { Encounter } from "../../../model/encounter.js";
import { isDown } from "../../../rules/health.js";

/** Enough to read a fight, with nobody acting. The board is drawn from this. */
export interface ReadFight extends ReadContext {
  encounter: Encounter;
}

export const presentIn = ({ records, encounter }: ReadFight): Character[] => combatantsOf(records, encounter);

export const ableIn = (ctx: ReadFight): Character[] =>
  presentIn(ctx).filter((character) => !isDown(character, ctx.rules));

export const ableHeroesIn = (ctx: ReadFight): Character[] => ableIn(ctx).filter((one) => !isFoe(one));

/** Those whom a player runs, which an ally may be. */
export const ablePlayersIn = (ctx: ReadFight): Character[] => ableIn(ctx).filter((one) => !isRunByGm(one));

/** Nobody waits for a GM's starter, or for someone who is away, unless they are lent. */
export const isAttended = ({ away, outsideParty, lentTo }: Character): boolean =>
  !(away || outsideParty) || lentTo !== undefined;
