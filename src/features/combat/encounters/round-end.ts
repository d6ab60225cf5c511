/** The end of a round, in either way of fighting. */

import { afflictionsOf } from "../../../engine/context.js";
import { applyEffects } from "../../../engine/effects.js";
import { endOffers } from "../../../engine/prompts.js";
import { moveOn } from "../../../model/encounter.js";
import { effectsThat } from "../../../rules/effects.js";
import { isDown } from "../../../rules/health.js";
import { presentIn } from "./combatants.js";
import type { Fight } from "./finding.js";

/** What happens each round comes first, so a tribulation of one round still bites once. */
export function endRound(fight: Fight): void {
  const { encounter } = fight;
  for (const character of presentIn(fight)) {
    for (const affliction of afflictionsOf(fight, character)) {
      const { name: cause, secret } = affliction;
      const effects = effectsThat("each-round", affliction).map(({ effect }) => effect);
      if (!isDown(character, fight.rules)) applyEffects(fight, character, effects, { harm: { cause, secret } });
    }
  }
  for (const feature of fight.game.features) feature.roundEnd?.(fight);
  endOffers(fight, encounter.id);
  encounter.round++;
  moveOn(encounter);
  fight.handOver(encounter);
}
