/** The end of a round, in either way of fighting. */

import { applyEffects } from "../../engine/effects.js";
import { afflictionsOf } from "../../engine/mechanic.js";
import { endOffers } from "../../engine/prompts.js";
import { effectsThat } from "../../rules/effects.js";
import { moveOn } from "../../rules/encounter.js";
import { isDown } from "../../rules/health.js";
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
  for (const mechanic of fight.game.mechanics) mechanic.roundEnd?.(fight);
  endOffers(fight, encounter.id);
  encounter.round++;
  moveOn(encounter);
  fight.handOver(encounter);
}
