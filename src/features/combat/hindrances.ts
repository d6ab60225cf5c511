/** What keeps someone from acting. */

import { afflictionsOf, type Context } from "../../engine/context.js";
import { requireNotOnTheBrink } from "../../engine/rights.js";
import type { Character } from "../../model/character.js";
import type { Action } from "../../model/encounter.js";
import { exactly } from "../../model/names.js";
import { barredBy } from "../../rules/describe.js";
import { barring, shielding } from "../../rules/effects.js";
import { isDown } from "../../rules/health.js";
import { refuse } from "../../rules/refusal.js";
import { thingsOf } from "../../rules/things.js";
import { isDropped, requireFairTarget } from "./targets.js";

/** For any Action but Recover. A GM who acts for someone on the brink has the last word on that. */
export function requireAble(ctx: Context, character: Character): void {
  if (isDropped(ctx, character)) refuse(`${character.name} is down. /heal brings it back.`);
  requireNotOnTheBrink(ctx, character);
  const hindrance = !isDown(character, ctx.rules) && barring(afflictionsOf(ctx, character), "act");
  if (hindrance)
    refuse(`${character.name} is ${barredBy(hindrance)}, and can only Recover. A GM can end that with /effect remove.`);
}

export function requireFreeToAttack(ctx: Context, attacker: Character, targets: Character[]): void {
  const afflictions = isDown(attacker, ctx.rules) ? [] : afflictionsOf(ctx, attacker);
  const resting = barring(afflictions, "attack");
  if (resting) refuse(`${attacker.name} is ${barredBy(resting)}, and cannot attack.`);
  for (const target of targets) {
    requireFairTarget(ctx, attacker, target);
    const hindrance = shielding(afflictions, target);
    if (hindrance)
      refuse(`${attacker.name} is ${barredBy(hindrance)}, and cannot attack ${target.name}, who caused that.`);
  }
}

export function requireFreeToMove(ctx: Context, character: Character): void {
  const hindrance = barring(afflictionsOf(ctx, character), "move");
  if (hindrance) refuse(`${character.name} is ${barredBy(hindrance)} and cannot move.`);
}

type Deed = Pick<Action, "strike" | "use">;

/** The item or the ability that an action is the use of. */
export const usedIn = ({ use, strike }: Deed): string | undefined => use?.name ?? strike?.rider?.via;

export function hasLost(character: Character | undefined, deed: Deed): boolean {
  const name = usedIn(deed);
  return !!name && !exactly(name, thingsOf(character));
}

export function requireStillHas(character: Character | undefined, deed: Deed): void {
  if (hasLost(character, deed)) refuse(`${character?.name} no longer has ${usedIn(deed)}. Choose another action.`);
}
