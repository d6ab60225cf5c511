/** `/help`, made from the commands' own declarations and the campaign's rules. */
import { commandsOf, type Node, usageOf } from "../kit/command.js";
import { chooseWord } from "../rules/names.js";
import type { Ruleset } from "../rules/settings.js";
import { capitalised } from "../rules/words.js";
import type { Text } from "./messages.js";
import { allRuleTopics, CREDIT, ruleText, ruleTopics } from "./rulebook.js";
import { plain, small } from "./text.js";

const ALL_RULES = "rules";

export function helpTopics<Context>(commands: Node<Context>[], ruleNames: string[] = allRuleTopics): string[] {
  return [...new Set([ALL_RULES, ...ruleNames, ...commands.map(({ name }) => name), ...commandsOf(commands).keys()])];
}

export function helpText<Context>(commands: Node<Context>[], rules: Ruleset, typed: string | undefined): Text {
  if (typed === undefined) {
    return [
      "**Sixfold** rolls your dice, and remembers what your character is going through. Try `/roll pool:5`.",
      ...commands.map(({ name, description }) => `\`/${name}\` ${description}`),
      `**The rules here** \`/help topic:\` with ${[...ruleTopics(rules), "or any command"].join(", ")}.`,
      small(CREDIT),
    ];
  }
  const topic = chooseWord(typed.replace(/^\//, ""), helpTopics(commands), "topic");
  const ruleNames = topic === ALL_RULES ? ruleTopics(rules) : allRuleTopics.filter((name) => name === topic);
  const named = [...commandsOf(commands)].filter(([name]) => name === topic || name.startsWith(`${topic} `));
  return [
    ...ruleNames.flatMap((name) => [`**${capitalised(name)}**`, ...ruleText(name, rules), ""]),
    ...named.map(([name, command]) => `\`${usageOf(name, command)}\`\n${command.description}`),
    ...(named.length === 1
      ? named.flatMap(([, { options }]) => options.map(([name, spec]) => `- \`${name}\` ${plain(spec.description)}`))
      : []),
    ruleNames.length > 0 && small(CREDIT),
  ];
}
