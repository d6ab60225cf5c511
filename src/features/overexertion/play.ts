/** The offer to roll again, and what comes of taking it. */

import { type Context, Stale } from "../../engine/context.js";
import type { PromptRef } from "../../engine/prompts.js";
import { answerer, ask, awaited, findPrompt, isKind, markAnswered } from "../../engine/prompts.js";
import { mayActFor } from "../../engine/rights.js";
import type { Throw } from "../../engine/rolling.js";
import { throwAgain } from "../../engine/rolling.js";
import type { RollPurpose } from "../../model/attempts.js";
import type { Character } from "../../model/character.js";
import { whoIs } from "../../model/character.js";
import { sumSchema } from "../../model/facts.js";
import type { Prompts } from "../../model/prompts.js";
import { passes, procedureOf, pushOf } from "../../rules/dice.js";
import { withParts } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { requireOn } from "../../rules/ruleset.js";
import { nemeses } from "../nemeses/index.js";
import { followRoll, turnToPass } from "../rolls/call-results.js";
import { emitRoll } from "../rolls/play.js";
import { strain } from "./strain.js";

export type Offer = Prompts["overexert"];

const offers = (ctx: Context, characterId?: string): Offer[] =>
  ctx.records.promptsOfKind("overexert", characterId).filter((prompt) => isKind(prompt, "overexert"));

/** An offer ends with the character's next roll, and actions that are rolled together count as one. */
export function afterRoll(
  ctx: Context,
  character: Character,
  thrown: Pick<Throw, "pool" | "roll">,
  purpose: RollPurpose | undefined,
): void {
  if (character.npc) return;
  const { entry } = ctx.transaction;
  for (const offer of offers(ctx, character.id)) if (offer.entry !== entry) ctx.records.prompts.remove(offer.id);
  if (purpose) offerToOverexert(ctx, character, thrown, purpose);
}

/** Play calls this itself where a roll's purpose is known only once it has been answered. */
export function offerToOverexert(
  ctx: Context,
  character: Character,
  { pool: first, roll }: Pick<Throw, "pool" | "roll">,
  purpose: RollPurpose,
): void {
  const {
    rules,
    transaction: { entry },
  } = ctx;
  const { successes, rule } = roll;
  const { trait } = first;
  const passed = passes(successes, purpose.need);
  if (rules.overexertion === "off" || character.npc || trait === undefined || (passed && !purpose.more)) return;
  const push = pushOf(roll, procedureOf(rules).push, passed);
  if (!push) return;
  const own = withParts(
    sumSchema.parse(first),
    first.parts.filter(({ source }) => source !== nemeses.name),
    rules,
  );
  const pool = push.dice === first.dice ? own : { start: push.dice, parts: [], dice: push.dice };
  if (pool.dice > 0)
    ask(ctx, [character], { ...purpose, kind: "overexert", entry, trait, pool, rule, successes, kept: push.kept });
}

export interface OpenOffer {
  offer: Offer;
  character: Character;
}

/** What the member may overexert among the rolls of one entry. */
export function offersOn(ctx: Context, entry: number | undefined): [OpenOffer, ...OpenOffer[]] {
  requireOn(ctx.rules, "overexertion");
  const open = offers(ctx).flatMap((offer) =>
    (offer.entry === entry ? awaited(ctx, offer) : []).map((character) => ({ offer, character })),
  );
  if (open.length === 0) throw new Stale("That offer has ended: it lasts until the next roll, turn or round.");
  const [first, ...more] = open.filter(({ character }) => mayActFor(ctx, character));
  return first ? [first, ...more] : refuse("That is not your roll. Only its player or a GM can overexert.");
}

export function offersBeside(ctx: Context, { prompt }: PromptRef): OpenOffer[] {
  return offersOn(ctx, offers(ctx).find(({ id }) => id === prompt)?.entry);
}

/** Checks that what rode on a roll can still be done, and gives what does it with the new total. */
type Resume = (ctx: Context, character: Character, offer: Offer) => (total: number) => void;

export function overexert(here: Context, ref: PromptRef, resume: Resume): void {
  requireOn(here.rules, "overexertion");
  const { ctx, prompt: offer } = findPrompt(here, ref, "overexert");
  const character = answerer(ctx, offer);
  const { trait, secret, need } = offer;
  const carryOn = resume(ctx, character, offer);
  markAnswered(ctx, offer, [character]);

  const thrown = throwAgain(ctx, character, offer, secret);
  const total = offer.kept + thrown.successes;
  const passed = passes(total, need);
  const gained = passed && total > offer.successes;
  const loss = gained ? { lost: 0 } : strain(ctx, character, trait, secret);
  emitRoll(ctx, { type: "overexerted", who: whoIs(character), trait, thrown, total, need, passed, ...loss }, secret);
  if (!gained) return;
  turnToPass(ctx, character, offer);
  followRoll(ctx, character, secret, () => carryOn(total));
}
