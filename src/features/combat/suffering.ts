/** What afflictions do to their bearer as time passes in a fight. */

import { afflictionsOf, type Context } from "../../engine/context.js";
import { applyEffects } from "../../engine/effects.js";
import { thoseNear } from "../../engine/lookup.js";
import { type Character, whoIs } from "../../model/character.js";
import { placeOf } from "../../model/encounter.js";
import type { Part } from "../../model/facts.js";
import { exactly } from "../../model/names.js";
import { type ActiveAffliction, effectsThat, isSourceOf } from "../../rules/effects.js";
import type { Enemy } from "../../rules/enemy.js";
import { isDown, isDying } from "../../rules/health.js";
import type { Fight } from "./encounters/finding.js";

/** An Action costs someone who bleeds or burns, unless it is spent on something that `stops` that. */
export function suffer(
  ctx: Context,
  character: Character,
  when: "each-round" | "each-turn" | "each-action",
  stops?: (one: ActiveAffliction) => boolean,
): void {
  for (const affliction of afflictionsOf(ctx, character).filter((one) => !stops?.(one))) {
    const { name: cause, secret } = affliction;
    const effects = effectsThat(when, affliction).map(({ effect }) => effect);
    if (!isDown(character, ctx.rules) || isDying(character, ctx.rules))
      applyEffects(ctx, character, effects, { harm: { cause, secret } });
  }
}

/** Once a round for each. Gives false if it had started already. */
export function startTurn(fight: Fight, character: Character): boolean {
  const place = placeOf(fight.encounter, character.id);
  if (!place || place.started) return false;
  const { lost } = place;
  Object.assign(place, { started: true, acted: lost, lost: undefined });
  // In group rounds, it was lost from what could be declared.
  if (lost && fight.encounter.combat === "initiative")
    fight.emit({ type: "action-lost", who: whoIs(character), count: lost }, fight.audienceAbout(character));
  suffer(fight, character, "each-turn");
  for (const feature of fight.game.features) feature.turnStart?.(fight, character);
  return true;
}

/** The dice that someone has against a target whom they have cowed. */
export function sourceDice(ctx: Context, character: Character, [name]: Enemy): Part[] {
  if (name === undefined) return [];
  const target = exactly(name, thoseNear(ctx));
  const caused = target ? afflictionsOf(ctx, target).filter((one) => isSourceOf(one, character) && !one.secret) : [];
  return caused.flatMap((one) =>
    effectsThat("source-dice", one).map(({ dice }) => ({ name: `${name} is ${one.name}`, dice })),
  );
}
