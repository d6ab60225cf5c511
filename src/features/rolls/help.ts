/** The campaign's dice in words, read from their procedure. */

import type { Line } from "../../engine/lines.js";
import { lines, ruling, say, strong } from "../../engine/lines.js";
import type { DiceRule, Procedure } from "../../model/dice.js";
import { limits } from "../../model/limits.js";
import { FACES, outcomeOf, procedureOf, ruleOf, worthOf } from "../../rules/dice.js";
import type { Ruleset } from "../../rules/ruleset.js";
import { dice } from "../../rules/words.js";

function lowestSuccess(rule: DiceRule): string {
  const lowest = FACES.find((face) => worthOf(face, rule) > 0);
  return lowest === 6 ? "a 6" : `${lowest} or more`;
}

const sixesExplode = (rule: DiceRule): boolean => outcomeOf(6, rule) === "explosion";
const onesCancel = (rule: DiceRule): boolean => outcomeOf(1, rule) === "cancel";

function masteryLine(procedure: Procedure): Line {
  const { rule, masteredAt } = procedure;
  const mastered = ruleOf(procedure, { mastered: true });
  const byScore = masteredAt !== undefined && `A score of ${masteredAt} is Mastered, and no bonus counts toward that. `;
  return sixesExplode(mastered) && !sixesExplode(rule)
    ? say`${byScore}A Mastered pool's 6s explode, shown as ${strong("[6!]")}: one more die is rolled, which can explode in turn.`
    : say`${byScore}${ruling(`a Mastered pool succeeds on ${lowestSuccess(mastered)}.`)}`;
}

export function diceHelp(rules: Ruleset): Line[] {
  const procedure = procedureOf(rules);
  const { rule } = procedure;
  const mastery = rules.mastery === "on";
  return lines(
    `You roll a pool of d6, and each die that shows ${lowestSuccess(rule)} is a success, shown in brackets.`,
    onesCancel(rule) &&
      say`Each 1 takes a success away, to no fewer than 0, and is shown as ${strong("−1")}.${!onesCancel(ruleOf(procedure, { key: true })) && " On your Key Trait it takes none."}`,
    sixesExplode(rule)
      ? say`Each 6 also explodes, shown as ${strong("[6!]")}: one more die is rolled. ${ruling("that die can explode in turn.")}`
      : !sixesExplode(ruleOf(procedure, { mastered: mastery })) && "Nothing explodes.",
    mastery ? masteryLine(procedure) : "No pool is Mastered here.",
    ruling("a roll passes with 1 success, unless it needs more."),
    "Each helper adds a die: name them as helpers in /roll, or they press Help on a call.",
    ruling(
      `all bonuses and penalties are summed first, and they never leave fewer than ${dice(rules["minimum-pool"])} or more than ${limits.dice}. A pool of 0 with nothing added stays 0.`,
    ),
  );
}
