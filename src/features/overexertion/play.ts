/** The offer to roll again, and what comes of taking it. */

import { type Context, Stale } from "../../engine/context.js";
import {
  answerer,
  ask,
  awaited,
  contextOf,
  findPrompt,
  isKind,
  markAnswered,
  type PromptRef,
  refuseAsSettled,
} from "../../engine/prompts.js";
import { mayActFor } from "../../engine/rights.js";
import { type Throw, throwAgain } from "../../engine/rolling.js";
import { oweForTrackOne, oweToll, settleTolls } from "../../engine/tolls.js";
import type { RollPurpose } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import { type Sum, sumSchema } from "../../model/facts.js";
import { parserOf } from "../../model/parser.js";
import type { Push } from "../../model/procedure.js";
import type { Prompts } from "../../model/prompts.js";
import { type Handful, passes, procedureOf, pushOf } from "../../rules/dice.js";
import { withParts } from "../../rules/pool.js";
import { holdsForfeits, pushIn, withDiceAdded } from "../../rules/pushes.js";
import { refuse } from "../../rules/refusal.js";
import { type Ruleset, requireOn } from "../../rules/ruleset.js";
import { nemeses } from "../nemeses/index.js";
import { followRoll, turnToPass } from "../rolls/call-results.js";
import { emitRoll } from "../rolls/play.js";
import { landForfeit, letStand } from "./forfeits.js";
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
  for (const offer of offers(ctx, character.id)) {
    if (offer.entry === entry) continue;
    ctx.records.prompts.remove(offer.id);
    if (offer.forfeit) ctx.transaction.owed.push(() => letStand(contextOf(ctx, offer), character, offer));
  }
  if (purpose) offerToOverexert(ctx, character, thrown, purpose);
}

/** Play calls this itself where a roll's purpose is known only once it has been answered. */
export function offerToOverexert(
  ctx: Context,
  character: Character,
  { pool: first, roll }: Pick<Throw, "pool" | "roll">,
  purpose: RollPurpose,
): void {
  const { rules } = ctx;
  const { successes, rule } = roll;
  const { trait } = first;
  const [push, passed] = [pushIn(rules), passes(successes, purpose.need)];
  if (!push || character.npc || (!push.name && trait === undefined)) return;
  if (purpose.forfeit && !holdsForfeits(rules)) return;
  // A game's own push of the misses risks no success, and its players take it for the sake of more.
  if (passed && !purpose.more && !(push.name && push.takes === "misses")) return;
  const again = pushOf(roll, withDiceAdded(push, character, first.dice, rules), passed);
  if (!again) return;
  const { kept, fromTrack } = again;
  const isWhole = push.takes === "all" && again.dice === first.dice;
  const pool = isWhole ? withoutNemesis(first, rules) : sumOfPush(again, rules);
  const terms = { entry: ctx.transaction.entry, push: push.name, trait, pool, rule, successes, kept };
  if (pool.dice > 0)
    ask(ctx, [character], {
      ...purpose,
      kind: "overexert",
      ...terms,
      forfeit: passed ? undefined : purpose.forfeit,
      fromTrack: Math.min(fromTrack ?? 0, pool.dice) || undefined,
    });
}

const sumAlone = parserOf(sumSchema);

export const withoutNemesis = (sum: Sum, rules: Ruleset): Sum =>
  withParts(
    sumAlone(sum),
    sum.parts.filter(({ source }) => source !== nemeses.name),
    rules,
  );

function sumOfPush({ dice, fromTrack = 0 }: Handful, rules: Ruleset): Sum {
  const { track: name } = procedureOf(rules);
  return { start: dice - fromTrack, parts: name && fromTrack > 0 ? [{ name, dice: fromTrack }] : [], dice };
}

/** An offer outlives a change of the dice, but not of the kind of push. */
function requirePush(rules: Ruleset, offer: Offer): Push {
  if (!offer.push) requireOn(rules, "overexertion");
  const push = pushIn(rules);
  return push && push.name === offer.push ? push : refuseAsSettled();
}

export interface OpenOffer {
  offer: Offer;
  character: Character;
}

/** What the member may overexert among the rolls of one entry. */
export function offersOn(ctx: Context, entry: number | undefined): [OpenOffer, ...OpenOffer[]] {
  if (!pushIn(ctx.rules)) requireOn(ctx.rules, "overexertion");
  return ownOffers(ctx, (offer) => offer.entry === entry);
}

function ownOffers(ctx: Context, fits: (offer: Offer) => boolean): [OpenOffer, ...OpenOffer[]] {
  const open = offers(ctx).flatMap((offer) =>
    (fits(offer) ? awaited(ctx, offer) : []).map((character) => ({ offer, character })),
  );
  if (open.length === 0) throw new Stale("That offer has ended: it lasts until the next roll, turn or round.");
  const [first, ...more] = open.filter(({ character }) => mayActFor(ctx, character));
  return first ? [first, ...more] : refuse("That is not your roll. Only its player or a GM can answer for it.");
}

/** The member's failures on one card are not pushed, so what they bring falls now. */
export function acceptFailures(here: Context, entry: number): void {
  const open = ownOffers(here, (offer) => offer.entry === entry && offer.forfeit !== undefined);
  for (const { offer, character } of open) {
    markAnswered(here, offer, [character]);
    letStand(contextOf(here, offer), character, offer);
  }
}

export function offersBeside(ctx: Context, { prompt }: PromptRef): OpenOffer[] {
  return offersOn(ctx, offers(ctx).find(({ id }) => id === prompt)?.entry);
}

/** Checks that what rode on a roll can still be done, and gives what does it with the new total. */
type Resume = (ctx: Context, character: Character, offer: Offer) => (total: number) => void;

export function overexert(here: Context, ref: PromptRef, resume: Resume): void {
  const { ctx, prompt: offer } = findPrompt(here, ref, "overexert");
  const push = requirePush(ctx.rules, offer);
  const character = answerer(ctx, offer);
  const { trait, secret, need } = offer;
  const carryOn = resume(ctx, character, offer);
  markAnswered(ctx, offer, [character]);

  const thrown = throwAgain(ctx, character, offer, secret);
  const total = offer.kept + thrown.successes;
  const passed = passes(total, need);
  const gained = passed && total > offer.successes;
  const loss = gained || trait === undefined ? { lost: 0 } : strain(ctx, character, trait, secret);
  emitRoll(
    ctx,
    { type: "overexerted", who: whoIs(character), push: push.name, trait, thrown, total, need, passed, ...loss },
    secret,
  );
  if (push.adds > 0) oweToll(ctx, character.id, push, secret);
  settleTolls(ctx);
  oweForTrackOne(ctx, character, thrown.roll, secret);
  if (!passed) landForfeit(ctx, character, offer, total);
  if (!gained) return;
  followRoll(ctx, character, secret, () => carryOn(total));
  turnToPass(ctx, character, offer);
}
