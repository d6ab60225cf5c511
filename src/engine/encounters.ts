/** Who is in an encounter. */

import type { Character, Item } from "../model/character.js";
import type { Encounter } from "../model/encounter.js";
import { isDown } from "../rules/health.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Records } from "../store/records.js";

/** In the order of joining. */
export function combatantsOf(records: Records, encounter: Encounter): Character[] {
  const present = encounter.places.filter(({ left }) => !left).map(({ id }) => id);
  return records.characters.getAll(present).filter(({ retired }) => !retired);
}

/** The members who play or have borrowed a combatant. Once it has ended, a borrower may have had no part in it. */
export function membersIn(records: Records, encounter: Encounter): string[] {
  return combatantsOf(records, encounter)
    .flatMap(({ playerId, lentTo }) => [playerId, encounter.ended ? undefined : lentTo])
    .filter((id) => id !== undefined);
}

/** What holds an encounter's loot: its own pile, and each unique foe that fell in it and has not got up since. */
export function fallenOf(
  { records, rules }: { records: Records; rules: Ruleset },
  { loot }: Encounter,
): { items: Item[] }[] {
  const uniques = records.characters.getAll(loot.from);
  return [loot, ...uniques.filter((one) => isDown(one, rules))];
}
