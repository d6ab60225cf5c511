import type { ReadContext } from "../../engine/context.js";
import { bullet, change, type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import type { WordsFor } from "../../engine/passages.js";
import type { Character } from "../../model/character.js";
import type { tribulationEvents } from "../../model/tribulations.js";
import { withEffect } from "../../rules/describe.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { nameOnSheet } from "../../rules/traits.js";
import { inForce, tribulationsOf } from "../../rules/tribulations.js";
import { agreeing, listed } from "../../rules/words.js";

export const keptBy = (causes: string[] = []): string =>
  `it comes from ${listed(causes) || "something else"}, and lasts until that is treated or passes.`;

export const words: WordsFor<typeof tribulationEvents> = {
  "effect-gained": ({ who, effect, again }, { rules }) => ({
    line: say`${who} gains ${strong(effect.name)}${withEffect(effect, rules.sheet).slice(effect.name.length)}${effect.secret && ", in secret"}.${again && " It was already there, and counts once."}`,
  }),
  "effect-removed": ({ who, name, lasts, causes }) => ({
    line: lasts ? say`${who} still has ${strong(name)}: ${keptBy(causes)}` : say`${who} no longer has ${strong(name)}.`,
  }),
  withered: ({ who, by, most }) => ({ topic: "harm", line: say`${who} is still ${by}: ${change(most)}.` }),
  "effects-ended": ({ who, names, by }) => {
    if (by === "days") return { topic: "heal", line: say`${who} recovers from ${listed(names)}.` };
    const ends = by === "treatment" ? agreeing(names.length, "stops", "stop") : agreeing(names.length, "ends", "end");
    return { topic: by === "round" ? "time" : "heal", line: say`${listed(names)} ${ends} for ${who}.` };
  },
};

export function sheetLines(character: Character, { rules }: ReadContext): Line[] {
  const held = tribulationsOf(character, rules).map(
    (one) => `${one.secret ? "🔒 " : ""}${withEffect(one, rules.sheet)}`,
  );
  return lines(held.length > 0 && say`${strong("Effects")} ${held.join(", ")}`);
}

export function help(rules: Ruleset): Line[] {
  return lines(
    "A tribulation is a named state, and the same one never counts twice. /effect add gives one, or any other effect.",
    ...rules.tables.tribulations.map((one) => {
      const shaken =
        one.recovery &&
        `Recover rolls ${listed(
          one.recovery.map((trait) => nameOnSheet(trait, rules.sheet)),
          "or",
        )}.`;
      return bullet([[`${withEffect(inForce(one, rules), rules.sheet)}.`, one.text, shaken].filter(Boolean).join(" ")]);
    }),
    ruling("one with no numbers beside it changes no dice. It is shown, for the table to play."),
    ruling("one that is counted in rounds also ends when a day passes, or its bearer rests."),
  );
}
