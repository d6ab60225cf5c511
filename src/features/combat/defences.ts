/** The defences that are open to someone under attack. */

import { afflictionsOf, type Context } from "../../engine/context.js";
import { hasRoomToAsk } from "../../engine/limits.js";
import { poolFor } from "../../engine/rolling.js";
import type { Defence, Strike } from "../../model/attempts.js";
import type { Character } from "../../model/character.js";
import { type ActiveAffliction, barring } from "../../rules/effects.js";
import { enemyOf } from "../../rules/enemy.js";
import { isDown } from "../../rules/health.js";
import { spreadOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";

type RolledDefence = Exclude<Defence, "take-it">;

export const defenceTraits: Record<RolledDefence, string> = {
  dodge: "Swiftness",
  counter: "Might",
  resist: "Endurance",
};

export interface Defences {
  open: { defence: RolledDefence; pool: Pool }[];
  barred: { defence: RolledDefence; by: ActiveAffliction | "range" }[];
}

export function defencesOf(ctx: Context, defender: Character, attacker: Character, strike: Strike): Defences {
  const defences: Defences = { open: [], barred: [] };
  const answers: RolledDefence[] = strike.track === "psychological" ? ["resist"] : ["dodge", "counter"];
  const poolOf = (trait: string): Pool => poolFor(ctx, defender, { trait }, enemyOf(attacker));
  for (const defence of answers) {
    const hindrance = defence === "resist" ? undefined : barring(afflictionsOf(ctx, defender), defence);
    const by = defence === "counter" && strike.ranged ? "range" : hindrance;
    if (by) defences.barred.push({ defence, by });
    else defences.open.push({ defence, pool: poolOf(defenceTraits[defence]) });
  }
  return defences;
}

/** Of two equally good ones Counter is the better, because it can hit back. */
function bestOf({ open }: Defences): Defence {
  // Rounded, so that equal pools come out exactly equal.
  const worth = (pool: Pool): number => Math.round(spreadOf(pool).mean * 1e6);
  return open.toSorted((a, b) => worth(a.pool) - worth(b.pool)).at(-1)?.defence ?? "take-it";
}

/**
 * The defence that needs no asking: an NPC's best, a player's standing one where it is allowed, and none for
 * someone on the brink. Where there is no room to ask, a player makes their best as well.
 */
export function automaticDefence(
  ctx: Context,
  defender: Character,
  attacker: Character,
  strike: Strike,
): Defence | undefined {
  const standing = defender.npc ? "best" : defender.standingDefence;
  if (standing === "take-it" || isDown(defender, ctx.rules)) return "take-it";
  const defences = defencesOf(ctx, defender, attacker, strike);
  const chosen = defences.open.find(({ defence }) => defence === standing)?.defence;
  return chosen || (standing !== "best" && hasRoomToAsk(ctx.records, "defence")) ? chosen : bestOf(defences);
}
