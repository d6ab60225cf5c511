/** What help has to say of a word, from the commands' own declarations and the campaign's rules. */

import { bullet, type Line, plainWords } from "../../engine/lines.js";
import { type Command, usageOf } from "../../kit/command.js";
import { capitalised, keyOf, sameName } from "../../model/names.js";
import { damageTypes } from "../../model/shapes.js";
import { withEffect } from "../../rules/describe.js";
import { procedureOf, ruleOf } from "../../rules/dice.js";
import { search } from "../../rules/names.js";
import { isOptionInPlay } from "../../rules/options-in-play.js";
import { refuse } from "../../rules/refusal.js";
import { isOn, type Ruleset } from "../../rules/ruleset.js";
import { tracksIn } from "../../rules/tracks.js";
import { onSheet } from "../../rules/traits.js";
import { listed } from "../../rules/words.js";
import { legendOf } from "../../ui/dice.js";
import { bold, lineText, plain, small } from "../../ui/text.js";
import { game } from "../index.js";
import { FORMER_NAMES, PLAYED_WITH, SYNONYMS } from "./cross-references.js";

export interface Article {
  /** Looking this up gives the article again. An action's starts with a slash. */
  topic: string;
  heading: string;
  /** Markdown. */
  lines: string[];
  /** The action that it can open. */
  action?: string | undefined;
  /** Other topics. */
  related: string[];
  isRule?: boolean;
}

/** All that can be looked up. `listed` leaves out the actions of mechanics that are off. */
export interface Library<Context> {
  rules: Ruleset;
  actions: Map<string, Command<Context>>;
  listed: string[];
}

/** The rules are searched for a phrase of up to this length, which fits in a button's id. */
export const LONGEST_PHRASE = 26;

/** Each feature words its own rules. */
const chapters = game.features.flatMap(({ help = {}, setting }) =>
  Object.entries(help).map(([name, text]) => ({ name, setting, text })),
);

export const allRuleTopics = chapters.map(({ name }) => name);

/** A feature that is off is hidden. */
export const ruleTopics = (rules: Ruleset): string[] =>
  chapters.flatMap(({ name, setting }) => (isOn(rules, setting) ? name : []));

function conditionLines({ health, tables, sheet }: Ruleset): Line[] {
  const types =
    health === "life-points" ? [] : damageTypes.filter((type) => health === "tracks" || type === "physical");
  return types.flatMap((type) =>
    tables.conditions[type].flat().map((one) => bullet([`${withEffect(one, sheet)}, from ${type} damage`])),
  );
}

const linesOf = (name: string, rules: Ruleset): Line[] => chapters.find((one) => one.name === name)?.text(rules) ?? [];

const textOf = (line: Line): string => lineText(line);

function ruleArticle<Context>(name: string, { rules, listed: actions }: Library<Context>): Article {
  const base = { topic: name, heading: capitalised(name) };
  if (!ruleTopics(rules).includes(name))
    return { ...base, lines: [`This campaign plays without ${name}: that module is off.`], related: [] };
  const lines = [...(name === "dice" ? [diceLegend(rules)] : []), ...linesOf(name, rules).map(textOf)];
  const related = (PLAYED_WITH[name] ?? []).filter((action) => actions.includes(action));
  return { ...base, lines, action: related[0], related: related.map((action) => `/${action}`), isRule: true };
}

function diceLegend(rules: Ruleset): string {
  const procedure = procedureOf(rules);
  return legendOf(procedure.rule, ruleOf(procedure, { mastered: isOn(rules, "mastery") }), procedure.track);
}

function actionArticle<Context>(name: string, whole: Command<Context>, rules: Ruleset): Article {
  const action = { ...whole, options: whole.options.filter(([option]) => isOptionInPlay(option, rules)) };
  const { description, at, options } = action;
  return {
    topic: `/${name}`,
    heading: capitalised(name),
    lines: [
      `${plain(description)}.`,
      at ? `**Where** ${at}` : `**Type** /${name}`,
      ...options.map(([option, spec]) => `- \`${option}\` ${plain(spec.description)}`),
      ...(at ? [small(`In a script: \`${usageOf(name, action)}\``)] : []),
    ],
    action: name,
    related: [],
  };
}

function groupArticle<Context>(group: string, { actions }: Library<Context>): Article | undefined {
  const named = [...actions].filter(([name]) => name.startsWith(`${group} `));
  if (named.length === 0) return undefined;
  const lines = named.map(
    ([name, { description }]) => `- ${bold(name.slice(group.length + 1))}: ${plain(description)}`,
  );
  return { topic: `/${group}`, heading: capitalised(group), lines, related: named.map(([name]) => `/${name}`) };
}

function commandArticle<Context>(typed: string, library: Library<Context>): Article | undefined {
  const name = FORMER_NAMES.get(typed) ?? typed;
  const action = library.actions.get(name);
  return action ? actionArticle(name, action, library.rules) : groupArticle(name, library);
}

