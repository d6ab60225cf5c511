/** Whom a menu offers to attack, when it is not opened from a board. */

import { maySee } from "../engine/audience.js";
import { MOST_OFFERED } from "../engine/controls.js";
import { combatantsOf } from "../engine/encounters.js";
import { npcsInPlay, party } from "../engine/lookup.js";
import type { Table } from "../engine/table.js";
import type { Character } from "../rules/character.js";
import { isFoe } from "../rules/character.js";
import { refuse } from "../rules/refusal.js";
import { isDropped } from "./strikes.js";

/** Those in this encounter or, outside one, the party and the NPCs in play. The other side comes first. */
export function targetsFor(table: Table, attacker: Character): Character[] {
  const near = table.encounter ? combatantsOf(table.records, table.encounter) : [...npcsInPlay(table), ...party(table)];
  const isAlly = (one: Character): boolean => isFoe(one) === isFoe(attacker);
  const targets = near
    .filter((one) => one !== attacker && maySee(one, table.viewer) && !isDropped(table, one))
    .sort((a, b) => +isAlly(a) - +isAlly(b));
  if (targets.length === 0) refuse("There is nobody here to offer. Name a target with /attack and its saved option.");
  return targets.slice(0, MOST_OFFERED);
}
