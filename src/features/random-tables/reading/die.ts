/** Which die a table is rolled with: the one that its header names, or else the one that its numbers fit. */
import { D66, endsOf } from "../../../model/random-tables.js";
import { simpleDice } from "../../../model/simple-dice.js";

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];
const MOST_USUAL_DICE = 5;

/** Dice in brackets belong to an entry. */
export function dieIn(text: string): string | undefined {
  const [, count = "", sides = ""] = /(?<![\w[])(\d*)d(\d+|%)(?!\w)/i.exec(text) ?? [];
  const die = `${count === "1" && sides !== "66" ? "" : count}d${sides === "%" ? 100 : Number(sides)}`;
  return simpleDice(die) && die;
}

/** How many different numbers it can show. */
export function countOf(die: string): number {
  const [low, high] = endsOf(die);
  return die === D66 ? 36 : high - low + 1;
}

export const dieOfSides = (sides: number): string => (sides === 66 ? "1d66" : `d${sides}`);

/** A title may mention other dice, so one that does not fit counts only where a header would have it. */
export function dieFor(titles: string[], low: number, high: number): string {
  const named = titles.toReversed().flatMap((title) => {
    const die = dieIn(title);
    return die ? { die, leads: /^\W*(roll\W+)?\d*d[\d%]|\(\d*d[\d%]+\)/i.test(title) } : [];
  });
  const fits = named.find(({ die }) => endsOf(die).join() === [low, high].join());
  const die = (fits ?? named.find(({ leads }) => leads))?.die;
  if (die) return die === D66 && low <= 1 ? dieOfSides(66) : die;
  if (low >= 11 && high <= 66) return D66;
  const several = low > 1 && low <= MOST_USUAL_DICE && USUAL_SIDES.includes(high / low);
  return several ? `${low}d${high / low}` : dieOfSides(Math.max(high, 1));
}
