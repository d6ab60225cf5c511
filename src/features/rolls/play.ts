/** A plain roll, open or secret, which may answer a GM's call. */

import { randomInt } from "node:crypto";
import { findActor, requireControlled } from "../../engine/actors.js";
import { EVERYONE, isShared, see, toMembers } from "../../engine/audience.js";
import type { Context } from "../../engine/context.js";
import { makeStarter } from "../../engine/enrolment.js";
import { identityOf } from "../../engine/lines.js";
import { attemptOf, type PlainOptions, plainAttemptOf, throwFor } from "../../engine/rolling.js";
import { oweToll, settleTolls } from "../../engine/tolls.js";
import type { Attempt, Helped } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Fact, GameEvent } from "../../model/events.js";
import type { Thrown, Who } from "../../model/facts.js";
import { limits } from "../../model/limits.js";
import type { Resist } from "../../model/procedure.js";
import { type Call, type Labelled, traitsOf } from "../../model/rolls.js";
import type { Audience } from "../../model/shapes.js";
import { passes, rollDice, tollOfResisting } from "../../rules/dice.js";
import { buildPool } from "../../rules/pool.js";
import { resistWith } from "../../rules/pushes.js";
import { refuse } from "../../rules/refusal.js";
import { defaultRules } from "../../rules/ruleset.js";
import { spendAidOutOfTurn } from "../bonds/rule.js";
import { findEnemy } from "../nemeses/play.js";
import { helpersOf } from "./call-help.js";
import { settleCalled } from "./call-results.js";
import { takeCall } from "./calls.js";
import { readLabels, withLabels } from "./labels.js";
import { readNotation } from "./notation/index.js";

interface Terms {
  enemy?: string;
  need?: number;
  secret?: boolean;
  note?: string;
  noteBy?: string;
  labelled?: Labelled;
}

export interface RollOptions extends PlainOptions, Terms {
  saved?: string;
  labels?: string;
}

/** A roll that answers a call is as secret as the call, whatever was typed. */
interface Rolled {
  thrown: Thrown;
  secret: boolean | undefined;
}

export const sheetless = ({ member: { id, name } }: Context): Who => ({ is: "member", id, name });

/** With a typed pool a roll needs no character, and makes none. */
export function roll(ctx: Context, options: RollOptions): Rolled {
  const needsSheet = options.pool === undefined && (options.trait ?? options.gear) !== undefined;
  const character = findActor(ctx, options.as) ?? (needsSheet ? makeStarter(ctx) : undefined);
  const attempt = plainAttemptOf(ctx, character, options);
  const { need, secret, enemy, note, noteBy, labels } = options;
  const labelled = readLabels(labels, ctx.rules);
  return rollUnasked(ctx, character, attempt, { need, secret, enemy, note, noteBy, labelled });
}

/** From the menu on a sheet. */
export function rollTrait(ctx: Context, characterId: string, trait: string): void {
  const character = requireControlled(ctx, characterId);
  rollUnasked(ctx, character, attemptOf(ctx, character, { trait }), {});
}

/** If a GM's call for that trait is open, this is its answer, on the GM's terms and with the player's own gear. */
export function rollUnasked(ctx: Context, character: Character | undefined, typed: Helped, terms: Terms): Rolled {
  const isFor = (call: Call): boolean =>
    traitsOf(call).some((trait) => trait === typed.trait) &&
    (terms.need ?? call.need) === call.need &&
    (call.secret || !terms.secret);
  const { call, attempt } = character ? takeCall(ctx, character, typed, "call", isFor) : { attempt: typed };
  if (character && !call) spendAidOutOfTurn(ctx, character);
  const { need, secret } = call ?? terms;
  const { note, noteBy } = terms.note === undefined ? (call ?? {}) : terms;
  const labelled = withLabels(call?.labelled, terms.labelled);
  const rolled = rollFor(ctx, character, { attempt, need, secret, enemy: terms.enemy, note, noteBy, labelled }, call);
  if (!call || !character) return rolled;
  ctx.emit({ type: "call-answered" });
  settleCalled(ctx, call, character, rolled.thrown.successes);
  return rolled;
}

