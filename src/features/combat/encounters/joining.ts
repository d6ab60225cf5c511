/** Taking a place in an encounter. */

import { ensureActors } from "../../../engine/actors.js";
import { type Character, whoIs } from "../../../model/character.js";
import type { InitiativeRoll } from "../../../model/combat.js";
import { placeOf } from "../../../model/encounter.js";
import { limits } from "../../../model/limits.js";
import { phrasesThat } from "../../../rules/effects.js";
import { refuse } from "../../../rules/refusal.js";
import { bandWith, rollInitiative } from "../initiative/order.js";
import { presentIn } from "./combatants.js";
import type { Fight } from "./finding.js";

export function requireSeats(fight: Fight, count: number): void {
  if (count > 0 && presentIn(fight).length + count > limits.combatants)
    refuse(`An encounter can have ${limits.combatants} combatants. A GM can make room with /encounter remove.`);
}

/** Joining can roll initiative, so this comes before anyone joins. An NPC cannot join: it has to be added. */
export function requireRoomToJoin(fight: Fight, characters: Character[]): void {
  const absent = [...new Set(characters)].filter(({ id }) => !placeOf(fight.encounter, id));
  const npc = absent.find((character) => character.npc);
  if (npc) refuse(`${npc.name} is not in this encounter. A GM can bring it in with /encounter add.`);
  requireSeats(fight, absent.length);
}

/** Initiative is rolled once, on first joining, unless it is given or shared. Gives how it fell, if it was rolled now. */
export function seat(fight: Fight, character: Character, given?: number): InitiativeRoll | undefined {
  const { places, combat } = fight.encounter;
  const former = places.find(({ id }) => id === character.id);
  if (former) {
    former.left = false;
    return undefined;
  }
  const [twin] = bandWith(fight, character);
  const set = given ?? (twin && placeOf(fight.encounter, twin.id)?.initiative);
  const rolls = combat === "initiative" && set === undefined;
  const roll = rolls ? rollInitiative(fight, character) : undefined;
  places.push({ id: character.id, initiative: set ?? roll?.total, left: false, aid: "unspent" });
  return roll;
}

/** A player's character who acts or is acted on joins by that. */
export function involve(fight: Fight, ...characters: Character[]): void {
  requireRoomToJoin(fight, characters);
  for (const character of characters) {
    if (placeOf(fight.encounter, character.id)) continue;
    const initiative = seat(fight, character);
    fight.emit({ type: "joined", who: whoIs(character), initiative });
    const opener = initiative && character.abilities.find(({ does }) => phrasesThat("share-turn", does).length > 0);
    if (opener) fight.emit({ type: "use-offered", who: whoIs(character), name: opener.name });
  }
}

export function join(fight: Fight, as?: string): void {
  const named = ensureActors(fight, as);
  if (named.every(({ id }) => placeOf(fight.encounter, id)))
    refuse(`${named.length > 1 ? "They are" : `${named[0]?.name} is`} already in this encounter.`);
  involve(fight, ...named);
}
