/** Under the `muse` defence, a tie between a player's character and an NPC is the player's. */

import type { Character } from "../model/character.js";
import type { Ruleset } from "./ruleset.js";

export const takesTies = (one: Character, other: Character | undefined, { defence }: Ruleset): boolean =>
  defence === "muse" && !one.npc && !!other?.npc;