const wordsIn = (text: string): string[] => keyOf(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Mastered and Mastery, or thwarts and thwarting, are one word. */
const stemOf = (word: string): string => word.replace(/(?<=.{4})(?:ing|ed|es|[sye])$/, "");

const stemsIn = (text: string): string => ` ${wordsIn(text).map(stemOf).join(" ")} `;

/** These tell of Sixfold's own tools, and name traits and states only as examples. */
const TOOLS = ["abilities", "saved", "tables"];

/** The lines of the rules that use those words. One that starts with them is about them, so it comes first. */
function mentionsOf(words: string, rules: Ruleset): Pick<Article, "lines" | "related"> {
  const wanted = stemsIn(words);
  const all = ruleTopics(rules).flatMap((topic) =>
    [...linesOf(topic, rules), ...(topic === "health" ? conditionLines(rules) : [])].flatMap((line) => {
      const place = stemsIn(plainWords(line)).indexOf(wanted);
      return place < 0 ? [] : { topic, place, text: textOf(line) };
    }),
  );
  const inTheGame = all.filter(({ topic }) => !TOOLS.includes(topic));
  const found = inTheGame.length > 0 ? inTheGame : all;
  const related = [...new Set(found.toSorted((a, b) => a.place - b.place).map(({ topic }) => topic))];
  const lines = related.flatMap((topic) =>
    found
      .filter((one) => one.topic === topic)
      .sort((a, b) => a.place - b.place)
      .map(({ text }, at) => (at === 0 ? `${small(capitalised(topic))}\n${text}` : text)),
  );
  return { lines, related };
}

function traitArticle(trait: string, rules: Ruleset): Article {
  const { uses, skills, tallies } = rules.sheet;
  const [use, skill, counted] = [uses?.get(trait), skills.get(trait), tallies?.get(trait)];
  const { lines, related } = mentionsOf(trait, rules);
  const own = [
    use && `${plain(capitalised(use))}.`,
    skill && `It comes under ${bold(skill)}.`,
    counted && `Its dice are how many of ${plain(listed(counted))} are above 0.`,
    "Roll it from /sheet, or with /roll.",
  ];
  return {
    topic: trait,
    heading: plain(trait),
    lines: [own.filter(Boolean).join(" "), ...lines],
    action: "sheet",
    related,
  };
}

/** The names that the rules in play give to what can befall a character. Secret tracks have none. */
function statesIn(rules: Ruleset): string[] {
  const { tables } = rules;
  const tracks = tracksIn(rules);
  return [
    ...tables.tribulations,
    ...(isOn(rules, "injuries") ? tables.injuries : []),
    ...(isOn(rules, "fear") ? tables.fearStates : []),
    ...tracks,
    ...tracks.flatMap(({ states }) => states),
  ].map(({ name }) => name);
}

export function topicsIn<Context>({ rules, listed: actions }: Library<Context>): string[] {
  const groups = actions.map((name) => name.replace(/ .*/, ""));
  return [...new Set([...ruleTopics(rules), ...rules.sheet.traits, ...statesIn(rules), ...groups, ...actions])];
}

function articleNamed<Context>(typed: string, library: Library<Context>): Article | undefined {
  const { rules } = library;
  const key = keyOf(typed.replace(/^\s*\//, ""));
  const command = commandArticle(key, library);
  if (command && typed.trim().startsWith("/")) return command;
  const rule = allRuleTopics.find((name) => name === key || SYNONYMS[name]?.includes(key));
  const trait = onSheet(key, rules.sheet);
  if (trait && !(rule && ruleTopics(rules).includes(rule))) return traitArticle(trait, rules);
  if (rule) return ruleArticle(rule, library);
  if (command || wordsIn(key).length === 0) return command;

  const { lines, related } = mentionsOf(key, rules);
  const actions = library.listed.filter((name) => stemsIn(name).includes(stemsIn(key)));
  if (lines.length === 0 && actions.length === 1) return commandArticle(actions[0] ?? "", library);
  const state = statesIn(rules).find((one) => sameName(one, key));
  const name = state ?? wordsIn(key).join(" ");
  const described = actions.map((one) => `- ${bold(one)}: ${plain(library.actions.get(one)?.description ?? "")}`);
  const all = [...lines, ...described.map((line, at) => (at === 0 ? `${small("Actions")}\n${line}` : line))];
  if (all.length === 0 || (!state && name.length > LONGEST_PHRASE)) return undefined;
  return {
    topic: name,
    heading: plain(capitalised(name)),
    lines: all,
    related: [...related, ...actions.map((one) => `/${one}`)],
  };
}

/** The start of a name will do, and so will a word that an action's description uses. */
export function lookUp<Context>(typed: string, library: Library<Context>): Article {
  const named = articleNamed(typed, library);
  if (named) return named;
  const bare = typed.replace(/^\s*\//, "");
  const topics = topicsIn(library).map((name) => ({ name }));
  const [near] = wordsIn(bare).length > 0 ? search(bare, topics) : [];
  const isDescribed = (name: string): boolean => {
    const { description = "", options = [] } = library.actions.get(name) ?? {};
    return stemsIn([description, ...options.map(([option]) => option)].join(" ")).includes(stemsIn(bare));
  };
  const name = near?.name ?? library.listed.find(isDescribed);
  return (
    (name === undefined ? undefined : articleNamed(near ? name : `/${name}`, library)) ??
    refuse(`I have nothing on “${typed}”. Try one word, or /help with no topic for a menu.`)
  );
}
