import type { Questions, ReadContext } from "../../engine/context.js";
import { type Line, lines, ruling, say, series, strong } from "../../engine/lines.js";
import { type Question, shown, type WordsFor } from "../../engine/passages.js";
import { refOf } from "../../engine/prompts.js";
import type { Character } from "../../model/character.js";
import { startOf } from "../../model/names.js";
import type { overexertionEvents } from "../../model/overexertion.js";
import { effectOf } from "../../rules/describe.js";
import { atLeast, chancesOf } from "../../rules/odds.js";
import { counted, dice, listed, percent, successes } from "../../rules/words.js";
import { passOrFail, resultLine } from "../rolls/words.js";
import { overexertControl, overexertOneControl } from "./controls.js";
import type { OpenOffer } from "./play.js";
import { strainAfflictions } from "./strain.js";

const RISK = "All the dice but Nemesis dice are rolled again. If that fails, or adds nothing, the trait loses a die.";
const MOST_CHOICES = 10;

export const words: WordsFor<typeof overexertionEvents> = {
  overexerted: ({ who, trait, thrown, total, need: needed, passed, lost, days }) => {
    const need = needed > 1 ? needed : undefined;
    const kept = total - thrown.successes;
    const added = kept > 0 && `, and adds ${thrown.successes || "nothing"} to the first ${kept}`;
    const until = days ? `for ${counted(days, "day")}, or until` : "until";
    const cost = lost > 0 && ` ${trait} rolls ${dice(lost)} fewer ${until} a rest or the next session.`;
    const verdict = passOrFail(total, need, passed);
    return {
      topic: "roll",
      line: say`${who} overexerts ${trait}${added}: ${resultLine(total, need, passed)}${cost}`,
      verdict: passed && thrown.successes === 0 ? { heading: say`Still ${successes(total)}`, tone: "even" } : verdict,
      brief: say`${who} overexerts ${trait}${added}.${cost}`,
      dice: [shown(thrown)],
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

/** Asked only where a member has several rolls on one card. They are in the card's order. */
export function whichRoll(open: OpenOffer[]): Question {
  const more = open.length - MOST_CHOICES;
  return {
    line: say`${strong("Overexert which roll?")} ${RISK}${more > 0 && ` Press Overexert again for the other ${more}.`}`,
    buttons: open.slice(0, MOST_CHOICES).map(({ offer, character }) => {
      const chance = atLeast(
        chancesOf({ dice: offer.pool.dice, rule: offer.rule }),
        Math.max(1, offer.need - offer.kept),
      );
      const roll = `${startOf(character.name, 20)}: ${startOf(offer.trait, 20)}, ${successes(offer.successes)}`;
      return { label: `${roll} · ${percent(chance)}`, id: overexertOneControl.id(refOf(offer)) };
    }),
  };
}

export function sheetLines(character: Character, { rules }: ReadContext): Line[] {
  const lost = strainAfflictions(character).map((one) => effectOf(one, rules.sheet));
  return lines(lost.length > 0 && say`${strong("Overexerted")} ${lost.join(", ")}`);
}

export const help = (): Line[] =>
  lines(
    `Press Overexert to replace a failed roll, or add to an attack, a healing, a task or a Power. ${RISK}`,
    ruling(
      "it comes back at a rest or the next session, or after 1d6 days if no session was running. Never on fear, a defence or a contest between players.",
    ),
  );
