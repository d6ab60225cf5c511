/** Giving a character a tribulation, and telling of those that end. */

import type { Character } from "../model/character.js";
import { whoIs } from "../model/character.js";
import type { Events } from "../model/events.js";
import { limits } from "../model/limits.js";
import { exactly } from "../model/names.js";
import type { GivenTribulation } from "../model/tribulations.js";
import { sameData } from "../rules/equality.js";
import { inForce, tribulationsOf } from "../rules/tribulations.js";
import { confidantsOf, GMS, ONLOOKER, withKnownTribulations } from "./audience.js";
import type { Context } from "./context.js";

/** Whether they have it as far as those know who hear of a secret effect, or of an open one. */
export function isKnownToHave(ctx: Context, character: Character, { name, secret }: GivenTribulation): boolean {
  const seen = secret ? character : withKnownTribulations(character, ONLOOKER);
  return exactly(name, tribulationsOf(seen, ctx.rules)) !== undefined;
}

/** `end` ends some effects, and gives their names. */
export function endBy(
  ctx: Context,
  character: Character,
  by: Events["effects-ended"]["by"],
  end: () => string[],
): void {
  const secrets = tribulationsOf(character, ctx.rules).filter(({ secret }) => secret);
  const ended = end();
  // Days pass for the whole bestiary, which the table may never have met.
  const audience = by === "days" && character.npc ? GMS : ctx.audienceAbout(character);
  for (const secret of [false, true]) {
    const names = ended.filter((name) => !!exactly(name, secrets) === secret);
    if (names.length > 0)
      ctx.emit(
        { type: "effects-ended", who: whoIs(character), names, by },
        secret ? confidantsOf(character) : audience,
      );
  }
}

/** Gives false, and changes nothing, if they have as many as there can be. */
export function bestow(ctx: Context, character: Character, effect: GivenTribulation): boolean {
  const others = character.tribulations.filter((other) => !sameData(other, effect));
  if (others.length >= limits.effects) return false;
  const again = isKnownToHave(ctx, character, effect) || undefined;
  character.tribulations = [...others, effect];
  const who = whoIs(character);
  // The table learns the name of an effect on an NPC, but its dice are among the NPC's numbers.
  if (character.npc && !character.npc.hidden && !effect.secret)
    ctx.emit({ type: "effect-gained", who, effect: { name: effect.name } });
  ctx.emit(
    { type: "effect-gained", who, effect: inForce(effect, ctx.rules), again },
    effect.secret ? confidantsOf(character) : ctx.audienceForNumbers(character),
  );
  return true;
}
