/**
 * Turn order. A round remembers whose turn has passed and not a position in a list,
 * so joining, leaving and dropping can never skip or repeat anyone.
 */

import { afflictionsOf, type Context } from "../../../engine/context.js";
import { type Character, isFoe } from "../../../model/character.js";
import type { InitiativeRoll } from "../../../model/combat.js";
import { type InitiativeEncounter, turnOf } from "../../../model/encounter.js";
import { effectsThat } from "../../../rules/effects.js";
import { isDown } from "../../../rules/health.js";
import { refuse } from "../../../rules/refusal.js";
import { traitDice } from "../../../rules/scores.js";
import { nameOnSheet } from "../../../rules/traits.js";
import { presentIn, type ReadFight } from "../encounters/combatants.js";

type Turns = Pick<InitiativeEncounter, "turn" | "done">;

export function rollInitiative(ctx: Context, character: Character): InitiativeRoll {
  const face = ctx.diceFor(character)(6);
  const others = effectsThat("initiative", ...afflictionsOf(ctx, character)).map(({ trait }) => trait);
  const scoreOf = (trait: string): number => traitDice(character, trait, ctx.rules);
  const best = others.reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one), "Swiftness");
  return { face, trait: nameOnSheet(best, ctx.rules.sheet), score: scoreOf(best), total: face + scoreOf(best) };
}

/** A hidden NPC has none, and nor has someone who is down, unless they are struggling for their life. */
export const hasTurns = ({ rules, game }: ReadFight, character: Character): boolean =>
  !character.npc?.hidden &&
  (!isDown(character, rules) || game.features.some((one) => one.struggling?.(character, rules)));

/** In an encounter that was started `together`, the copies of an NPC on one side are a band. */
function areOneBand({ encounter }: ReadFight, one: Character, other: Character): boolean {
  const kind = encounter.combat === "initiative" && encounter.together && one.npc?.copyOf?.id;
  return !!kind && kind === other.npc?.copyOf?.id && isFoe(one) === isFoe(other);
}

export const bandWith = (ctx: ReadFight, character: Character): Character[] =>
  presentIn(ctx).filter((other) => areOneBand(ctx, character, other));

/**
 * Highest first. Players who tie share a turn, and so does a band, or under the `muse` defence all of one side.
 * Other ties go to players, then to whoever joined first.
 */
export function orderOf(ctx: ReadFight): Character[][] {
  const rolled = new Map(ctx.encounter.places.map(({ id, initiative }) => [id, initiative]));
  const lead = (a: Character, b: Character): number => (rolled.get(a.id) ?? 0) - (rolled.get(b.id) ?? 0);
  const turns: Character[][] = [];
  for (const one of presentIn(ctx).sort((a, b) => lead(b, a) || +!!a.npc - +!!b.npc)) {
    const sharesWith = (other: Character): boolean =>
      lead(one, other) === 0 &&
      (ctx.rules.defence === "muse" ? isFoe(one) === isFoe(other) : !one.npc || areOneBand(ctx, one, other));
    const shared = turns.find((turn) => turn.some(sharesWith));
    if (shared) shared.push(one);
    else turns.push([one]);
  }
  return turns;
}

export const inTurn = (ctx: ReadFight): Character[] =>
  presentIn(ctx).filter(({ id }) => turnOf(ctx.encounter).includes(id));

export const refuseOutOfTurn = ({ isGm }: Context): never =>
  refuse(isGm ? "It is no NPC's turn." : "It is not your turn. You will get a ping when it is.");

/** The turn stays where it is if anyone there can still act, or passes down the order. It is empty when the round is spent. */
export function nextTurns(ctx: ReadFight, { turn, done }: Turns): Turns {
  const order = orderOf(ctx);
  const ready = (character: Character): boolean => hasTurns(ctx, character) && !done.includes(character.id);
  const current = order.findIndex((sharing) => sharing.some(({ id }) => turn.includes(id)));
  const next = order.findIndex((sharing, at) => at >= current && sharing.some(ready));
  const acting = order[next]?.filter(ready).map(({ id }) => id) ?? [];
  const passed = order.slice(0, Math.max(next, current, 0)).flatMap((sharing) => sharing.map(({ id }) => id));
  return { turn: acting, done: [...new Set([...done, ...passed, ...turn])].filter((id) => !acting.includes(id)) };
}
