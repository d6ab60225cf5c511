/** An attack whose successes have grown since it was met. The defence stands, and only the difference lands. */

import { afflictionsOf, type Context, Stale } from "../../engine/context.js";
import { applyEffects } from "../../engine/effects.js";
import { isKind } from "../../engine/prompts.js";
import { isPerSuccess, landMore } from "../../engine/things.js";
import type { Answer, Hit, Met } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { GameEvent } from "../../model/events.js";
import { limits } from "../../model/limits.js";
import { isImmune } from "../../rules/effects.js";
import { isDown } from "../../rules/health.js";
import { injureByAttack } from "../injuries/play.js";
import {
  besidesDamage,
  damageOf,
  isKnownDamage,
  landHit,
  neededAgainst,
  type Result,
  resultOf,
  takenOf,
} from "./hits.js";

/** Enough more to beat any defence. */
const FAR_MORE = 10 * limits.dice;

/** Past this many entries, someone has surely acted. */
const MOST_LOOKED_BACK = 100;

const DEEDS = new Set<GameEvent["type"]>([
  "attacked",
  "defended",
  "used",
  "moved",
  "treated",
  "rolled",
  "contested",
  "recovery-rolled",
  "harmed",
  "healed",
  "rested",
]);

const resultAgainst = ({ rules }: Context, attacker: Character, victim: Character, hit: Hit, answer: Answer): Result =>
  resultOf(hit, answer, neededAgainst(hit, attacker, victim, rules), rules);

/** Damage that has dice of its own is not rolled again, so it cannot grow. */
function takenFrom(ctx: Context, attacker: Character, victim: Character, hit: Hit, result: Result): number {
  const { strike } = hit;
  const afflictions = afflictionsOf(ctx, victim);
  if (!isKnownDamage(hit) || [strike.harm, strike.track].some((name) => isImmune(afflictions, name))) return 0;
  return takenOf(ctx, victim, strike, damageOf(ctx, attacker, victim, hit, result.through), result).amount;
}

/** Whether more successes could still do anything to this defender. */
export function wouldGain(ctx: Context, attacker: Character, hit: Hit, { id, answer, promptId }: Met): boolean {
  const victim = ctx.records.characters.get(id);
  if (promptId !== undefined) return !!ctx.records.prompts.get(promptId);
  if (!victim || !answer || isDown(victim, ctx.rules)) return false;
  const greater = { ...hit, successes: hit.successes + FAR_MORE };
  const [before, after] = [
    resultAgainst(ctx, attacker, victim, hit, answer),
    resultAgainst(ctx, attacker, victim, greater, answer),
  ];
  if (before.result === "stopped") return !hit.strike.rider?.fail.length;
  return (
    besidesDamage(ctx, attacker, hit).some(isPerSuccess) ||
    takenFrom(ctx, attacker, victim, greater, after) > takenFrom(ctx, attacker, victim, hit, before)
  );
}

function hasAnyoneActedSince({ records: { log }, encounter }: Context, entry: number): boolean {
  const last = log.lastNumber();
  return (
    last - entry > MOST_LOOKED_BACK ||
    log
      .between(entry, last, { subjectId: encounter?.id })
      .some(({ undone, events }) => !undone && events.some(({ type }) => DEEDS.has(type)))
  );
}

/** Those whom a greater hit would still reach. A defence that waits can be reached until it is made. */
export function requireStillOpen(ctx: Context, attacker: Character, hit: Hit, met: Met[], entry: number): Met[] {
  const isLate = met.some(({ answer }) => answer) && hasAnyoneActedSince(ctx, entry);
  const open = isLate ? [] : met.filter((one) => wouldGain(ctx, attacker, hit, one));
  if (open.length === 0) throw new Stale("That offer has ended: someone has acted since that attack.");
  return open;
}

export function growHit(
  ctx: Context,
  attacker: Character,
  hit: Hit,
  { id, answer, promptId = "" }: Met,
  total: number,
): void {
  const [victim, prompt] = [ctx.records.characters.get(id), ctx.records.prompts.get(promptId)];
  if (!victim) return;
  const grown = { type: "attack-grown", defender: whoIs(victim), against: total } as const;
  if (prompt && isKind(prompt, "defence")) {
    prompt.successes = total;
    ctx.emit({ ...grown, askedAgain: prompt.id });
  }
  if (!answer) return;

  const greater = { ...hit, successes: total };
  const [before, after] = [
    resultAgainst(ctx, attacker, victim, hit, answer),
    resultAgainst(ctx, attacker, victim, greater, answer),
  ];
  if (answer.defence !== "take-it") ctx.emit({ ...grown, answer: { ...answer, result: after.result } });
  if (after.result === "stopped") return;
  if (before.result === "stopped") {
    landHit(ctx, attacker, victim, greater, after);
    return;
  }
  const { strike, among } = hit;
  const taken = takenFrom(ctx, attacker, victim, hit, before);
  const amount = takenFrom(ctx, attacker, victim, greater, after) - taken;
  if (amount > 0)
    applyEffects(ctx, victim, [{ do: "harm", amount, track: strike.track }], {
      harm: { cause: "the added successes" },
    });
  // An attack has one chance of an injury, which the first roll may have had.
  const hadItsChance = taken > 0 && ctx.rules.tables.injuries.some(({ needs }) => needs <= hit.successes);
  if (amount > 0 && strike.track === "physical" && !hadItsChance)
    injureByAttack(ctx, victim, { ...strike, successes: total });
  landMore(ctx, attacker, [victim], besidesDamage(ctx, attacker, hit), {
    from: before.through,
    to: after.through,
    among,
  });
}
