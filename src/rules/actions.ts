/** How many Actions someone has in a turn, or in a group round. */

import type { Character } from "../model/character.js";
import type { Ruleset } from "./ruleset.js";

export const actionsEach = ({ npc }: Character, rules: Ruleset): number => npc?.actions ?? rules.actions;
