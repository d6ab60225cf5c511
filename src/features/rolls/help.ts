/** The campaign's dice and sheets, for /help. */

import { bullet, type Line, lines, ruling, say, strong } from "../../engine/lines.js";
import { limits } from "../../model/limits.js";
import type { Procedure } from "../../model/procedure.js";
import { lowestSuccess, procedureOf, ruleOf } from "../../rules/dice.js";
import { standInsOf } from "../../rules/own-sheet.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { SheetKind } from "../../rules/traits.js";
import { dice, listed, listedInFull } from "../../rules/words.js";
import { procedureLines, successWords } from "../procedures/words.js";

function masteryLine(procedure: Procedure): Line {
  const { rule, masteredAt } = procedure;
  const mastered = ruleOf(procedure, { mastered: true });
  const byScore = masteredAt !== undefined && `A score of ${masteredAt} is Mastered, and no bonus counts toward that. `;
  return mastered.explodes?.includes(6) && !rule.explodes?.includes(6)
    ? say`${byScore}A Mastered pool's 6s explode: one more die is rolled, which can explode in turn.`
    : say`${byScore}${ruling(`a Mastered pool succeeds on ${successWords(lowestSuccess(mastered))}.`)}`;
}

function diceHelp(rules: Ruleset): Line[] {
  const procedure = procedureOf(rules);
  const { rule, mastered, help } = procedure;
  return lines(
    ...procedureLines(procedure, rules),
    mastered && rules.mastery === "on" && masteryLine(procedure),
    !rule.bands && ruling("a roll passes with 1 success, unless it needs more."),
    `Each helper adds a die${help ? `, and takes ${help.adds} ${help.track}` : ""}: name them as helpers in /roll, or they press Help on a call.`,
    ruling(
      `all bonuses and penalties are summed first, and they never leave fewer than ${dice(rules["minimum-pool"])} or more than ${limits.dice}. A pool of 0 with nothing added stays 0.`,
    ),
  );
}

export const standInLines = (standIns: Record<string, string>, rules: Ruleset): Line[] =>
  standInsOf(standIns, rules).map(({ trait, standsFor }) =>
    bullet(say`${strong(trait)} stands for ${listed(standsFor)}`),
  );

function sheetInWords({ traits, skills, start, max, base, tallies }: SheetKind): Line[] {
  if (skills.size === 0)
    return lines(
      `A sheet has ${listedInFull(traits)}. Each starts at ${start}, runs from 0 to ${max}, and rolls that many dice.`,
    );
  const starts = start === 0 ? "each starts at 0" : `a trait starts at ${start} and an expertise at 0,`;
  return lines(
    tallies
      ? `Each name after a colon runs from 0 to ${max}, and rolls that many dice. The one before it rolls a die for each of those that is above 0.`
      : say`A sheet has these, with their expertises. You roll ${base > 0 && `${dice(base)} + `}the trait + the expertise. ${ruling(`${starts} and scores run to ${max}.`)}`,
    ...traits.map((skill) => {
      const own = traits.filter((name) => skills.get(name) === skill);
      return !skills.has(skill) && bullet(say`${strong(skill)}${own.length > 0 && `: ${listedInFull(own)}`}`);
    }),
  );
}

export const help = {
  dice: diceHelp,
  sheets: (rules: Ruleset): Line[] =>
    lines(
      ...sheetInWords(rules.sheet),
      ...(rules.sheet.standIns ? ["Where the rules name a trait:", ...standInLines(rules.sheet.standIns, rules)] : []),
      `Gear that you name in a roll adds its bonus${rules.sheet.gearBonus === 0 ? ", if it has been given one" : ""}.`,
      "An NPC rolls one die more than its pool with a Key Trait.",
      ruling("penalties change rolls, never scores."),
      rules["sheet-edits"] === "locked" &&
        `Sheets are locked here: only a GM changes scores, items and effects${rules.fear === "on" ? ", or lets Fear fall" : ""}.`,
    ),
};