export function rollFor(
  ctx: Context,
  character: Character | undefined,
  terms: Terms & { attempt: Helped },
  call?: Call,
): Rolled {
  const { attempt, need, secret, note, noteBy, labelled } = terms;
  const { enemy, against } = findEnemy(ctx, terms.enemy, [character]);
  const all = [...(attempt.helpers ?? []), ...(call && character ? helpersOf(ctx, call, character) : [])];
  const distinct = [...new Map(all.map((who) => [identityOf(who), who])).values()];
  const helpers = distinct.length > 0 ? distinct.slice(0, limits.helpers) : undefined;

  const { pass = [], fail = [] } = call?.stakes ?? {};
  const prize = character && pass.length > 0 ? { targetIds: [character.id], effects: pass } : undefined;
  const forfeit = character && fail.length > 0 ? { targetIds: [character.id], effects: fail } : undefined;
  const purpose = { need: need ?? 1, secret, callId: call?.id, prize, forfeit };
  const resist = character && !character.npc && resistOf(ctx, attempt, call ?? terms);
  const thrown = throwFor(ctx, character, Object.assign({}, attempt, { helpers }), { enemy, purpose, final: !!resist });
  const resisted = resist ? { track: resist.track, by: tollOfResisting(thrown.roll, resist) } : undefined;
  if (character && resisted) oweToll(ctx, character.id, { track: resisted.track, adds: resisted.by }, secret);
  const who = character ? whoIs(character) : sheetless(ctx);
  const [trait, passed] = [thrown.pool.trait, passes(thrown.successes, need)];
  emitRoll(
    ctx,
    { type: "rolled", who, trait, against, helpers, need, passed, thrown, labelled, resisted, note, noteBy },
    secret,
  );
  settleTolls(ctx);
  return { thrown, secret };
}

/** Resisting cannot fail, so a roll with a need or stakes is an ordinary one. So is one that is raw. */
export const resistOf = (
  { rules }: Context,
  { trait, raw }: Attempt,
  { need, stakes }: Pick<Call, "need" | "stakes">,
): Resist | undefined => (raw || need !== undefined || stakes ? undefined : resistWith(trait, rules));

/** A secret roll reaches only the roller and GMs. */
const audienceOfRoll = (ctx: Context, secret: boolean | undefined): Audience =>
  secret ? toMembers(ctx.member.id) : ctx.audience;

/** The table sees that a secret roll was made. */
export function emitRoll(ctx: Context, fact: Fact & { who: Who }, secret: boolean | undefined): void {
  ctx.emit(fact, audienceOfRoll(ctx, secret));
  if (secret) ctx.emit({ type: "rolled-in-secret", who: fact.who });
}

/** Ordinary dice such as `2d8+1`, from the same checkable dice as any roll. */
export function rollOrdinary(ctx: Context, { notation, note, secret }: Terms & { notation: string }): void {
  const who = sheetless(ctx);
  const facts = readNotation(notation)(ctx.diceFor(undefined, secret)).map(({ output, ...rolled }, at, all) => ({
    type: "notation-rolled" as const,
    who,
    ...rolled,
    several: all.length > 1 ? { at, of: all.length, repeats: all[at - 1]?.notation === rolled.notation } : undefined,
    working: rolled.fault ? undefined : output,
    note: [rolled.note, note].filter(Boolean).join(" · ") || undefined,
  }));
  for (const fact of facts) ctx.emit(fact, audienceOfRoll(ctx, secret));
  if (secret) ctx.emit({ type: "rolled-in-secret", who });
}

/** The secret rolls of an entry, for those who may see them. */
export function peek(ctx: Context, entry: number): GameEvent[] {
  const secrets = ctx.records.log.get(entry)?.events.filter(({ audience }) => !isShared(audience)) ?? [];
  const seen = see(secrets, ctx.viewer);
  return seen.length > 0 ? seen : refuse("That roll is secret. Only whoever made it and the GMs can see it.");
}

/** In a direct message there is no campaign, so this rolls by the standard rules and nothing is kept. */
export function rollAlone({ pool: size, modifier, mastered, need, note, ...rest }: RollOptions): GameEvent {
  if (
    size === undefined ||
    (rest.trait ?? rest.gear ?? rest.as ?? rest.saved ?? rest.helpers ?? rest.push ?? rest.labels) !== undefined
  ) {
    refuse("Characters live in a server. In a direct message, roll plain dice, such as /roll pool:5.");
  }
  const pool = buildPool(undefined, { pool: size, modifier, mastered }, defaultRules);
  const rolled = rollDice(pool, (sides) => randomInt(sides) + 1);
  const { successes } = rolled;
  const thrown = { successes, pool, roll: rolled };
  const passed = passes(successes, need);
  return { type: "rolled", audience: EVERYONE, who: { is: "reader" }, need, passed, thrown, note };
}
