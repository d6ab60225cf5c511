/** Giving a character a tribulation, and telling of those that end. */

import type { GivenTribulation } from "../mechanics/effects/stored.js";
import type { Character } from "../rules/character.js";
import { sameData } from "../rules/equality.js";
import { whoIs } from "../rules/facts.js";
import { limits } from "../rules/limits.js";
import { exactly } from "../rules/names.js";
import type { Audience } from "../rules/shapes.js";
import { tribulationsOf } from "../rules/tribulations.js";
import type { Events } from "../store/event.js";
import { confidantsOf, GMS, ONLOOKER, withKnownTribulations } from "./audience.js";
import type { Table } from "./table.js";

/** Whether they have it as far as those know who hear of a secret effect, or of an open one. */
export function isKnownToHave(table: Table, character: Character, { name, secret }: GivenTribulation): boolean {
  const seen = secret ? character : withKnownTribulations(character, ONLOOKER);
  return exactly(name, tribulationsOf(seen, table.rules)) !== undefined;
}

/** `end` ends some effects, and gives their names. */
export function endBy(
  table: Table,
  character: Character,
  by: Events["effects-ended"]["by"],
  end: () => string[],
): void {
  const secrets = tribulationsOf(character, table.rules).filter(({ secret }) => secret);
  const ended = end();
  const tell = (names: string[], audience: Audience): void => {
    if (names.length > 0) table.emit({ type: "effects-ended", who: whoIs(character), names, by }, audience);
  };
  // Days pass for the whole bestiary, which the table may never have met.
  const audience = by === "days" && character.npc ? GMS : table.audienceAbout(character);
  tell(
    ended.filter((name) => !exactly(name, secrets)),
    audience,
  );
  tell(
    ended.filter((name) => exactly(name, secrets)),
    confidantsOf(character),
  );
}

/** Gives false, and changes nothing, if they have as many as there can be. */
export function bestow(table: Table, character: Character, effect: GivenTribulation): boolean {
  const others = character.tribulations.filter((other) => !sameData(other, effect));
  if (others.length >= limits.effects) return false;
  const again = isKnownToHave(table, character, effect) || undefined;
  character.tribulations = [...others, effect];
  const who = whoIs(character);
  // The table learns the name of an effect on an NPC, but its dice are among the NPC's numbers.
  if (character.npc && !character.npc.hidden && !effect.secret)
    table.emit({ type: "effect-gained", who, effect: { name: effect.name } });
  table.emit(
    { type: "effect-gained", who, effect, again },
    effect.secret ? confidantsOf(character) : table.audienceForNumbers(character),
  );
  return true;
}
