import type { Questions, ReadContext } from "../../engine/context.js";
import { promptArguments } from "../../engine/controls.js";
import { type Line, lines, ruling, say, series, strong } from "../../engine/lines.js";
import { shown, type WordsFor } from "../../engine/passages.js";
import { refOf } from "../../engine/prompts.js";
import { control } from "../../kit/control.js";
import type { Character } from "../../model/character.js";
import type { dyingEvents } from "../../model/dying.js";
import { struggleWords } from "../../rules/describe.js";
import { playsDying } from "../../rules/health.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { nameOnSheet } from "../../rules/traits.js";
import { counted, successes } from "../../rules/words.js";
import { isKnockedOut } from "./play.js";

export const clingControl = control("cling", promptArguments);

const RESULTS = {
  win: { deed: "holds on", tone: "good" },
  loss: { deed: "weakens", tone: "bad" },
  tie: { deed: "hangs in the balance", tone: "even" },
} as const;

export const words: WordsFor<typeof dyingEvents> = {
  clung: ({ who, throws, result, struggle }) => {
    const { deed, tone } = RESULTS[result];
    const scores = throws.map(({ thrown, opposing }) => `${successes(thrown.successes)} against ${opposing.successes}`);
    const ties = throws.length - +(result !== "tie");
    return {
      topic: "roll",
      line: say`${who} clings to life: ${scores.join(", then ")}. That is a ${strong(result)}, and makes ${struggleWords(struggle)}.`,
      verdict: { heading: say`${who} ${deed} · ${struggleWords(struggle)}`, tone },
      brief: say`Cling to life: a ${strong(result)}${ties > 0 && `, after ${counted(ties, "tie")}`}`,
      dice: throws.flatMap(({ thrown, opposing }, at) => [
        { ...shown(thrown, who), ...(at > 0 && { sum: undefined, reminders: undefined }) },
        { ...shown(opposing, "The GM"), sum: undefined },
      ]),
    };
  },
  woke: ({ who }) => ({ topic: "heal", line: say`${who} wakes.` }),
};

export const question: Questions["cling"] = {
  name: "roll against dying",
  ask({ rules }, prompt, { character, who }) {
    const { wins = 0, losses = 0 } = character.damage.dying ?? {};
    const how = `Roll ${nameOnSheet("Endurance", rules.sheet)} against the GM: three wins wake you, and three losses kill.`;
    return {
      line: say`${series(who)} is ${strong("Dying")}${wins + losses > 0 ? `, with ${struggleWords({ wins, losses })}.` : `. ${how}`}`,
      buttons: [{ label: "Cling to life", id: clingControl.id(refOf(prompt)), main: true }],
    };
  },
};

export const sheetLines = (character: Character, { rules }: ReadContext): Line[] =>
  lines(isKnockedOut(character, rules) && "💫 Unconscious");

export function help(rules: Ruleset): Line[] {
  const endurance = nameOnSheet("Endurance", rules.sheet);
  if (!playsDying(rules)) return lines("Dying is played only where damage is counted in Life Points.");
  return lines(
    `At 0 Life Points or less you are Unconscious and Dying. Damage that takes you to minus your ${endurance} kills at once.`,
    say`Each turn, press ${strong("Cling to life")}: your ${endurance} against as many dice, with ties rolled again. Three wins wake you with 1 Life Point, and three losses kill.`,
    "Healing that brings you to 1 wakes you too. Either way you wake Tired. Bleeding and Burning go on hurting in your turns.",
    ruling(
      "in group rounds you roll once a round, and outside a fight one roll follows another. An NPC is simply down at 0.",
    ),
  );
}
