/** The offer on a failed roll, the wagers that it leaves open, and what comes of one. */

import { type Context, Stale } from "../../engine/context.js";
import { answerer, ask, awaited, findPrompt, isKind, markAnswered, type PromptRef } from "../../engine/prompts.js";
import { mayActFor } from "../../engine/rights.js";
import type { RollPurpose } from "../../model/attempts.js";
import { type Character, whoIs } from "../../model/character.js";
import type { Roll } from "../../model/dice.js";
import type { Prompts } from "../../model/prompts.js";
import { eachTrait } from "../../rules/by-trait.js";
import { passes, procedureOf, pushOf } from "../../rules/dice.js";
import { atLeast, chancesOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { requireOn } from "../../rules/ruleset.js";
import { dice } from "../../rules/words.js";
import { nemeses } from "../nemeses/index.js";
import { followRoll, turnToPass } from "../rolls/call-results.js";
import { emitRoll } from "../rolls/play.js";
import { largestWager, loseWager } from "./rule.js";

const offers = (ctx: Context, characterId?: string): Prompts["overexert"][] =>
  ctx.records.promptsOfKind("overexert", characterId).filter((prompt) => isKind(prompt, "overexert"));

/** An NPC gets no offer. Anyone else's ends with their next roll, and actions that are rolled together count as one. */
export function afterRoll(
  ctx: Context,
  character: Character,
  { pool: { trait, rule, parts, dice: size }, roll }: { pool: Pool; roll: Roll },
  purpose: RollPurpose | undefined,
): void {
  if (character.npc) return;
  const { entry } = ctx.transaction;
  for (const offer of offers(ctx, character.id)) if (offer.entry !== entry) ctx.records.prompts.remove(offer.id);

  if (!purpose || trait === undefined || passes(roll.successes, purpose.need)) return;
  const push = pushOf(roll, procedureOf(ctx.rules).push, false);
  if (!push) return;
  const spare = Math.min(push.dice, size - (parts.find(({ source }) => source === nemeses.name)?.dice ?? 0));
  if (largestWager(character, trait, spare, ctx.rules) > 0)
    ask(ctx, [character], { ...purpose, kind: "overexert", entry, trait, rule, spare, successes: push.kept });
}

export interface Wagers {
  offer: Prompts["overexert"];
  character: Character;
  /** The chance of passing with a wager of 1 die, then of 2, and so on. */
  chances: number[];
}

/** What the member may wager on the rolls of one entry. */
export function wagersOn(ctx: Context, entry: number): Wagers[] {
  requireOn(ctx.rules, "overexertion");
  const open = offers(ctx).flatMap((offer) => {
    const [character] = offer.entry === entry ? awaited(ctx, offer) : [];
    const length = character ? largestWager(character, offer.trait, offer.spare, ctx.rules) : 0;
    const chances = Array.from({ length }, (_, at) =>
      atLeast(chancesOf({ dice: at + 1, rule: offer.rule }), offer.need - offer.successes),
    );
    return character && length > 0 ? [{ offer, character, chances }] : [];
  });
  if (open.length === 0) throw new Stale("That offer has ended: it lasts until the next roll, turn or round.");
  const own = open.filter(({ character }) => mayActFor(ctx, character));
  return own.length > 0 ? own : refuse("That is not your roll. Only its player or a GM can overexert.");
}

/** Checks that what rode on a roll can still be done, and gives what does it with the new successes. */
type Resume = (ctx: Context, character: Character, purpose: RollPurpose) => (successes: number) => void;

export function overexert(here: Context, ref: PromptRef, wager: number, resume: Resume): void {
  requireOn(here.rules, "overexertion");
  const { ctx, prompt: offer } = findPrompt(here, ref, "overexert");
  const character = answerer(ctx, offer);
  const { trait, secret, need } = offer;
  const most = largestWager(character, trait, offer.spare, ctx.rules);
  if (!(Number.isInteger(wager) && wager >= 1 && wager <= most))
    refuse(`${character.name} can wager at most ${dice(most)}.`);
  const carryOn = resume(ctx, character, offer);
  markAnswered(ctx, offer, [character]);

  const roll = ctx.roll({ dice: wager, rule: offer.rule }, character, secret);
  const total = offer.successes + roll.successes;
  const passed = passes(total, need);
  if (!passed) loseWager(character, trait, wager, ctx.rules);
  const thrown = { successes: roll.successes, playerId: character.playerId, roll };
  emitRoll(ctx, { type: "overexerted", who: whoIs(character), trait, wager, thrown, total, need, passed }, secret);
  if (passed) turnToPass(ctx, character, offer);
  followRoll(ctx, character, secret, () => carryOn(total));
}

export function afterRest(ctx: Context, character: Character): void {
  const traits = eachTrait(character.strain).map(([trait]) => trait);
  character.strain = {};
  if (ctx.rules.overexertion === "on" && traits.length > 0)
    ctx.emit({ type: "strain-eased", who: whoIs(character), traits });
}
