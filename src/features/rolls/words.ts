import { z } from "zod";
import type { Questions } from "../../engine/context.js";
import { numberArgument, promptArguments } from "../../engine/controls.js";
import { bullet, joined, type Line, lines, ruling, say, series, strong } from "../../engine/lines.js";
import { type Button, type Question, shown, type Verdict, type WordsFor } from "../../engine/passages.js";
import { awaited, type PromptRef, refOf } from "../../engine/prompts.js";
import { control } from "../../kit/control.js";
import type { Character } from "../../model/character.js";
import type { Who } from "../../model/facts.js";
import { limits } from "../../model/limits.js";
import type { Prompt } from "../../model/prompts.js";
import type { rollEvents } from "../../model/rolls.js";
import { FACES, outcomeOf, procedureOf, ruleOf } from "../../rules/dice.js";
import { standInsOf } from "../../rules/own-sheet.js";
import type { Ruleset } from "../../rules/ruleset.js";
import type { SheetKind } from "../../rules/traits.js";
import { dice, listed, signed, successes } from "../../rules/words.js";
import { type GearChoice, helpsRolls } from "./call-gear.js";
import { NO_TOTAL } from "./notation/roll.js";
import { readingInWords } from "./notation/words.js";

export const callControl = control("call", { ...promptArguments, whose: z.enum(["mine", "rest"]) });
export const peekControl = control("peek", { entry: numberArgument });
export const withdrawCallControl = control("withdraw-call", promptArguments);
export const callGearControl = control("call-gear", promptArguments);
export const pickGearControl = control("pick-gear", { ...promptArguments, slot: numberArgument });

export const scored = (count: number): Line => strong(successes(count));

export const versus = (who: Who | undefined): Line => (who ? say` against ${who}` : []);

export function resultLine(count: number, need: number | undefined, passed: boolean): Line {
  return say`${scored(count)}${need !== undefined && `, needing ${need}`}. ${passed ? "Pass" : "Fail"}.`;
}

/** `Pass · 3 successes`, `Fail · 1 success of 2` */
export function passOrFail(count: number, need: number | undefined, passed: boolean): Verdict {
  const heading = say`${passed ? "Pass" : "Fail"} · ${successes(count)}${need !== undefined && `, needing ${need}`}`;
  return { heading, tone: passed ? "good" : "bad" };
}

export const words: WordsFor<typeof rollEvents> = {
  rolled: ({ who, trait, against, need, passed, thrown, note }) => {
    const rolls = who.is === "reader" ? say`You roll` : say`${who} rolls`;
    return {
      topic: "roll",
      line: say`${rolls}${trait && ` ${trait}`}${versus(against)}: ${resultLine(thrown.successes, need, passed)}`,
      verdict: passOrFail(thrown.successes, need, passed),
      brief: say`${rolls} ${trait ?? (thrown.pool && dice(thrown.pool.dice))}${versus(against)}`,
      note,
      dice: [shown(thrown)],
    };
  },
  "rolled-in-secret": ({ who }, { entry }) => ({
    topic: "roll",
    line: say`${who} rolls in secret.`,
    button: { label: "Show me", id: peekControl.id({ entry }) },
  }),
  "roll-called": ({ trait, need, modifier, hazard, secret, note }) => {
    const terms = [
      need !== undefined && `needing ${successes(need)}`,
      !!modifier && `at ${signed(modifier)}`,
      hazard && "against a hazard",
      secret && "in secret",
    ];
    return { topic: "roll", line: say`The GM calls for ${joined([strong(trait), ...terms])}.`, note };
  },
  "call-answered": () => ({ line: say`That answers the GM's call.` }),
  "call-waits": ({ on }) => ({ line: say`Still to roll: ${series(on)}.` }),
  "notation-rolled": ({ who, notation, total, working, fault, reading, comparison, passed, note, several }) => {
    const result = passed !== undefined && (passed ? "Pass" : "Fail");
    const tone = passed ? "good" : "bad";
    const line = say`${who} rolls ${notation}: ${strong(String(total ?? "no total"))}${result && `. ${result}.`}`;
    const score = `${result ? `${result} · ` : ""}${total ?? "No total"}`;
    const dice = fault ? NO_TOTAL[fault] : working;
    const read = reading && !several?.repeats && readingInWords(reading, comparison);
    const details = { line: joined([dice, read], " · ") };
    if (!several) {
      const verdict: Verdict = { heading: [score], tone: result ? tone : "plain" };
      return [{ topic: "roll", line, verdict, brief: say`${who} rolls ${notation}`, note }, details];
    }
    // Several rolls share a card, at a line each.
    const verdict: Verdict = { heading: say`${who} makes ${several.of} rolls`, tone: "plain" };
    return [
      {
        topic: "roll",
        line,
        verdict: several.at === 0 ? verdict : undefined,
        brief: joined([strong(score), details.line], " · "),
        note: several.repeats ? undefined : note,
      },
      { ...details, brief: [] },
    ];
  },
};

