/** Offering Overexertion on a failed roll. `overexertion.ts` takes the wager. */
import type { Character } from "../rules/character.js";
import { passes } from "../rules/dice.js";
import { largestWager, spareDice } from "../rules/overexertion.js";
import type { PromptOf } from "../rules/prompt.js";
import type { Throw } from "./rolling.js";
import type { Table } from "./table.js";

type Stake = Partial<Pick<PromptOf<"overexert">, "need" | "secret" | "attack" | "actionId">>;

export function offerOverexertion(table: Table, character: Character, { pool, roll }: Throw, stake: Stake): void {
  const { trait, rule, nemesisDice } = pool;
  if (trait === undefined || passes(roll.successes, stake.need)) return;
  const spare = spareDice(roll, nemesisDice);
  if (largestWager(character, trait, spare, table.rules) === 0) return;
  table.ask({
    ...table.promptFor([character]),
    ...stake,
    kind: "overexert",
    entry: table.entryNumber,
    trait,
    rule,
    spare,
    successes: roll.successes,
    need: stake.need ?? 1,
  });
}

/** Offers end with the turn or the round. */
export function endOffers(table: Table, encounterId: string, actionId?: string): void {
  for (const prompt of table.records.promptsIn(encounterId)) {
    if (prompt.kind === "overexert" && (actionId ?? prompt.actionId) === prompt.actionId)
      table.records.prompts.remove(prompt.id);
  }
}
