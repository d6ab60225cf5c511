/** A rule line as people type it, into data. It is read once, when it is saved. */

import { isHappening, isLasting, MOST_ENTRIES, type Phrase, ruleLineSchema } from "../../model/effects.js";
import { limits } from "../../model/limits.js";
import { startOf, tidy } from "../../model/names.js";
import { Refusal } from "../refusal.js";
import { nearestTo, respelled } from "./nearest.js";
import { attempt, Fault, fault, readRun } from "./phrases.js";
import type { Owner, Vocabulary } from "./vocabulary.js";
import { writeLine, writePhrase } from "./write.js";

/** A refusal of the line itself, after which what was typed is handed back. */
export class BadLine extends Refusal {}

function refuse(reason: string): never {
  throw new BadLine(reason);
}

const BRANCH = /\b(on (?:a )?(?:fail(?:ure)?|miss|pass|success)\b)[:,]?/i;
const ON_FAIL = /fail|miss/i;

/** The same line, whatever the keyboard or the word processor made of it. */
const tidied = (text: string): string =>
  tidy(text.normalize("NFKC"))
    .replace(/[−‐-―]/g, "-")
    .replace(/[`"“”]|\p{Cf}/gu, "")
    .replace(/ ,/g, ",")
    .replace(/^[\s,•]+|(?:[\s.,]| and| then)+$/gi, "")
    .replace(/ (?:to|on) (?:the |a |its )?target\b/gi, "");

const isTry = (phrase: Phrase): boolean => phrase.do === "attack" || phrase.do === "roll";

/** What the owner can have of a phrase, given those before it. */
function fitted(phrase: Phrase, before: Phrase[], owner: Owner): Phrase {
  const isThing = owner === "ability" || owner === "item";
  const tries = before.some(isTry);
  // An attack's own effects, and a weapon's, happen on a hit anyway.
  if (phrase.do === "on-hit" && (tries || owner === "item")) return phrase.effect;
  if (!isThing && phrase.do === "roll")
    fault("Only an ability or an item is rolled.", writePhrase({ ...phrase, do: "call" }));
  if (!isThing && phrase.do === "cost")
    fault("Only an ability or an item has a cost.", `${phrase.name} -${phrase.amount}`);
  if (!isThing && !isHappening(phrase) && !isLasting(phrase)) fault("That is only for an ability or an item.");
  if (owner === "outcome" && isLasting(phrase))
    fault("That lasts, so it needs a name to go by.", `give Marked ${writePhrase(phrase)} for 3 rounds`);
  if (owner === "state" && "perSuccess" in phrase && phrase.perSuccess)
    fault("A state has no successes.", writePhrase({ ...phrase, perSuccess: undefined }));
  if (isTry(phrase) && tries) fault("A line has one attack or roll.");
  if (!isThing && "self" in phrase && phrase.self) return { ...phrase, self: undefined };
  return !isThing && phrase.do === "dice" ? { ...phrase, always: undefined } : phrase;
}

function phrasesOf(run: string, before: Phrase[], words: Vocabulary, owner: Owner): Phrase[] {
  const phrases: Phrase[] = [];
  for (const phrase of readRun(run, words)) phrases.push(fitted(phrase, [...before, ...phrases], owner));
  return phrases;
}

function refuseRun(
  run: string,
  { cause, better, piece = run }: Fault,
  before: Phrase[],
  words: Vocabulary,
  owner: Owner,
): never {
  const tries = [
    [piece, better],
    [piece, respelled(piece, words)],
    [run, respelled(run, words)],
    ...nearestTo(piece, words, owner).map((example) => [piece, example]),
  ];
  for (const [bad = run, candidate] of tries) {
    const good = candidate && candidate !== bad && attempt(() => phrasesOf(candidate, before, words, owner));
    if (Array.isArray(good))
      refuse(
        `I do not understand “${startOf(bad)}”. ${cause && `${cause} `}The nearest that I know is “${writeLine(good)}”.`,
      );
  }
  return refuse(`I do not understand “${startOf(piece)}”. ${cause}`);
}

/** What is aimed at the target needs the attack or the roll, wherever it was typed. `on fail` comes last. */
function inOrder(passing: Phrase[], failing: Phrase[]): Phrase[] {
  const early = passing.slice(0, passing.findIndex(isTry) + 1);
  const aimed: Phrase[] = early.filter((phrase) => isHappening(phrase) && !phrase.self);
  const later = failing.filter(isHappening);
  return [
    ...early.filter((phrase) => !aimed.includes(phrase)),
    ...aimed,
    ...passing.slice(early.length),
    ...failing.filter((phrase) => !isHappening(phrase)),
    ...(later.length > 0 ? [{ do: "on-fail" } as const, ...later] : []),
  ];
}

function requireSense(line: Phrase[], owner: Owner): void {
  const strikes = owner === "item" || line.some((phrase) => phrase.do === "attack");
  const rolls = strikes || line.some(isTry);
  const lacks = (what: string, example: string): never =>
    refuse(`“${what}” needs ${example.startsWith("roll") ? "a roll or " : ""}an attack before it, as in “${example}”.`);
  if (line.length > MOST_ENTRIES) refuse(`A rule line can have ${MOST_ENTRIES} phrases.`);
  if (!strikes && line.some((phrase) => phrase.do === "no-damage")) lacks("no damage", "attack Might; no damage");
  if (!rolls && owner === "ability" && line.some((phrase) => phrase.do === "on-fail"))
    lacks("on fail", "roll Sage; on fail self damage 1");
  if (!rolls && owner === "ability" && line.some((phrase) => "perSuccess" in phrase && phrase.perSuccess))
    lacks("per success", "roll Power; heal 1 per success");
}

/** Refuses a phrase that it does not understand, and gives the nearest that it does. */
export function readLine(typed: string, words: Vocabulary, owner: Owner): Phrase[] {
  if (typed.length > limits.ruleLine) refuse(`A rule line can be ${limits.ruleLine} characters long.`);
  const [passing, failing]: [Phrase[], Phrase[]] = [[], []];
  let branch = passing;
  for (const run of typed
    .split(/[;；\r\n]/)
    .flatMap((part) => tidied(part).split(BRANCH))
    .map(tidied)
    .filter(Boolean)) {
    if (BRANCH.test(run)) {
      if (owner === "state" || owner === "outcome")
        refuse(`“${run}” is only for an ability or an item. A call has the options on-pass and on-fail.`);
      branch = ON_FAIL.test(run) ? failing : passing;
      continue;
    }
    const before = [...passing, ...failing];
    const phrases = attempt(() => phrasesOf(run, before, words, owner));
    if (phrases instanceof Fault) refuseRun(run, phrases, before, words, owner);
    if (/^on (?:a )?hit/i.test(run)) branch = passing;
    branch.push(...phrases);
  }
  const line = inOrder(
    [...passing, ...failing.filter(isTry)],
    failing.filter((phrase) => !isTry(phrase)),
  );
  requireSense(line, owner);
  return ruleLineSchema.parse(JSON.parse(JSON.stringify(line)));
}
