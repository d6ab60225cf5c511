/** Uses that come back by themselves. */

import type { Context } from "../../engine/context.js";
import type { Period } from "../../model/abilities.js";
import { type Character, whoIs } from "../../model/character.js";

/** A longer time holds the shorter ones. A session is time at the table, and says nothing of the day in the game. */
const PASSED_WITH: Record<Period, Period[]> = {
  round: ["round"],
  encounter: ["round", "encounter"],
  rest: ["round", "encounter", "rest"],
  day: ["round", "encounter", "day"],
  session: ["session"],
};

/** What comes back every round is not worth telling. */
export function returnUses(ctx: Context, characters: Character[], passed: Period): void {
  for (const character of characters) {
    const back = character.abilities.filter(({ used, per }) => used && per && PASSED_WITH[passed].includes(per));
    for (const ability of back) ability.used = undefined;
    const names = back.flatMap(({ name, per }) => (per === "round" ? [] : name));
    if (names.length > 0)
      ctx.emit({ type: "uses-returned", who: whoIs(character), names }, ctx.audienceForNumbers(character));
  }
}

export const withSpentUses = ({ records }: Context): Character[] => records.characters.holding('"used":');
