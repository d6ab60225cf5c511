/** What comes of Recover, whether it was rolled at once or declared for a group round. */

import type { Context } from "../../engine/context.js";
import { type Throw, throwFor } from "../../engine/rolling.js";
import { type Character, whoIs } from "../../model/character.js";
import { exactly, sameName } from "../../model/names.js";
import { enemyOf } from "../../rules/enemy.js";
import { takesTies } from "../../rules/ties.js";
import { endTribulations, recoverableOf } from "../../rules/tribulations.js";
import { offerToOverexert } from "../overexertion/play.js";
import { ableIn } from "./encounters/combatants.js";

/** Whoever caused it opposes, with the trait that imposed it, if they still stand in the fight. */
export function settleRecovery(
  ctx: Context,
  character: Character,
  name: string,
  successes: number,
  thrown?: Throw,
): void {
  const tribulation = exactly(name, recoverableOf(character, ctx.rules));
  if (!tribulation) return;
  const who = whoIs(character);
  if (!tribulation.recovery) {
    const rounds = ctx.diceFor(character)(6);
    for (const one of character.tribulations)
      if (sameName(one.name, name)) Object.assign(one, { resting: true, rounds });
    ctx.emit({ type: "rest-begun", who, name, rounds }, ctx.audienceAbout(character));
    return;
  }
  const source = ctx.encounter && ableIn(ctx.in(ctx.encounter)).find(({ id }) => id === tribulation.source?.id);
  const trait = tribulation.source?.trait ?? tribulation.recovery[0];
  const opposing = source && throwFor(ctx, source, { trait, defending: "plainly" }, { enemy: enemyOf(character) });
  const need = opposing ? opposing.successes + +!takesTies(character, source, ctx.rules) : 1;
  const shaken = successes >= need;
  ctx.emit({
    type: "recovery-rolled",
    who,
    name,
    successes,
    thrown,
    source: source && whoIs(source),
    opposing,
    shaken,
  });
  if (shaken) end(ctx, character, name);
  else if (thrown && (!source || source.npc)) offerToOverexert(ctx, character, thrown, { need, recover: name });
}

function end({ rules }: Context, character: Character, name: string): void {
  endTribulations(character, rules, (one) => sameName(one.name, name) && !one.secret);
}

/** For a Recover that Overexertion has turned to a pass. */
export function shakeOff(ctx: Context, character: Character, name: string): void {
  if (!exactly(name, recoverableOf(character, ctx.rules))) return;
  end(ctx, character, name);
  ctx.emit({ type: "shaken-off", who: whoIs(character), name });
}
