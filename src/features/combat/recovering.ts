/** Recover: an Action that shakes a tribulation off, against whoever caused it. */

import { afflictionsOf, type Context, newId } from "../../engine/context.js";
import { knownEncounterOf, party } from "../../engine/lookup.js";
import { actsFor } from "../../engine/rights.js";
import { poolFor, throwFor } from "../../engine/rolling.js";
import type { Helped } from "../../model/attempts.js";
import { type Character, isFoe, whoIs } from "../../model/character.js";
import type { GivenTribulation } from "../../model/tribulations.js";
import { barring } from "../../rules/effects.js";
import { isDown } from "../../rules/health.js";
import { spreadOf } from "../../rules/odds.js";
import { refuse } from "../../rules/refusal.js";
import { recoverableOf } from "../../rules/tribulations.js";
import { presentIn } from "./encounters/combatants.js";
import { type Fight, inInitiative, inRounds } from "./encounters/finding.js";
import { asAction } from "./initiative/actions.js";
import { inTurn } from "./initiative/order.js";
import { takeTurn } from "./initiative/turns.js";
import { declare } from "./rounds/declarations.js";
import { settleRecovery } from "./shaking-off.js";

export interface Recovery {
  character: Character;
  tribulation: GivenTribulation;
  /** Those who add a die each. */
  helpers: Character[];
}

/** Each way in which these could Recover. One that others can help with comes once for each number of them. */
export function recoveriesOf(ctx: Context, characters: Character[]): Recovery[] {
  const near = ctx.encounter ? presentIn(ctx.in(ctx.encounter)) : party(ctx);
  return characters.flatMap((character) => {
    const isAble = (one: Character): boolean => !isDown(one, ctx.rules) && !barring(afflictionsOf(ctx, one), "act");
    const allies = near.filter(
      (one) => one !== character && isFoe(one) === isFoe(character) && !one.npc?.hidden && isAble(one),
    );
    return recoverableOf(character, ctx.rules).flatMap((tribulation) =>
      Array.from({ length: tribulation.helped ? allies.length + 1 : 1 }, (_, count) => ({
        character,
        tribulation,
        helpers: allies.slice(0, count),
      })),
    );
  });
}

/** Whom the board's Recover is for: the member's own, and in initiative only in their turn. */
export function recoveriesIn(fight: Fight): Recovery[] {
  const due = fight.encounter.combat === "initiative" ? inTurn(fight) : presentIn(fight);
  return recoveriesOf(
    fight,
    due.filter((one) => actsFor(fight, one) || (fight.isGm && fight.encounter.combat === "initiative")),
  );
}

/** The best of its Recovery Traits. One that is rested off has no roll. */
export function attemptFor(ctx: Context, { character, tribulation, helpers }: Recovery): Helped | undefined {
  const attempts = (tribulation.recovery ?? []).map((trait) => ({ trait, helpers: helpers.map(whoIs) }));
  const meanOf = (attempt: Helped): number => spreadOf(poolFor(ctx, character, attempt)).mean;
  return attempts.sort((a, b) => meanOf(b) - meanOf(a))[0];
}

/** Someone in a running fight recovers there, wherever the button was pressed. */
export function recover(here: Context, recovery: Recovery): void {
  const { character, tribulation, helpers } = recovery;
  const { name } = tribulation;
  const running = here.encounter ?? knownEncounterOf(here, [character]);
  const ctx = running ? here.in(running) : here;
  const [attempt, rounds, turns] = [attemptFor(ctx, recovery), inRounds(ctx), inInitiative(ctx)];
  if (!attempt && !running) refuse(`${name} passes with a rest, which a GM gives with /gm rest.`);
  if (rounds) {
    const declared = attempt && { trait: attempt.trait, modifier: helpers.length || undefined };
    declare(rounds, character, { id: newId(), actorId: character.id, kind: "other", recover: name, attempt: declared });
    return;
  }
  if (turns?.encounter.begun) takeTurn(turns, character);
  const work = (): void => {
    const thrown = attempt && throwFor(ctx, character, attempt);
    settleRecovery(ctx, character, name, thrown?.successes ?? 0, thrown);
  };
  asAction(ctx, character, work, (one) => one.name === name);
}
