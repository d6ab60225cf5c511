import type { ReadContext } from "../../engine/context.js";
import { numberArgument } from "../../engine/controls.js";
import { change, type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import type { Question, WordsFor } from "../../engine/passages.js";
import { control } from "../../kit/control.js";
import type { Character } from "../../model/character.js";
import type { levelEvents } from "../../model/levels.js";
import { idSchema } from "../../model/shapes.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { highestScore, scoreOf } from "../../rules/scores.js";
import { counted } from "../../rules/words.js";
import { raisesTaken } from "./play.js";
import { LIFE_GAIN, nextLevelAt } from "./rule.js";

export const levelUpControl = control("level-up", {});
/** `taken` is how many scores have been raised so far, so that each menu acts once. */
export const raiseControl = control("raise", {
  character: idSchema,
  taken: numberArgument,
  slot: numberArgument.optional(),
});

export const words: WordsFor<typeof levelEvents> = {
  "xp-awarded": ({ who, xp, next }) => ({ line: say`${who}: ${change(xp)}. The next level comes at ${next}.` }),
  "level-reached": ({ who, level, raises, life }) => {
    const gain = life > 0 && ` The Life Points maximum gains ${life}.`;
    return {
      topic: "level",
      line: say`${who} reaches ${strong(`Level ${level}`)}, with ${counted(raises, "score")} to raise.${gain}`,
      button: { label: "Level up", id: levelUpControl.id({}), main: true },
    };
  },
  "score-raised": ({ who, level, score }) => ({ topic: "level", line: say`${who}, Level ${level}: ${change(score)}.` }),
};

export function raiseQuestion(character: Character, { sheet }: Ruleset): Question {
  const entries = sheet.traits.flatMap((trait) => {
    const score = scoreOf(character, trait, sheet);
    return score < highestScore(sheet, false) ? { value: trait, label: trait, detail: `${score} → ${score + 1}` } : [];
  });
  if (entries.length === 0) return { line: say`Every score of ${strong(character.name)} is as high as it can be.` };
  const idOf = (slot: number): string =>
    raiseControl.id({ character: character.id, taken: raisesTaken(character), slot });
  return {
    line: say`⭐ ${strong(character.name)} has ${counted(character.raises, "score")} to raise.`,
    menus: [{ placeholder: "Raise which?", idOf, entries }],
  };
}

export function sheetLines(character: Character, { rules }: ReadContext): Line[] {
  const { npc, xp, raises } = character;
  return lines(
    !npc && rules.advancement === "points" && strong(`XP ${xp} of ${nextLevelAt(character, rules)}`),
    raises > 0 && `⭐ ${counted(raises, "score")} to raise, with /character levelup`,
  );
}

export function help(rules: Ruleset): Line[] {
  return lines(
    rules.advancement === "milestone"
      ? "Levels come by milestone, when the GM says so."
      : ruling(`levels come by XP: level n to n + 1 costs n × ${rules["xp-step"]}.`),
    ruling("each level raises one score by 1, and lifts nobody who is down."),
    rules.health === "life-points" && ruling(`each odd level also adds ${LIFE_GAIN} Life Points.`),
  );
}
