import type { Questions, ReadContext } from "../../engine/context.js";
import { MENU_ENTRIES, MOST_ROWS } from "../../engine/controls.js";
import { type Line, lines, ruling, say, series, strong } from "../../engine/lines.js";
import { type Question, shown, type WordsFor } from "../../engine/passages.js";
import { refOf } from "../../engine/prompts.js";
import type { Character } from "../../model/character.js";
import type { overexertionEvents } from "../../model/overexertion.js";
import { effectOf, endingIn } from "../../rules/describe.js";
import { dice, listed, percent } from "../../rules/words.js";
import { passOrFail, resultLine } from "../rolls/words.js";
import { overexertControl, wagerControl } from "./controls.js";
import type { Wagers } from "./play.js";
import { strainAfflictions } from "./rule.js";

export const words: WordsFor<typeof overexertionEvents> = {
  overexerted: ({ who, trait, wager, thrown, total, need: needed, passed }) => {
    const need = needed > 1 ? needed : undefined;
    const cost = passed ? "Nothing is lost." : `${trait} rolls ${dice(wager)} fewer until a rest.`;
    return {
      topic: "roll",
      line: say`${who} overexerts ${trait}: ${resultLine(total, need, passed)} ${cost}`,
      verdict: passOrFail(total, need, passed),
      brief: say`${who} overexerts ${trait}. ${cost}`,
      dice: [{ ...shown(thrown), sum: endingIn([`Wager ${wager}`], wager) }],
    };
  },
  "strain-eased": ({ who, traits }) => ({ topic: "heal", line: say`${who}: ${listed(traits)} no longer Overexerted.` }),
};

export const question: Questions["overexert"] = {
  name: "Overexertion offer",
  ask: (_, { trait, entry }, { who }) => ({
    line: say`${series(who)} may overexert ${trait}.`,
    buttons: [{ label: "Overexert", id: overexertControl.id({ entry }) }],
  }),
};

export function wagerQuestion(open: Wagers[]): Question {
  const rowsFor = (some: Wagers[]): number =>
    some.reduce((sum, { chances }) => sum + Math.ceil(chances.length / MENU_ENTRIES), 0);
  const fitting = open.slice(0, MOST_ROWS).filter((_, at) => rowsFor(open.slice(0, at + 1)) <= MOST_ROWS);
  const more = open.length > fitting.length && ` Press Overexert again for the other ${open.length - fitting.length}.`;
  return {
    line: say`${strong("Overexert.")} The dice that you wager are rolled again. If the roll still fails, the trait loses them until a rest.${more}`,
    menus: fitting.map(({ offer, character, chances }) => ({
      placeholder: `${character.name}: wager ${offer.trait} dice`,
      idOf: (slot) => wagerControl.id({ ...refOf(offer), slot }),
      entries: chances.map((chance, at) => ({
        value: String(at + 1),
        label: dice(at + 1),
        detail: chance > 0 ? `${percent(chance)} to pass` : "Too few to pass",
      })),
    })),
  };
}

export function sheetLines(character: Character, { rules }: ReadContext): Line[] {
  const lost = strainAfflictions(character).map((one) => effectOf(one, rules.sheet));
  return lines(lost.length > 0 && say`${strong("Overexerted")} ${lost.join(", ")}`);
}

export const help = (): Line[] =>
  lines(
    "A failed trait roll can be pushed by wagering dice: press Overexert. Nemesis dice cannot be wagered.",
    ruling(
      "the wagered dice are rolled again. If the roll still fails, the trait rolls that many fewer until a rest. Never on fear, a challenge or a defence.",
    ),
  );
