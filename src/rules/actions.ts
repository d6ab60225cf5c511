/** How many Actions someone has in a turn, or in a group round. */

import type { Character } from "../model/character.js";
import { extraActions } from "./paths.js";
import type { Ruleset } from "./ruleset.js";

export const actionsEach = (character: Character, rules: Ruleset): number =>
  character.npc?.actions ?? rules.actions + extraActions(character, rules);
