/** Whom a menu offers to attack, when it is not opened from a board. */

import { maySee } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { MOST_OFFERED } from "../../engine/controls.js";
import { combatantsOf } from "../../engine/encounters.js";
import { npcsInPlay, party } from "../../engine/lookup.js";
import type { Character } from "../../model/character.js";
import { isFoe } from "../../model/character.js";
import { refuse } from "../../rules/refusal.js";
import { isDropped } from "./strikes.js";

/** Those in this encounter or, outside one, the party and the NPCs in play. The other side comes first. */
export function targetsFor(ctx: Context, attacker: Character): Character[] {
  const near = ctx.encounter ? combatantsOf(ctx.records, ctx.encounter) : [...npcsInPlay(ctx), ...party(ctx)];
  const isAlly = (one: Character): boolean => isFoe(one) === isFoe(attacker);
  const targets = near
    .filter((one) => one !== attacker && maySee(one, ctx.viewer) && !isDropped(ctx, one))
    .sort((a, b) => +isAlly(a) - +isAlly(b));
  if (targets.length === 0) refuse("There is nobody here to offer. Name a target with /attack and its saved option.");
  return targets.slice(0, MOST_OFFERED);
}
