/** The offer on a failed roll, the wagers that it leaves open, and what comes of one. */

import { answerer, ask, awaited, findPrompt, isKind, markAnswered, type PromptRef } from "../../engine/prompts.js";
import { controls } from "../../engine/rights.js";
import { Stale, type Table } from "../../engine/table.js";
import type { Roll } from "../../model/dice.js";
import { eachTrait } from "../../rules/by-trait.js";
import type { Character } from "../../rules/character.js";
import { passes, procedureOf, pushOf } from "../../rules/dice.js";
import { whoIs } from "../../rules/facts.js";
import { atLeast, chancesOf } from "../../rules/odds.js";
import type { Pool } from "../../rules/pool.js";
import { refuse } from "../../rules/refusal.js";
import { requireOn } from "../../rules/settings.js";
import type { Stake } from "../../rules/strike.js";
import { dice } from "../../rules/words.js";
import type { Prompts } from "../../store/prompt.js";
import { nemeses } from "../nemeses/index.js";
import { emitRoll } from "../rolls/index.js";
import { largestWager, loseWager } from "./rule.js";

const offers = (table: Table, characterId?: string): Prompts["overexert"][] =>
  table.records.promptsOfKind("overexert", characterId).filter((prompt) => isKind(prompt, "overexert"));

/** An NPC gets no offer. Anyone else's ends with their next roll, and actions that are rolled together count as one. */
export function afterRoll(
  table: Table,
  character: Character,
  { pool: { trait, rule, parts, dice: size }, roll }: { pool: Pool; roll: Roll },
  stake: Stake | undefined,
): void {
  if (character.npc) return;
  const { entry } = table.transaction;
  for (const offer of offers(table, character.id)) if (offer.entry !== entry) table.records.prompts.remove(offer.id);

  if (!stake || trait === undefined || passes(roll.successes, stake.need)) return;
  const push = pushOf(roll, procedureOf(table.rules).push, false);
  if (!push) return;
  const spare = Math.min(push.dice, size - (parts.find(({ source }) => source === nemeses.name)?.dice ?? 0));
  if (largestWager(character, trait, spare, table.rules) > 0)
    ask(table, [character], { ...stake, kind: "overexert", entry, trait, rule, spare, successes: push.kept });
}

export interface Wagers {
  offer: Prompts["overexert"];
  character: Character;
  /** The chance of passing with a wager of 1 die, then of 2, and so on. */
  chances: number[];
}

/** What the member may wager on the rolls of one entry. */
export function wagersOn(table: Table, entry: number): Wagers[] {
  requireOn(table.rules, "overexertion");
  const open = offers(table).flatMap((offer) => {
    const [character] = offer.entry === entry ? awaited(table, offer) : [];
    const length = character ? largestWager(character, offer.trait, offer.spare, table.rules) : 0;
    const chances = Array.from({ length }, (_, at) =>
      atLeast(chancesOf({ dice: at + 1, rule: offer.rule }), offer.need - offer.successes),
    );
    return character && length > 0 ? [{ offer, character, chances }] : [];
  });
  if (open.length === 0) throw new Stale("That offer has ended: it lasts until the next roll, turn or round.");
  const own = open.filter(({ character }) => controls(table, character));
  return own.length > 0 ? own : refuse("That is not your roll. Only its player or a GM can overexert.");
}

/** Checks that what rode on a roll can still be done, and gives what does it with the new successes. */
type Resume = (table: Table, character: Character, stake: Stake) => (successes: number) => void;

export function overexert(here: Table, ref: PromptRef, wager: number, resume: Resume): void {
  requireOn(here.rules, "overexertion");
  const { table, prompt: offer } = findPrompt(here, ref, "overexert");
  const character = answerer(table, offer);
  const { trait, secret, need } = offer;
  const most = largestWager(character, trait, offer.spare, table.rules);
  if (!(Number.isInteger(wager) && wager >= 1 && wager <= most))
    refuse(`${character.name} can wager at most ${dice(most)}.`);
  const carryOn = resume(table, character, offer);
  markAnswered(table, offer, [character]);

  const roll = table.roll({ dice: wager, rule: offer.rule }, character, secret);
  const total = offer.successes + roll.successes;
  const passed = passes(total, need);
  if (!passed) loseWager(character, trait, wager, table.rules);
  const thrown = { successes: roll.successes, playerId: character.playerId, roll };
  emitRoll(table, { type: "overexerted", who: whoIs(character), trait, wager, thrown, total, need, passed }, secret);
  carryOn(total);
}

export function rest(table: Table, character: Character): void {
  const traits = eachTrait(character.strain).map(([trait]) => trait);
  character.strain = {};
  if (table.rules.overexertion === "on" && traits.length > 0)
    table.emit({ type: "strain-eased", who: whoIs(character), traits });
}
