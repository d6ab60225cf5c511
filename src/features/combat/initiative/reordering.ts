/** A GM sets or corrects initiative. */

import type { Context } from "../../../engine/context.js";
import { findMany } from "../../../engine/lookup.js";
import { requireGm } from "../../../engine/rights.js";
import { whoIs } from "../../../model/character.js";
import { placeOf } from "../../../model/encounter.js";
import { findFight, requireInitiative } from "../encounters/finding.js";
import { requireRoomToJoin, seat } from "../encounters/joining.js";
import { bandWith, orderOf } from "./order.js";
import { nextTurns } from "./rule.js";

/** The turn goes to the highest who has yet to finish theirs, so nobody loses one or gains one. */
export function setInitiative(ctx: Context, { target, initiative }: { target: string; initiative: number }): void {
  requireGm(ctx, "set initiative");
  const fight = requireInitiative(findFight(ctx));
  const { encounter } = fight;
  const named = findMany(fight, target);
  requireRoomToJoin(fight, named);
  for (const character of new Set(named.flatMap((one) => [one, ...bandWith(fight, one)]))) {
    const [who, from] = [whoIs(character), placeOf(encounter, character.id)?.initiative];
    if (from === undefined) fight.emit({ type: "joined", who });
    seat(fight, character, initiative);
    for (const place of encounter.places) if (place.id === character.id) place.initiative = initiative;
    fight.emit({ type: "initiative-set", who, from, to: initiative }, fight.audienceForNumbers(character));
  }
  const { turn } = nextTurns({ turn: [], done: encounter.done }, orderOf(fight));
  if (turn.join() !== encounter.turn.join()) encounter.turn = [];
}
