/** What `/encounter add` makes its copies of: an entry of the bestiary, or a foe that is made up on the spot. */

import { newId } from "../../../engine/context.js";
import { requireFreeName } from "../../../engine/enrolment.js";
import { bestiaryOf, isCopyOf, requireCharacter } from "../../../engine/lookup.js";
import { type Character, newCharacter } from "../../../model/character.js";
import { exactly } from "../../../model/names.js";
import { match } from "../../../rules/names.js";
import { refuse } from "../../../rules/refusal.js";
import { presentIn } from "./combatants.js";
import type { Fight } from "./finding.js";

export interface FoeOptions {
  npc: string;
  pool?: number | undefined;
  health?: number | undefined;
}

/** With a pool only a whole name means an entry, so that a new Rat is not taken for the Rat King. Nothing is stored. */
export function findFoe(fight: Fight, { npc: name, pool, health }: FoeOptions): Character {
  const bestiary = bestiaryOf(fight);
  const listed = pool === undefined ? match(name, bestiary) : exactly(name, bestiary);
  if (!listed && pool === undefined)
    refuse(`There is no NPC called “${name}”. Give a pool to add it as a one-off foe, or make it with /npc create.`);
  const entry = listed ? requireCharacter(fight, listed.id) : madeUp(fight, name);
  return newCharacter({
    ...entry,
    npc: { ...entry.npc, pool: pool ?? entry.npc?.pool, health: health ?? entry.npc?.health },
  });
}

/** More of a one-off foe that is already here are copies of the same, and share its saved rolls. */
function madeUp(fight: Fight, name: string): Character {
  requireFreeName(fight, name, { npc: true });
  const kin = presentIn(fight).find((one) => isCopyOf(one, name));
  return newCharacter({ id: newId(), name, ...kin?.npc?.copyOf, npc: {}, savedRolls: kin?.savedRolls });
}
