/** A GM's call for a trait, or for one of several, and the button that answers it. */

import { GMS } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { ALL } from "../../engine/enrolment.js";
import { findCalled } from "../../engine/lookup.js";
import { keepAsking, markAnswered, newPrompt } from "../../engine/prompts.js";
import { requireGm } from "../../engine/rights.js";
import { attemptOf, poolFor, requireBoost, throwUnseen } from "../../engine/rolling.js";
import { readOutcome } from "../../engine/rule-lines.js";
import type { Attempt } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Happening, Stakes } from "../../model/effects.js";
import { limits } from "../../model/limits.js";
import { type Call, traitsOf } from "../../model/rolls.js";
import { passes } from "../../rules/dice.js";
import { entriesOf } from "../../rules/names.js";
import { atLeast, chancesOf } from "../../rules/odds.js";
import { refuse } from "../../rules/refusal.js";
import { onSheet } from "../../rules/traits.js";
import { settleCalled } from "./call-results.js";
import { readLabels } from "./labels.js";
import { type RollOptions, resistOf, rollFor } from "./play.js";

export interface CallOptions extends RollOptions {
  trait: string;
  target?: string;
  quiet?: boolean;
  "on-pass"?: string;
  "on-fail"?: string;
}

/** `Might or Swiftness`, `might/swiftness`, `Might, Swiftness or Sage`. A trait's own name may hold such a mark. */
export function findTraits(ctx: Context, typed: string): string[] {
  const split = (text: string, mark: RegExp): string[] =>
    onSheet(text, ctx.rules.sheet) ? [text] : entriesOf(text.replace(mark, ","));
  const names = split(typed, /(?<=^|[\s,;])or(?=\s|$)/gi).flatMap((part) => split(part, /[/|]/g));
  const traits = [...new Set(names.flatMap((trait) => attemptOf(ctx, undefined, { trait }).trait ?? []))];
  if (traits.length === 0) refuse("Name the trait to roll, or several with “or” between them.");
  if (traits.length > limits.callTraits) refuse(`A call can offer at most ${limits.callTraits} traits.`);
  return traits;
}

export function readStakes(ctx: Context, { secret, quiet, ...options }: CallOptions): Stakes | undefined {
  const read = (typed: string = ""): Happening[] => readOutcome(ctx, typed, true);
  const stakes = { pass: read(options["on-pass"]), fail: read(options["on-fail"]) };
  const all = [...stakes.pass, ...stakes.fail];
  if (all.length === 0) return undefined;
  if (quiet)
    refuse(
      "A quiet roll changes nothing, or the players would learn of it. Use secret:true, or leave out on-pass and on-fail.",
      "A quiet roll changes nothing, or the players would learn of it. Make it secret instead, or give no stakes.",
    );
  if (secret && all.some((effect) => effect.do === "call" || effect.do === "test"))
    refuse(
      "A further roll is called in the open, and would give a secret result away. Leave out that phrase, or secret.",
    );
  return stakes;
}

export function callForRoll(ctx: Context, options: CallOptions): void {
  requireGm(ctx, "call for a roll");
  const { need, modifier, hazard, note, quiet, target = ALL } = options;
  const [trait = "", ...others] = findTraits(ctx, options.trait);
  const stakes = readStakes(ctx, options);
  const labelled = readLabels(options.labels, ctx.rules);
  const called = findCalled(ctx, target);
  const [secret, or] = [options.secret || quiet, others.length > 0 ? others : undefined];
  const call: Call = newPrompt(ctx, called, {
    kind: "call",
    attempt: { trait, modifier, hazard },
    or,
    need,
    secret,
    note,
    noteBy: note && ctx.member.id,
    stakes,
    labelled,
    results: called.length > 1 && !resistOf(ctx, { trait }, { need, stakes }) ? [] : undefined,
  });
  const atOnce = called.filter(({ npc }) => npc || quiet);
  if (atOnce.length < called.length) {
    keepAsking(ctx, call);
    // The prompt says all of this.
    ctx.quietly(() => ctx.emit({ type: "roll-called", trait, or, need, modifier, hazard, labelled, secret, note }));
  }
  if (stakes) ctx.emit({ type: "stakes-set", ...stakes }, GMS);
  for (const character of atOnce) (quiet ? rollQuietly : rollCalled)(ctx, character, call);
  markAnswered(ctx, call, atOnce);
}

/** For whoever has not chosen: the trait that is likeliest to pass, and of equals the first. */
function bestAttempt(ctx: Context, character: Character, call: Call): Attempt {
  if (!call.or) return call.attempt;
  const rated = traitsOf(call).map((trait) => {
    const attempt = { ...call.attempt, trait };
    return { attempt, chance: atLeast(chancesOf(poolFor(ctx, character, attempt)), call.need ?? 1) };
  });
  return rated.reduce((best, one) => (one.chance > best.chance ? one : best)).attempt;
}

interface Answer {
  /** The place of a trait among the call's. */
  choice?: number | undefined;
  gear?: string[];
  push?: boolean;
}

export function rollCalled(ctx: Context, character: Character, call: Call, { choice, gear, push }: Answer = {}): void {
  if (push) requireBoost(ctx, character);
  const trait = choice === undefined ? undefined : traitsOf(call)[choice];
  const attempt = trait ? { ...call.attempt, trait } : bestAttempt(ctx, character, call);
  const { thrown } = rollFor(ctx, character, { ...call, attempt: { ...attempt, gear, push } }, call);
  settleCalled(ctx, call, character, thrown.successes);
}

/** It offers nothing and ends nothing, either of which would give it away. */
function rollQuietly(ctx: Context, character: Character, call: Call): void {
  const { need, note } = call;
  const thrown = throwUnseen(ctx, character, bestAttempt(ctx, character, call));
  const passed = passes(thrown.successes, need);
  ctx.emit({ type: "rolled", who: whoIs(character), trait: thrown.pool?.trait, need, passed, thrown, note }, GMS);
  settleCalled(ctx, call, character, thrown.successes);
}