/** `carriers` may bring gear to the roll. */
export function callButtons(prompt: Prompt, carriers: Character[] = []): Button[] {
  const withGear = carriers.some(({ items }) => items.some(helpsRolls));
  return [
    { label: "Roll", id: callControl.id({ ...refOf(prompt), whose: "mine" }), main: true },
    ...(withGear ? [{ label: "With gear", id: callGearControl.id(refOf(prompt)) }] : []),
    { label: "Roll for the rest", id: callControl.id({ ...refOf(prompt), whose: "rest" }) },
    { label: "Withdraw", id: withdrawCallControl.id(refOf(prompt)) },
  ];
}

export const question: Questions["call"] = {
  name: "called roll",
  ask: (ctx, prompt, { who }) => ({
    line: say`${series(who)}, roll ${prompt.attempt.trait}.`,
    buttons: callButtons(prompt, awaited(ctx, prompt)),
  }),
};

export function gearQuestion(ref: PromptRef, choices: GearChoice[]): Question {
  const entries = choices.map(({ key, character, item }) => ({
    value: key,
    label: item.name,
    detail: `${signed(item.bonus)} for ${character.name}`,
  }));
  return {
    line: say`Pick an item to roll with. To bring several, type the /roll yourself.`,
    menus: [{ placeholder: "Roll with what?", idOf: (slot) => pickGearControl.id({ ...ref, slot }), entries }],
  };
}

function lowestSuccess(rules: Ruleset, mastered: boolean): string {
  const rule = ruleOf(procedureOf(rules), { mastered });
  const lowest = FACES.find((face) => outcomeOf(face, rule) !== "miss");
  return lowest === 6 ? "a 6" : `${lowest} or more`;
}

export const standInLines = (standIns: Record<string, string>): Line[] =>
  standInsOf(standIns).map(({ trait, standsFor }) => bullet(say`${strong(trait)} stands for ${listed(standsFor)}`));

function sheetInWords({ traits, skills, start, max, base }: SheetKind): Line[] {
  if (skills.size === 0)
    return lines(
      `A sheet has ${listed(traits, "and", traits.length)}. Each starts at ${start}, runs from 0 to ${max}, and rolls that many dice.`,
    );
  const starts = start === 0 ? "each starts at 0" : `a trait starts at ${start} and an expertise at 0,`;
  return lines(
    say`A sheet has these, with their expertises. You roll ${base > 0 && `${dice(base)} + `}the trait + the expertise. ${ruling(`${starts} and scores run to ${max}.`)}`,
    ...traits.map((skill) => {
      const own = traits.filter((name) => skills.get(name) === skill);
      return (
        !skills.has(skill) && bullet(say`${strong(skill)}${own.length > 0 && `: ${listed(own, "and", own.length)}`}`)
      );
    }),
  );
}

export const help = {
  dice: (rules: Ruleset): Line[] =>
    lines(
      `You roll a pool of d6, and each die that shows ${lowestSuccess(rules, false)} is a success, shown in brackets.`,
      outcomeOf(6, procedureOf(rules).rule) === "explosion"
        ? say`Each 6 also explodes, shown as ${strong("[6!]")}: one more die is rolled. ${ruling("that die can explode in turn.")}`
        : "Nothing explodes.",
      rules.mastery === "on"
        ? ruling(`a Mastered pool succeeds on ${lowestSuccess(rules, true)}.`)
        : "No pool is Mastered here.",
      ruling("a roll passes with 1 success, unless it needs more."),
      ruling(
        `all bonuses and penalties are summed first, and they never leave fewer than ${dice(rules["minimum-pool"])} or more than ${limits.dice}. A pool of 0 with nothing added stays 0.`,
      ),
    ),
  sheets: (rules: Ruleset): Line[] =>
    lines(
      ...sheetInWords(rules.sheet),
      ...(rules.sheet.standIns ? ["Where the rules name a trait:", ...standInLines(rules.sheet.standIns)] : []),
      "Gear that you name in a roll adds its bonus.",
      ruling("penalties change rolls, never scores."),
      rules["sheet-edits"] === "locked" &&
        "Sheets are locked here: only a GM changes scores, items and effects, or lets Fear fall.",
    ),
};
