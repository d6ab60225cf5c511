/** Under the `muse` defence, a tie between a player's character and an NPC is the player's. */

import type { Character } from "../model/character.js";
import type { Ruleset } from "./ruleset.js";

export const takesTies = (one: Character, other: Character | undefined, { defence }: Ruleset): boolean =>
  defence === "muse" && !one.npc && !!other?.npc;

/**
 * What a tied challenge comes to for the challenger, if not a standoff. With no opponent, the other dice are the GM's.
 * `dice` is both pools together: with none, rolling again would never end.
 */
export function tieBetween(
  challenger: Pick<Character, "npc"> | undefined,
  opponent: Character | undefined,
  dice: number,
  { defence }: Ruleset,
): "won" | "lost" | "again" | undefined {
  if (defence !== "muse") return undefined;
  const [isPlayers, againstPlayer] = [!challenger?.npc, !!opponent && !opponent.npc];
  if (isPlayers !== againstPlayer) return isPlayers ? "won" : "lost";
  return dice > 0 ? "again" : undefined;
}
